"""What goes differently after two moves, as counted in the search's playouts."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ...engine import Evaluation, needs_general_kernel
from ...rules import TAKE, Attack, Defend, Show, Transfer, View
from .facts import Fact, fact

# A difference is told only if it is so many standard errors wide...
CONFIDENCE = 3
# ...and figures only from so many playouts.
FEWEST_PLAYOUTS = 40
# Any less might not show, once both figures are rounded.
LEAST_DIFFERENCE = 0.11


class Measure(NamedTuple):
    """A field of an outlook, and roughly the points that one unit more of it is worth.

    A count has a typical `spread` between playouts, and a chance has none.
    """

    field: str
    points: float
    spread: float | None = None


# The points are estimates, set a little higher for what a player can foresee at the table.
MEASURES = {
    "they_add": Measure("can_add", -14),
    "they_beat": Measure("can_beat", -12),
    "they_transfer": Measure("can_transfer", -14),
    "they_take": Measure("they_take", 12),
    "you_take": Measure("i_take", -13),
    "face_up": Measure("draws_face_up", 12),
    "last_lead": Measure("leads_endgame", 10),
    "cards_shed": Measure("cards_shed", 2.5, 1.2),
    "cards_taken": Measure("cards_taken", -3, 1.5),
    "their_cards_taken": Measure("their_cards_taken", 2.5, 1.5),
    "trumps_spent": Measure("trumps_spent", -7, 0.7),
    "their_trumps_spent": Measure("their_trumps_spent", 7, 0.7),
    "trumps_left": Measure("trumps_left", 6, 1),
    "their_trumps_left": Measure("their_trumps_left", -5, 1),
    # This says little about why, so it is for when nothing nearer differs.
    "cards_taken_later": Measure("cards_gained", -0.2, 3),
}


def outlook_facts(view: View, better: Evaluation, other: Evaluation) -> Iterator[Fact]:
    """Chances are told in whole tenths, and counts to one decimal."""
    assert better.outlook is not None and other.outlook is not None
    playouts = min(better.outlook.playouts, other.outlook.playouts)
    if playouts < FEWEST_PLAYOUTS:
        return
    for code, measure in MEASURES.items():
        a, b = getattr(better.outlook, measure.field), getattr(other.outlook, measure.field)
        if a is None or b is None or not _applies(code, view, better, other):
            continue
        variance = 2 * measure.spread**2 if measure.spread else a * (1 - a) + b * (1 - b)
        least = max(LEAST_DIFFERENCE, CONFIDENCE * math.sqrt(max(variance, 0) / playouts))
        if (weight := measure.points * (a - b)) > 0 and abs(a - b) >= least:
            a, b = (round(each, 1) if measure.spread else round(10 * each) for each in (a, b))
            if code == "you_take" and other.move == TAKE:
                yield fact("avoids_take", weight, a=10 - a)
            else:
                card = {"card": view.face_up} if code == "face_up" else {}
                yield fact(code, weight, a=a, b=b, **card)


def _applies(code: str, view: View, better: Evaluation, other: Evaluation) -> bool:
    """Whether the measure means something after both moves."""
    moves = (better.move, other.move)
    if code == "they_add":
        return all(isinstance(move, Defend) or move == TAKE for move in moves)
    if code in ("they_beat", "they_transfer"):
        return not view.taking and all(isinstance(move, Attack | Transfer | Show) for move in moves)
    if code in ("trumps_left", "their_trumps_left"):
        # The general search plays on until the mover is out, by when no trump is worth keeping.
        return not needs_general_kernel(view.rules)
    if code == "cards_taken_later":
        return not view.deck_size
    return code != "face_up" or view.face_up is not None
