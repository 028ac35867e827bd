"""The kind of an error, from how the move played differs from the better one."""

from collections.abc import Sequence
from typing import Literal

from ...rules import DONE, TAKE, Move, Show, Transfer, View
from ..reasons.spending import spent, trumps

Kind = Literal[
    "early_trump",
    "missed_throw_in",
    "costly_throw_in",
    "needless_take",
    "costly_defence",
    "wrong_defence",
    "wrong_lead",
    "missed_transfer",
    "wrong_transfer",
    "endgame",
]
KINDS: dict[Kind, str] = {
    "early_trump": "a trump spent early",
    "missed_throw_in": "a missed throw-in",
    "costly_throw_in": "a costly throw-in",
    "needless_take": "a needless take",
    "costly_defence": "a costly defence",
    "wrong_defence": "the wrong defence",
    "wrong_lead": "the wrong lead",
    "missed_transfer": "a missed transfer",
    "wrong_transfer": "the wrong transfer",
    "endgame": "the wrong card in the endgame",
}


def kind_of(view: View, line: Sequence[Move], better_line: Sequence[Move]) -> Kind:
    """The first that fits the moves with which these two lines start."""
    played, better = line[0], better_line[0]
    used, needed = (trumps(view, spent(view, each)) for each in (line, better_line))
    wasted = len(used) > len(needed) and set(used).intersection(played.cards).difference(needed)
    fits: dict[Kind, bool] = {
        "early_trump": view.deck_size > 0 and bool(wasted),
        "wrong_transfer": isinstance(played, Transfer | Show),
        "missed_transfer": isinstance(better, Transfer | Show),
        "missed_throw_in": played == DONE,
        "needless_take": played == TAKE,
        "costly_defence": better == TAKE,
        "endgame": not view.deck_size and better != DONE,
        "wrong_defence": view.seat == view.defender,
        "costly_throw_in": bool(view.table),
    }
    return next((kind for kind, fit in fits.items() if fit), "wrong_lead")
