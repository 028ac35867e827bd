"""Accuracy: the points that a player lost, against those that picking blindly would have lost."""

import math
from collections.abc import Sequence
from typing import Literal, get_args

from ...engine import needs_general_kernel
from ...rules import Rules
from ..grading.grades import Figures

Level = Literal["random", "beginner", "club", "expert", "master"]

# Scale 1 was a mean over the decisions, on which random play scored 79. The two do not compare.
SCALE = 2
# A solved endgame's losses are all or nothing, and one of them would otherwise swamp the game.
LOSS_CAP = 0.2
# Where a blind choice loses less than this, the position is decided or the moves are alike.
MATTERS = 0.01
FEWEST_DECISIONS = 5
LEVELS: tuple[Level, ...] = get_args(Level)
# Each level's mean against Club, rounded, from `python -m benchmarks.coach grades`.
HEAD_TO_HEAD = dict(zip(LEVELS, (8, 30, 60, 85, 99), strict=True))
FOUR_SEATS = dict(zip(LEVELS, (15, 30, 60, 80, 99), strict=True))


def blind_loss(scores: Sequence[float]) -> float:
    """The mean capped loss of the legal moves, from their scores."""
    top = max(scores)
    return math.fsum(min(top - score, LOSS_CAP) for score in scores) / len(scores)


def accuracy(decisions: Sequence[Figures]) -> float | None:
    """0 for picking blindly or worse, 100 for the engine's moves, None for too few that matter."""
    counted = [each for each in decisions if each.blind_loss >= MATTERS or each.grade]
    if len(counted) < FEWEST_DECISIONS:
        return None
    lost = sum(min(each.loss, LOSS_CAP) for each in counted)
    blind = sum(each.blind_loss for each in counted)
    return round(100 * (1 - lost / blind), 1) if lost < blind else 0.0


def nearest_level(figure: float, rules: Rules) -> Level:
    means = FOUR_SEATS if needs_general_kernel(rules) else HEAD_TO_HEAD
    return min(means, key=lambda level: abs(means[level] - figure))
