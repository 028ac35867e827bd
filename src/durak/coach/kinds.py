"""The kind of an error, from how the move played differs from the better one."""

from typing import Literal, get_args

from ..rules import DONE, TAKE, Move, Transfer, View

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
KINDS: tuple[Kind, ...] = get_args(Kind)


def kind_of(view: View, played: Move, better: Move) -> Kind:
    """The first that fits."""
    fits: dict[Kind, bool] = {
        "early_trump": view.deck_size > 0 and _trumps(view, played) > _trumps(view, better),
        "wrong_transfer": isinstance(played, Transfer),
        "missed_transfer": isinstance(better, Transfer),
        "missed_throw_in": played == DONE,
        "needless_take": played == TAKE,
        "costly_defence": better == TAKE,
        "endgame": not view.deck_size and better != DONE,
        "wrong_defence": view.seat == view.defender,
        "costly_throw_in": bool(view.table),
    }
    return next((kind for kind, fit in fits.items() if fit), "wrong_lead")


def _trumps(view: View, move: Move) -> int:
    return sum(card.suit is view.trump for card in move.cards)
