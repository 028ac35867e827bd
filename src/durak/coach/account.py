"""What a player is told of a result: figures that stay between 0 and 1, and one sentence."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple, Self

from ..game import Game
from .accuracy import Level
from .grades import LEAST_ERROR, STEPS, Figures, grade
from .luck import Split
from .result import Result
from .settling import DIGITS, Search
from .wording import Reason, percent, word_verdict

# Luck over a whole game, from `python -m benchmarks.coach luck`.
LUCK = NormalDist(0, 0.39)
# A cause that gave this share of a result is "mostly" why.
MOSTLY = 2 / 3
# Less luck than this counts as even cards.
EVEN_LUCK = 0.1


class Errors(NamedTuple):
    """One side's graded errors, over so many decisions."""

    decisions: float = 0
    # Each error gives away its share of what the earlier ones left, so this never passes 1.
    compounded: float = 0.0
    # How often a proven escape, or a proven draw, was let go.
    escapes_lost: float = 0
    draws_lost: float = 0

    def add(self, decisions: Iterable[Figures]) -> Self:
        count, compounded, escapes, draws = self
        for each in decisions:
            count += 1
            if grade(each.loss, each.error):
                compounded += (1 - compounded) * each.loss
                escapes += each.best_score == 1 and not each.error
                draws += each.best_score == 0.5 and not each.error
        return type(self)(count, compounded, escapes, draws)

    def fits(self, decisions: int) -> bool:
        """Whether these could be the errors in some of so many decisions."""
        return (
            self.decisions in range(decisions + 1)
            and all(0 <= figure <= self.decisions for figure in self)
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


def account(parts: Split, mine: Errors, theirs: Errors) -> Account:
    figures = (0.5 + parts.deal, LUCK.cdf(parts.luck), mine.compounded, theirs.compounded)
    return Account(*(round(figure, DIGITS) for figure in figures))


def verdict(
    luck: float,
    mine: Errors,
    theirs: Errors,
    result: float | None,
    *,
    level: Level | None = None,
    stand_in: Errors = NO_ERRORS,
) -> Reason:
    """Why a game that nobody gave up ended as it did, from the figures that are shown beside it."""
    if result is None:
        return word_verdict("unfinished")
    if result < 1 and stand_in.compounded > mine.compounded:
        return word_verdict("stand_in_erred")
    if result == 0.5:
        return word_verdict(f"drew_{_cause_of_a_draw(luck, mine, theirs)}")
    if result:
        return word_verdict(f"won_{_cause(luck, winner=mine, fool=theirs)}")
    cause = _cause(-luck, winner=theirs, fool=mine)
    # Many small losses make a poor accuracy with hardly an error, and they are not bad luck.
    poor_play = cause == "by_cards" and level in ("random", "beginner")
    return word_verdict("lost_by_both" if poor_play else f"lost_{cause}")


def _cause(winners_luck: float, winner: Errors, fool: Errors) -> str:
    if fool.escapes_lost:
        return "by_blunder"
    if fool.draws_lost:
        return "by_missed_draw"
    # The winner's errors excuse none of the fool's, so they are not taken off.
    play = fool.compounded
    cards = winners_luck if winners_luck >= EVEN_LUCK else 0
    share = cards / (cards + play) if cards else 0
    if share > 1 - MOSTLY:
        return "by_cards" if share >= MOSTLY and play < STEPS["blunder"] else "by_both"
    return "by_play" if play - winner.compounded >= LEAST_ERROR else "even"


def _cause_of_a_draw(luck: float, mine: Errors, theirs: Errors) -> str:
    if mine.escapes_lost:
        return "by_blunder"
    if theirs.escapes_lost:
        return "by_their_blunder"
    return "even" if abs(luck) < EVEN_LUCK else "lucky" if luck > 0 else "unlucky"


def resignation(game: Game, seat: int) -> Reason | None:
    """The verdict on a game that was given up, with the chances that the seat then had."""
    if game.outcome is None or game.outcome.reason != "resignation":
        return None
    # A pair gives up as one, but not through the partner who has gone out.
    if seat not in game.outcome.fools or seat in game.state.out:
        return word_verdict("other_resigned")
    view = game.at(game.ply).view(seat)
    if not view.legal_moves:
        return word_verdict("resigned")
    best = Search(view).best
    if best.proven and best.score < 1:
        return word_verdict("resigned_drawn" if best.score else "resigned_lost")
    return word_verdict("resigned_with_chances", chances=percent(best.score, best.proven))
