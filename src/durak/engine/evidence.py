"""What a view says of the hidden cards: states that fit it, and the play that led to it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from ..rules import Cards, Move, State, View, first_state, state_of, unseen, without

# Far more moves than a real game has. Nothing is read into a longer history, so that the cost of
# an analysis does not grow with it.
LONGEST_HISTORY = 500


class Evidence(NamedTuple):
    """A start that fits what the seat saw of it, and the moves since.

    `by_lowest`: the start is a deal, whose lowest trump or card led.
    """

    start: State
    history: Sequence[Move]
    by_lowest: bool


def fitting_state(view: View) -> State:
    """One state that fits the view, with the unseen cards placed in sorted order.

    With two seats left and at most one card in the deck, it is the true state.
    """
    placed = [view.hand if seat == view.seat else cards for seat, cards in enumerate(view.known)]
    hands, deck = _fill(placed, view.hand_sizes, unseen(view))
    return state_of(view, hands, deck + ((view.face_up,) if view.face_up else ()))


def evidence(view: View) -> Evidence:
    if 0 < view.ply <= LONGEST_HISTORY:
        return Evidence(_opening_state(view), view.history, view.opening.by_lowest)
    return Evidence(fitting_state(view), (), view.opening.by_lowest and not view.ply)


def _opening_state(view: View) -> State:
    opening = view.opening
    bottom = (opening.face_up,) if opening.face_up else ()
    shown = (opening.shown,) if opening.shown else ()
    known: tuple[Cards, ...] = (*[()] * (view.rules.seats - 1), shown)
    placed = [opening.hand if seat == view.seat else cards for seat, cards in enumerate(known)]
    hidden = without(view.rules.cards, opening.hand + opening.discard + bottom + shown)
    hands, deck = _fill(placed, opening.hand_sizes, hidden)
    state = first_state(hands, deck + bottom, view.trump, opening.chair, view.rules)
    return state._replace(known=known)


def _fill(
    placed: Sequence[Cards], sizes: Sequence[int], hidden: Cards
) -> tuple[tuple[Cards, ...], Cards]:
    """Each hand made up to its size from the hidden cards, and the cards left over."""
    rest = iter(hidden)
    hands = tuple(
        (*cards, *islice(rest, size - len(cards)))
        for cards, size in zip(placed, sizes, strict=True)
    )
    return hands, tuple(rest)
