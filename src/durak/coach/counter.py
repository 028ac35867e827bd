"""The card counter: what a player with a perfect memory would know."""

from dataclasses import dataclass

from ..rules import Cards, View
from .result import Result


@dataclass(frozen=True)
class Count(Result):
    """`known` has been seen in the other hands: taken, shown, or naming trumps.

    `known_by_seat` is what each other seat is certain to hold, whether seen or deduced.
    `opponent_hand` is the whole of the other hand, if there is just one and it is deduced.
    """

    unseen_trumps: Cards
    known: Cards
    known_by_seat: tuple[Cards, ...]
    discard: Cards
    opponent_hand: Cards | None


def count_cards(view: View) -> Count:
    seats = range(view.rules.seats)
    others = [seat for seat in seats if seat != view.seat]
    certain = tuple(_certain(view, seat) if seat in others else () for seat in seats)
    # Head to head, the opponent's hand is still the answer when it is empty.
    first, *more = [seat for seat in others if view.hand_sizes[seat]] or others
    deduced = not more and len(certain[first]) == view.hand_sizes[first]
    return Count(
        unseen_trumps=tuple(card for card in view.unseen if card.suit is view.trump),
        known=tuple(sorted(card for seat in others for card in view.known[seat])),
        known_by_seat=certain,
        discard=tuple(sorted(view.discard)),
        opponent_hand=certain[first] if deduced else None,
    )


def is_open(view: View) -> bool:
    """Whether every hand can be worked out, and no card is left to draw unseen."""
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    return all(len(_certain(view, seat)) == view.hand_sizes[seat] for seat in others) and (
        view.deck_size <= (view.face_up is not None)
    )


def could_hold(view: View, seat: int) -> Cards:
    """Every card that may be in another seat's hand."""
    known = view.known[seat]
    return known if len(known) == view.hand_sizes[seat] else tuple(sorted(known + view.unseen))


def _certain(view: View, seat: int) -> Cards:
    possible = could_hold(view, seat)
    return possible if len(possible) == view.hand_sizes[seat] else view.known[seat]
