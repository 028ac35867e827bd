"""Moves that are never better than a plainer one, so that noise cannot make them look best."""

from ..rules import TAKE, Attack, Defend, Move, View, open_attacks, without
from .encoding import ALL_RANKS, encode_cards
from .kernel.choices import covers


def dominating_moves(move: Move, view: View) -> list[Move]:
    """Moves of which the best does at least as well as this one; usually none."""
    if isinstance(move, Attack) and len(move.cards) > 1:
        return [Attack((card,)) for card in move.cards] if _singles_lose_nothing(view) else []
    if isinstance(move, Defend):
        # Beating some attacks and then taking only shows cards, and lets more ranks in.
        hand = encode_cards(without(view.hand, move.cards), view.trump, ALL_RANKS)
        rest = without(open_attacks(view.table), (move.attack,))
        if not covers(hand, encode_cards(rest, view.trump, ALL_RANKS)):
            return [TAKE]
    return []


def _singles_lose_nothing(view: View) -> bool:
    """Whether laying a set a card at a time keeps every option.

    It does not for a lead that may be transferred, where the set leaves the next seat needing more
    cards. Nor does it for a seat that is asked after the attacker, who may use up the room.
    """
    if view.table:
        return view.taking or view.seat == view.attacker
    return not view.rules.transfer or (view.rules.first_bout_no_transfer and not view.discard)
