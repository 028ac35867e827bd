"""What a player is told of a result: figures that stay between 0 and 1."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from ..grading.grades import Figures, stake
from ..grading.search import DIGITS
from ..result import Result
from .luck import Split

# The standard deviation of luck over an even game, from `python -m benchmarks.coach luck`.
LUCK_SPREAD = 0.39
# With more seats, each draws fewer of the cards.
LARGER_LUCK_SPREAD = 0.28


class Errors(NamedTuple):
    """One side's errors, over so many decisions."""

    decisions: float = 0
    # Each error gives away its share of what the earlier ones left, so this never passes 1.
    compounded: float = 0.0
    # How often a proven escape, or a proven draw, was let go.
    escapes_lost: float = 0
    draws_lost: float = 0
    # What the slips lost, errors or not, as the sum of the figures shown.
    points: float = 0

    def add(self, decisions: Iterable[Figures]) -> Self:
        count, compounded, escapes, draws, points = self
        for each in decisions:
            count += 1
            points += each.points if each.kind else 0
            if each.grade:
                compounded += (1 - compounded) * each.loss
                escapes += each.best_score == 1 and not each.error
                draws += each.best_score == 0.5 and not each.error
        return type(self)(count, compounded, escapes, draws, points)

    def fits(self, decisions: int) -> bool:
        """Whether these could be the errors in some of so many decisions."""
        return (
            self.decisions in range(decisions + 1)
            and all(0 <= figure <= self.decisions for figure in self[:-1])
            and 0 <= self.points <= 100 * self.decisions
            and self.compounded <= 1
        )


NO_ERRORS = Errors()


@dataclass(frozen=True)
class Account(Result):
    """`deal` is the chances after the deal, and `cards` the share of games with worse luck.

    `errors` and `opponent_errors` are what each side's graded errors gave away, compounded.
    """

    deal: float
    cards: float
    errors: float
    opponent_errors: float


def account(even: float, parts: Split, mine: Errors, theirs: Errors, seats: int = 2) -> Account:
    # Slow to load in a browser, where every game imports this module.
    from statistics import NormalDist

    spread = LUCK_SPREAD if seats == 2 else LARGER_LUCK_SPREAD
    cards = NormalDist(0, spread * math.sqrt(stake(even))).cdf(parts.luck)
    figures = (even + parts.deal, cards, mine.compounded, theirs.compounded)
    return Account(*(round(figure, DIGITS) for figure in figures))
