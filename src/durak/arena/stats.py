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
PAIR_SCORES = (0.0, 0.25, 0.5, 0.75, 1.0)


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


def score_margin(pairs: Estimate) -> float:
    """The 95% margin of a match score, which a run of identical pairs does not make zero."""
    if pairs.variance:
        return pairs.margin
    # The rule of three: what n trials never showed may still happen 3 times in n.
    return min(1.0, 3 / pairs.count) * max(pairs.mean, 1 - pairs.mean)


def elo(score: float) -> float | None:
    """The rating difference that predicts this score, or None where it has no bound."""
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else None


def expected_score(elo_difference: float) -> float:
    return (1 + math.tanh(elo_difference * math.log(10) / 800)) / 2


@dataclass(frozen=True)
class SequentialTest:
    """Decides between "A is `low` Elo stronger than B" and "A is `high` Elo stronger"."""

    low: float
    high: float

    def __post_init__(self) -> None:
        if not expected_score(self.low) < expected_score(self.high):
            raise ValueError(f"The first Elo must be below the second: {self.low}, {self.high}.")

    def llr(self, pairs: Counter[float]) -> float:
        """The log-likelihood ratio of `high` to `low`, in its normal approximation."""
        if not pairs:
            return 0.0
        count = pairs.total()
        mean = sum(score * times for score, times in pairs.items()) / count
        # One imagined pair of each kind keeps a few equal results from looking like certainty.
        padded = pairs + Counter(PAIR_SCORES)
        variance = sum((s - mean) ** 2 * times for s, times in padded.items()) / padded.total()
        low, high = expected_score(self.low), expected_score(self.high)
        return count * (high - low) * (2 * mean - low - high) / (2 * variance)

    def verdict(self, pairs: Counter[float]) -> Literal["low", "high"] | None:
        llr = self.llr(pairs)
        if abs(llr) < LLR_BOUND:
            return None
        return "high" if llr > 0 else "low"
