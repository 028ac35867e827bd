"""Moves that are never better than a plainer one, so that noise cannot make them look best."""

from ..rules import TAKE, Attack, Defend, Move, View, open_attacks, without
from .encoding import encode_cards
from .kernel.choices import covers


def dominating_moves(move: Move, view: View) -> list[Move]:
    """Moves of which the best does at least as well as this one; usually none."""
    if isinstance(move, Attack) and len(move.cards) > 1:
        # Laying a set a card at a time keeps every option, unless the lead may be transferred:
        # then the set leaves the attacker fewer cards to be transferred to.
        transferable = view.rules.transfer and not view.table
        return [] if transferable else [Attack((card,)) for card in move.cards]
    if isinstance(move, Defend):
        # Beating some attacks and then taking only shows cards, and lets more ranks in.
        hand = without(view.hand, move.cards)
        rest = without(open_attacks(view.table), (move.attack,))
        if not covers(encode_cards(hand, view.trump), encode_cards(rest, view.trump)):
            return [TAKE]
    return []
