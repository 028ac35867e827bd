"""A game's review for one seat: whole, or a piece at a time."""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine import has_open_scores
from ..game import Game
from ..rules import DurakError, check_seat
from .choices import choices
from .grading import Decision, Figures, accuracy, judge, turning_point
from .luck import Split, Tally, settle, split, tallies, verdict
from .result import Result
from .wording import Reason

# Six players who move at random with 52 cards take about 400 moves.
MAX_MOVES = 5_000
# A piece ends after so much CPU time, so that it never holds a search worker for long...
SECONDS_A_PIECE = 0.5
# ...or after so many decisions, so that a page soon has some to show.
DECISIONS_A_PIECE = 4


@dataclass(frozen=True)
class Summary(Result):
    """`accuracy` is out of 100, `turning_point` is a ply, and the rest are on the score's scale.

    The last three are None at a table that has no luck split.
    """

    accuracy: float | None
    turning_point: int | None
    result: float | None
    luck: float | None
    split: Split | None
    verdict: Reason | None


@dataclass(frozen=True)
class Review(Summary):
    seat: int
    decisions: tuple[Decision, ...]


class Progress(NamedTuple):
    """How far a review has come: through the decisions, and then through the luck."""

    figures: tuple[Figures, ...] = ()
    tally: Tally | None = None


class Piece(NamedTuple):
    decisions: list[Decision]
    progress: Progress
    summary: Summary | None


def review(game: Game, seat: int = 0) -> Review:
    """Grade each of the seat's decisions, and split the result into luck and skill."""
    return Reviewer(game, seat).whole()


def check_reviewable(game: Game, seat: int) -> None:
    check_seat(seat, game.rules)
    if game.ply > MAX_MOVES:
        message = f"A review is for a game of at most {MAX_MOVES} moves, and this has {game.ply}."
        raise DurakError("review_too_long", message, {"limit": MAX_MOVES, "count": game.ply})


class Reviewer:
    """Keeps nothing of a review under way, so that any reviewer of the game can carry one on."""

    def __init__(self, game: Game, seat: int) -> None:
        check_reviewable(game, seat)
        self._game, self._seat = game, seat
        self._choices = list(choices(game, seat))

    @property
    def total(self) -> int:
        """The number of decisions."""
        return len(self._choices)

    def whole(self, report: Callable[[int, int], object] = lambda done, total: None) -> Review:
        decisions = []
        for decision in self._decisions(0):
            decisions.append(decision)
            report(len(decisions), self.total)
        parts = split(self._game, self._seat) if has_open_scores(self._game.rules) else None
        summary = self._summary([decision.figures for decision in decisions], parts)
        return Review(**vars(summary), seat=self._seat, decisions=tuple(decisions))

    def piece(self, progress: Progress) -> Piece:
        """Some more of the review, and always at least one step. The last piece has the summary."""
        deadline, decisions = time.process_time() + SECONDS_A_PIECE, []
        for decision in self._decisions(len(progress.figures)):
            decisions.append(decision)
            if len(decisions) == DECISIONS_A_PIECE or time.process_time() >= deadline:
                break
        figures = (*progress.figures, *(decision.figures for decision in decisions))
        if len(figures) < self.total:
            return Piece(decisions, Progress(figures), None)
        parts = None
        if has_open_scores(self._game.rules):
            for tally in tallies(self._game, self._seat, progress.tally):
                if tally.ply < self._game.ply and time.process_time() >= deadline:
                    return Piece(decisions, Progress(figures, tally), None)
            parts = settle(tally, self._game, self._seat)
        return Piece(decisions, Progress(figures), self._summary(figures, parts))

    def accepts(self, progress: Progress) -> bool:
        """Whether a piece of this review could have ended there."""
        figures, tally = progress
        if not all(0 <= number <= 1 for each in figures for number in each):
            return False
        return tally is None or (has_open_scores(self._game.rules) and tally.fits(self._game))

    def _decisions(self, first: int) -> Iterator[Decision]:
        for index in range(first, self.total):
            view, move = self._choices[index]
            # A view keeps its history once that is read, and so many would fill the memory.
            yield judge(copy.copy(view), move)

    def _summary(self, figures: Sequence[Figures], parts: Split | None) -> Summary:
        outcome = self._game.outcome
        result = outcome.score(self._seat) if outcome else None
        turn = turning_point(figures, result)
        return Summary(
            accuracy=accuracy(figures),
            turning_point=None if turn is None else self._choices[turn][0].ply,
            result=result,
            luck=parts.luck if parts else None,
            split=parts,
            verdict=verdict(parts, result) if parts else None,
        )
