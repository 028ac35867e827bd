"""What a player is told of a result: figures that stay between 0 and 1, and one sentence."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple, Self

from ..game import Game
from .grades import LEAST_ERROR, Figures, grade
from .luck import Split
from .result import Result
from .settling import DIGITS, Search
from .wording import Reason, word_verdict

# Luck over a whole game, from `python -m benchmarks.coach luck`.
LUCK = NormalDist(0, 0.39)
# A cause that gave this share of a result is "mostly" why.
MOSTLY = 2 / 3
# Less luck than this counts as even cards.
EVEN_LUCK = 0.1


class Errors(NamedTuple):
    """One side's graded errors, over so many decisions."""

    decisions: float = 0
    total: float = 0.0
    # Each error gives away its share of what the earlier ones left, so this never passes 1.
    compounded: float = 0.0
    escapes_lost: float = 0

    def add(self, decisions: Iterable[Figures]) -> Self:
        count, total, compounded, escapes = self
        for each in decisions:
            count += 1
            if grade(each.loss, each.error):
                total += each.loss
                compounded += (1 - compounded) * each.loss
                escapes += each.best_score == 1 and not each.error
        return type(self)(count, total, compounded, escapes)

    def fits(self, decisions: int) -> bool:
        """Whether these could be the errors in some of so many decisions."""
        return (
            self.decisions in range(decisions + 1)
            and all(0 <= figure <= self.decisions for figure in self)
            and self.compounded <= 1
        )


@dataclass(frozen=True)
class Account(Result):
    """`deal` is the chances after the deal, and `cards` the share of games with worse luck.

    `errors` and `opponent_errors` are what each side's graded errors gave away, compounded.
    """

    deal: float
    cards: float
    errors: float
    opponent_errors: float


def account(parts: Split, mine: Errors, theirs: Errors) -> Account:
    figures = (0.5 + parts.deal, LUCK.cdf(parts.luck), mine.compounded, theirs.compounded)
    return Account(*(round(figure, DIGITS) for figure in figures))


def verdict(luck: float, mine: Errors, theirs: Errors, result: float | None) -> Reason:
    """Why a game that nobody gave up ended as it did. Only graded errors count as play."""
    if result is None:
        return word_verdict("unfinished")
    if result == 0.5:
        cards = "even" if abs(luck) < EVEN_LUCK else "lucky" if luck > 0 else "unlucky"
        return word_verdict(f"drew_{cards}")
    if result:
        return word_verdict(f"won_{_cause(luck, winner=mine, loser=theirs)}")
    return word_verdict(f"lost_{_cause(-luck, winner=theirs, loser=mine)}")


def _cause(winners_luck: float, winner: Errors, loser: Errors) -> str:
    if loser.escapes_lost:
        return "by_blunder"
    cards = winners_luck if winners_luck >= EVEN_LUCK else 0
    play = margin if (margin := loser.total - winner.total) >= LEAST_ERROR else 0
    if not cards + play:
        return "even"
    share = cards / (cards + play)
    return "by_cards" if share >= MOSTLY else "by_play" if share <= 1 - MOSTLY else "by_both"


def resignation(game: Game, seat: int) -> Reason | None:
    """The verdict on a game that was given up, with the chances that the seat then had."""
    if game.outcome is None or game.outcome.reason != "resignation":
        return None
    if seat not in game.outcome.fools:
        return word_verdict("other_resigned")
    view = game.at(game.ply).view(seat)
    if not view.legal_moves:
        return word_verdict("resigned")
    best = Search(view).best
    if best.proven and not best.score:
        return word_verdict("resigned_lost")
    percent = round(100 * best.score)
    # Only a proof may claim certainty.
    return word_verdict(
        "resigned_with_chances", chances=percent if best.proven else min(max(percent, 1), 99)
    )
