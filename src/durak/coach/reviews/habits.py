"""Habits: losses of one kind that add up, though each alone may be too small for an error."""

import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from ..grading.grades import LEAST_ERROR, Figures, stake
from ..grading.kinds import Kind, numbered_kind
from ..grading.search import DIGITS
from ..result import Result

FEWEST_EXAMPLES = 2


@dataclass(frozen=True)
class Habit(Result):
    """`loss` is the sum of the losses at `plies`, and `points` the same in the figures shown."""

    kind: Kind
    plies: tuple[int, ...]
    loss: float
    points: int


def habits(decisions: Mapping[int, Figures]) -> tuple[Habit, ...]:
    """From the decisions by ply. The costliest is first."""
    slips: dict[Kind, dict[int, Figures]] = defaultdict(dict)
    for ply, each in decisions.items():
        if kind := numbered_kind(each.kind):
            slips[kind][ply] = each
    found = [
        Habit(
            kind,
            plies=tuple(own),
            loss=round(math.fsum(each.loss for each in own.values()), DIGITS),
            points=sum(each.points for each in own.values()),
        )
        for kind, own in slips.items()
        if _is_habit(own.values())
    ]
    return tuple(sorted(found, key=lambda habit: -habit.loss))


def _is_habit(slips: Collection[Figures]) -> bool:
    """Together they must weigh as much as an error, each against what was at stake."""
    weight = sum(each.loss / stake(each.best_score, each.loss) for each in slips)
    return len(slips) >= FEWEST_EXAMPLES and weight >= LEAST_ERROR
