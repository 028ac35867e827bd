"""Means with 95% margins, Elo, and the sequential test."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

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

    def llr(self, rotations: Counter[float]) -> float:
        """The log-likelihood ratio of `high` to `low`, in its normal approximation."""
        if not rotations:
            return 0.0
        count = rotations.total()
        mean = sum(score * times for score, times in rotations.items()) / count
        # Some imagined rotations keep a few equal results from looking like certainty.
        padded = rotations + Counter(IMAGINED_SCORES)
        variance = sum((s - mean) ** 2 * times for s, times in padded.items()) / padded.total()
        low, high = (expected_score(each, self.opponents) for each in (self.low, self.high))
        return count * (high - low) * (2 * mean - low - high) / (2 * variance)

    def verdict(self, rotations: Counter[float]) -> Literal["low", "high"] | None:
        llr = self.llr(rotations)
        if abs(llr) < LLR_BOUND:
            return None
        return "high" if llr > 0 else "low"
