"""What a view says of the hidden cards: the play that led to it, from a start that fits."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Cards, Move, State, View, fitting_state, opening_state, play, retraced_state
from .encoding import Ranks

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


def evidence(view: View) -> Evidence:
    if 0 < view.ply <= LONGEST_HISTORY:
        return Evidence(opening_state(view), view.history, view.opening.by_lowest)
    return Evidence(fitting_state(view), (), view.opening.by_lowest and not view.ply)


def evidence_within(view: View, ranks: Ranks) -> Evidence:
    """The evidence from when the last card of any other rank was discarded."""
    start, history, _ = whole = evidence(view)
    others = {card for card in view.rules.cards if card.rank not in ranks}
    if others <= {*start.discard}:
        return whole
    start, played = retraced_state(view), 0
    while not others <= {*start.discard}:
        start, _ = play(start, history[played])
        played += 1
    return Evidence(start, history[played:], by_lowest=False)


def bouts_played_twice(view: View) -> list[tuple[Cards, int]]:
    """The seat's hand and the attacker in each bout whose next repetition draws the game."""
    return [bout for bout, times in Counter(view.recent).items() if times > 1]
