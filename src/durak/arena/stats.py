"""Means with 95% margins, Elo, and the sequential test."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from typing import Literal, NamedTuple

Z_95 = 1.96
# Both kinds of error of the sequential test, as in Stockfish's testing.
TEST_ERROR = 0.05
LLR_BOUND = math.log((1 - TEST_ERROR) / TEST_ERROR)
IMAGINED_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)


@dataclass(frozen=True)
class Estimate:
    """A sample's mean and unbiased variance."""

    count: int
    mean: float
    variance: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Estimate":
        counts = Counter(values)
        count = counts.total()
        mean = math.fsum(value * times for value, times in counts.items()) / count
        squares = math.fsum((value - mean) ** 2 * times for value, times in counts.items())
        return cls(count, mean, squares / max(count - 1, 1))

    @property
    def margin(self) -> float:
        return Z_95 * math.sqrt(self.variance / self.count)


class Sums(NamedTuple):
    """A growing sample, in a form that costs the same to read after every deal."""

    size: int = 0
    total: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, values: Iterable[float]) -> "Sums":
        return reduce(cls.plus, values, cls())

    def plus(self, value: float) -> "Sums":
        return Sums(self.size + 1, self.total + value, self.squares + value**2)


def score_margin(rotations: Estimate) -> float:
    """The 95% margin of a match score, which a run of identical rotations does not make zero."""
    if rotations.variance:
        return rotations.margin
    # The rule of three: what n trials never showed may still happen 3 times in n.
    return min(1.0, 3 / rotations.count) * max(rotations.mean, 1 - rotations.mean)


def elo(score: float, opponents: int = 1) -> float | None:
    """The rating difference that predicts this score, or None where it has no bound.

    Among equal opponents, 400 points make a player ten times less likely to be the fool than any
    one of them.
    """
    return 400 * math.log10(score / opponents / (1 - score)) if 0 < score < 1 else None


def expected_score(elo_difference: float, opponents: int = 1) -> float:
    return (1 + math.tanh(elo_difference * math.log(10) / 800 + math.log(opponents) / 2)) / 2


@dataclass(frozen=True)
class SequentialTest:
    """Decides between "A is `low` Elo stronger than B" and "A is `high` Elo stronger"."""

    low: float
    high: float
    opponents: int = 1

    def __post_init__(self) -> None:
        if not expected_score(self.low) < expected_score(self.high):
            raise ValueError(f"The first Elo must be below the second: {self.low}, {self.high}.")

    def llr(self, rotations: Sums) -> float:
        """The log-likelihood ratio of `high` to `low`, in its normal approximation."""
        count, total, squares = rotations
        if not count:
            return 0.0
        mean = total / count
        # Some imagined rotations keep a few equal results from looking like certainty.
        imagined = sum((score - mean) ** 2 for score in IMAGINED_SCORES)
        variance = (squares - total * mean + imagined) / (count + len(IMAGINED_SCORES))
        low, high = (expected_score(each, self.opponents) for each in (self.low, self.high))
        return count * (high - low) * (2 * mean - low - high) / (2 * variance)

    def verdict(self, rotations: Sums) -> Literal["low", "high"] | None:
        llr = self.llr(rotations)
        if abs(llr) < LLR_BOUND:
            return None
        return "high" if llr > 0 else "low"
