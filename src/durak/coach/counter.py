"""The card counter: what a player with a perfect memory would know."""

from dataclasses import dataclass

from ..rules import Cards, View, other, unseen
from .result import Result


@dataclass(frozen=True)
class Count(Result):
    """`known` was seen going into the other hand. `opponent_hand` is all of it, if deduced."""

    unseen_trumps: Cards
    known: Cards
    discard: Cards
    opponent_hand: Cards | None


def count_cards(view: View) -> Count:
    opponent = other(view.seat)
    possible = could_hold(view)
    return Count(
        unseen_trumps=tuple(card for card in unseen(view) if card.suit is view.trump),
        known=view.known[opponent],
        discard=tuple(sorted(view.discard)),
        opponent_hand=possible if len(possible) == view.hand_sizes[opponent] else None,
    )


def could_hold(view: View) -> Cards:
    """Every card that may be in the other hand."""
    opponent = other(view.seat)
    known = view.known[opponent]
    return known if len(known) == view.hand_sizes[opponent] else tuple(sorted(known + unseen(view)))
