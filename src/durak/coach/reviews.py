"""A game's review for one seat: whole, or a piece at a time."""

import copy
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..engine import has_open_scores
from ..game import Game
from ..rules import DurakError, Move, View, check_seat, other
from .account import Account, Errors, account, resignation, verdict
from .accuracy import SCALE, Level, accuracy, nearest_level
from .choices import choices
from .grades import Figures
from .grading import Decision, judge, turning_point
from .luck import Split, Tally, settle, split, tallies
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

    At a table that has no luck split, `luck`, `split` and `account` are None, and so is `verdict`
    unless somebody resigned.
    """

    accuracy: float | None
    turning_point: int | None
    result: float | None
    luck: float | None
    split: Split | None
    verdict: Reason | None
    accuracy_scale: int
    level: Level | None
    account: Account | None


@dataclass(frozen=True)
class Review(Summary):
    seat: int
    decisions: tuple[Decision, ...]


class Progress(NamedTuple):
    """How far a review has come: through the decisions, the opponent's, and then the luck."""

    figures: tuple[Figures, ...] = ()
    opponent: Errors = Errors()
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
        self._has_luck = has_open_scores(game.rules)
        self._choices = list(choices(game, seat))
        # The account needs the opponent's errors too.
        self._opponents = list(choices(game, other(seat))) if self._has_luck else []

    @property
    def total(self) -> int:
        """The number of decisions."""
        return len(self._choices)

    def whole(self, report: Callable[[int, int], object] = lambda done, total: None) -> Review:
        """`report` is told how many decisions are graded, the opponent's too, out of how many."""
        graded, both = [], self._choices + self._opponents
        for decision in _decisions(both):
            graded.append(decision)
            report(len(graded), len(both))
        figures = [decision.figures for decision in graded]
        parts = split(self._game, self._seat) if self._has_luck else None
        summary = self._summary(figures[: self.total], Errors().add(figures[self.total :]), parts)
        return Review(**vars(summary), seat=self._seat, decisions=tuple(graded[: self.total]))

    def piece(self, progress: Progress) -> Piece:
        """Some more of the review, and always at least one step. The last piece has the summary."""
        figures, opponent, tally = progress
        deadline, decisions = time.process_time() + SECONDS_A_PIECE, []
        for decision in _decisions(self._choices[len(figures) :]):
            decisions.append(decision)
            figures += (decision.figures,)
            full = len(decisions) == DECISIONS_A_PIECE and len(figures) < self.total
            if full or time.process_time() >= deadline:
                return Piece(decisions, Progress(figures), None)
        for decision in _decisions(self._opponents[int(opponent.decisions) :]):
            opponent = opponent.add([decision.figures])
            if time.process_time() >= deadline:
                return Piece(decisions, Progress(figures, opponent), None)
        parts = None
        if self._has_luck:
            for tally in tallies(self._game, self._seat, progress.tally):
                if tally.ply < self._game.ply and time.process_time() >= deadline:
                    return Piece(decisions, Progress(figures, opponent, tally), None)
            assert tally is not None
            parts = settle(tally, self._game, self._seat)
        return Piece(
            decisions, Progress(figures, opponent), self._summary(figures, opponent, parts)
        )

    def accepts(self, progress: Progress) -> bool:
        """Whether a piece of this review could have ended there."""
        figures, opponent, tally = progress
        return (
            len(figures) <= self.total
            and all(0 <= number <= 1 for each in figures for number in each)
            and opponent.fits(len(self._opponents))
            and (tally is None or (self._has_luck and tally.fits(self._game)))
        )

    def _summary(self, figures: Sequence[Figures], theirs: Errors, parts: Split | None) -> Summary:
        game, mine = self._game, Errors().add(figures)
        result = game.outcome.score(self._seat) if game.outcome else None
        turn, figure = turning_point(figures, result), accuracy(figures)
        played_out = verdict(parts.luck, mine, theirs, result) if parts else None
        return Summary(
            accuracy=figure,
            turning_point=None if turn is None else self._choices[turn][0].ply,
            result=result,
            luck=parts.luck if parts else None,
            split=parts,
            verdict=resignation(game, self._seat) or played_out,
            accuracy_scale=SCALE,
            level=None if figure is None else nearest_level(figure, game.rules),
            account=account(parts, mine, theirs) if parts else None,
        )


def _decisions(moments: Sequence[tuple[View, Move]]) -> Iterator[Decision]:
    for view, move in moments:
        # A view keeps its history once that is read, and so many would fill the memory.
        yield judge(copy.copy(view), move)
