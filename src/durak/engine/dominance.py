"""Moves that are never better than a plainer one, so that noise cannot make them look best."""

from ..rules import TAKE, Attack, Defend, Move, State, open_attacks, without
from ..rules.refusals import refuse_any_transfer
from .encoding import ALL_RANKS, encode_cards
from .kernel.rules.choices import covers


def dominating_moves(move: Move, state: State) -> list[Move]:
    """Moves of which the best does at least as well as this one; usually none."""
    if isinstance(move, Attack) and len(move.cards) > 1:
        return [Attack((card,)) for card in move.cards] if _singles_lose_nothing(state) else []
    if isinstance(move, Defend):
        # Beating some attacks and then taking only shows cards, and lets more ranks in.
        hand = without(state.hands[state.turn], move.cards)
        rest = without(open_attacks(state.table), (move.attack,))
        if rest and not covers(*(encode_cards(c, state.trump, ALL_RANKS) for c in (hand, rest))):
            return [TAKE]
    return []


def _singles_lose_nothing(state: State) -> bool:
    """Whether laying a set a card at a time keeps every option.

    It does not for a lead that may be transferred, where the set leaves the next seat needing more
    cards. Nor does it for a seat that is asked after the attacker, who may use up the room.
    """
    if state.table:
        return state.taking or state.turn == state.attacker
    return refuse_any_transfer(state) is not None
