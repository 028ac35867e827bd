"""Whether a player's chances come true: what it scored after moves that it rated alike."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .match import Rotation
from .stats import Z_95


@dataclass(frozen=True)
class Tenth:
    """The decisions whose chance lay from `low` to `high`. `margin` is that of `scored`."""

    low: float
    high: float
    decisions: int
    expected: float
    scored: float
    margin: float


def calibration(rotations: Sequence[Rotation]) -> dict[str, list[Tenth]]:
    """A's tenths and B's. Among several sides, B's copies have no one result, and so no tenths."""
    games = [(deal, game) for deal, rotation in enumerate(rotations) for game in rotation]
    a = ((deal, chance, game.score) for deal, game in games for chance in game.a.chances)
    b = ((deal, chance, 1 - game.score) for deal, game in games for chance in game.b.chances)
    two_sides = all(len(rotation) == 2 for rotation in rotations)
    return {"a": tenths(a), "b": tenths(b) if two_sides else []}


def tenths(decisions: Iterable[tuple[int, float, float]]) -> list[Tenth]:
    """Each decision is the number of its deal, its chance, and what was then scored."""
    by_tenth: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for deal, chance, score in decisions:
        if 0 <= chance <= 1:
            by_tenth[min(int(10 * chance), 9)].append((deal, chance, score))
    return [_tenth(number, by_tenth[number]) for number in sorted(by_tenth)]


def _tenth(number: int, decisions: list[tuple[int, float, float]]) -> Tenth:
    count = len(decisions)
    expected = math.fsum(chance for _, chance, _ in decisions) / count
    scored, margin = mean_and_margin([(deal, score) for deal, _, score in decisions])
    return Tenth(number / 10, (number + 1) / 10, count, expected, scored, margin)


def mean_and_margin(decisions: Sequence[tuple[int, float]]) -> tuple[float, float]:
    """Each decision is the number of its deal, and a figure."""
    count = len(decisions)
    mean = math.fsum(figure for _, figure in decisions) / count
    # A deal's decisions share its results, so the deal is the unit of the margin.
    surprises: dict[int, float] = defaultdict(float)
    for deal, figure in decisions:
        surprises[deal] += figure - mean
    # As for a match, deals that all ended alike allow for 3 in n that do not.
    return mean, Z_95 * math.hypot(*surprises.values()) / count or min(1, 3 / len(surprises))
