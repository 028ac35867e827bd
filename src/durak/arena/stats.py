"""Means with 95% margins, Elo, and the sequential test."""

import math
import statistics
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
    """A sample's mean, and the sum of the squared distances from it."""

    count: int = 0
    mean: float = 0.0
    squares: float = 0.0

    @classmethod
    def of(cls, values: Iterable[float]) -> "Estimate":
        sample = list(values)
        mean = float(statistics.mean(sample))
        return cls(len(sample), mean, math.fsum((value - mean) ** 2 for value in sample))

    def plus(self, value: float) -> "Estimate":
        """Welford's step, so that a growing sample costs the same to read after every deal."""
        mean = self.mean + (value - self.mean) / (self.count + 1)
        return Estimate(self.count + 1, mean, self.squares + (value - self.mean) * (value - mean))

    @property
    def variance(self) -> float:
        return self.squares / max(self.count - 1, 1)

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

    def llr(self, rotations: Estimate) -> float:
        """The log-likelihood ratio of `high` to `low`, in its normal approximation."""
        count, mean = rotations.count, rotations.mean
        # Some imagined rotations keep a few equal results from looking like certainty.
        imagined = sum((score - mean) ** 2 for score in IMAGINED_SCORES)
        variance = (rotations.squares + imagined) / (count + len(IMAGINED_SCORES))
        low, high = (expected_score(each, self.opponents) for each in (self.low, self.high))
        return count * (high - low) * (2 * mean - low - high) / (2 * variance)

    def verdict(self, rotations: Estimate) -> Literal["low", "high"] | None:
        llr = self.llr(rotations)
        if abs(llr) < LLR_BOUND:
            return None
        return "high" if llr > 0 else "low"
