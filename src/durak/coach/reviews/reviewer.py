"""A game's review for one seat: whole, or a piece at a time."""

import copy
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...game import Game, choices
from ...rules import DurakError, Move, View, check_seat, other
from ..grading.decisions import Decision, judge, turning_point
from ..grading.grades import Figures
from ..grading.kinds import KINDS
from ..reasons.sentences import Reason
from ..result import Result
from .account import NO_ERRORS, Account, Errors, account
from .accuracy import SCALE, Level, accuracy, nearest_level
from .habits import Habit, habits
from .ledger import Ledger, ledger
from .luck import Split, Tally, even_chances, settle, tallies
from .verdicts import ending_of, resignation, verdict_code, word_verdict

# Goes up when reviews that were kept could say something that the coach would now take back.
COACH_VERSION = 3
# Six players who move at random with 52 cards take about 400 moves.
MAX_MOVES = 5_000
# A piece ends after so much CPU time, so that it never holds a search worker for long...
SECONDS_A_PIECE = 0.5
# ...or after so many decisions, so that a page soon has some to show.
DECISIONS_A_PIECE = 4


@dataclass(frozen=True)
class Summary(Result):
    """`accuracy` is out of 100, `turning_point` is a ply, and the rest are on the score's scale.

    An unfinished game has no `ledger`. `stood_in_plies` are the moves that were left out as Club's.
    """

    accuracy: float | None
    turning_point: int | None
    result: float | None
    luck: float
    split: Split
    verdict: Reason
    accuracy_scale: int
    level: Level | None
    account: Account
    stood_in_plies: tuple[int, ...]
    coach_version: int
    habits: tuple[Habit, ...]
    ledger: Ledger | None


@dataclass(frozen=True)
class Review(Summary):
    seat: int
    decisions: tuple[Decision, ...]


class Progress(NamedTuple):
    """How far a review has come: through the decisions, the others', and then the luck."""

    figures: tuple[Figures, ...] = ()
    opponent: Errors = NO_ERRORS
    stand_in: Errors = NO_ERRORS
    tally: Tally | None = None


class Piece(NamedTuple):
    decisions: list[Decision]
    progress: Progress
    summary: Summary | None


def review(game: Game, seat: int = 0, stood_in_plies: Iterable[int] = ()) -> Review:
    """Grade each of the seat's decisions, find its habits, and tell luck from skill.

    `stood_in_plies` are the seat's moves that Club made in the player's place. They are left out.
    """
    return Reviewer(game, seat, stood_in_plies).whole()


def check_reviewable(game: Game, seat: int, stood_in_plies: Iterable[int] = ()) -> None:
    check_seat(seat, game.rules)
    own = {ply for ply, mover in enumerate(game.movers) if mover == seat}
    for ply in stood_in_plies:
        if ply not in own:
            message = f"Club cannot have stood in at ply {ply!r}: seat {seat} made no move there."
            raise DurakError("bad_stood_in", message)
    if game.ply > MAX_MOVES:
        message = f"A review is for a game of at most {MAX_MOVES} moves, and this has {game.ply}."
        raise DurakError("review_too_long", message, {"limit": MAX_MOVES, "count": game.ply})


class Reviewer:
    """Keeps nothing of a review under way, so that any reviewer of the game can carry one on."""

    def __init__(self, game: Game, seat: int, stood_in_plies: Iterable[int] = ()) -> None:
        check_reviewable(game, seat, stood_in := set(stood_in_plies))
        self._game, self._seat, self._stood_in = game, seat, stood_in
        moments = list(choices(game, seat))
        self._choices = [(view, move) for view, move in moments if view.ply not in stood_in]
        # The verdict needs the stand-in's errors, or it would put them down to luck.
        self._stand_ins = [(view, move) for view, move in moments if view.ply in stood_in]
        # At a larger table, grading everyone would take too long.
        self._has_opponent = game.rules.seats == 2
        self._opponents = list(choices(game, other(seat))) if self._has_opponent else []

    @property
    def total(self) -> int:
        """The number of decisions."""
        return len(self._choices)

    def whole(self, report: Callable[[int, int], object] = lambda done, total: None) -> Review:
        """`report` is told how many decisions are graded, the others' too, out of how many."""
        decisions, piece = [], Piece([], Progress(), None)
        total = self.total + len(self._opponents) + len(self._stand_ins)
        while piece.summary is None:
            piece = self.piece(piece.progress)
            decisions += piece.decisions
            figures, opponent, stand_in, _ = piece.progress
            report(len(figures) + int(opponent.decisions + stand_in.decisions), total)
        return Review(**vars(piece.summary), seat=self._seat, decisions=tuple(decisions))

    def piece(self, begun: Progress) -> Piece:
        """Some more of the review, and always at least one step. The last piece has the summary."""
        deadline = time.process_time() + SECONDS_A_PIECE
        decisions, progress = [], begun
        for decision, progress in self._graded(begun):
            decisions += [decision] if decision else []
            full = len(decisions) == DECISIONS_A_PIECE and len(progress.figures) < self.total
            if full or time.process_time() >= deadline:
                return Piece(decisions, progress, None)
        tally = progress.tally
        for tally in tallies(self._game, self._seat, progress.tally):
            if tally.ply < self._game.ply and time.process_time() >= deadline:
                return Piece(decisions, progress._replace(tally=tally), None)
        assert tally is not None
        parts = settle(tally, self._game, self._seat)
        return Piece(decisions, progress._replace(tally=None), self._summary(progress, parts))

    def accepts(self, progress: Progress) -> bool:
        """Whether a piece of this review could have ended there."""
        figures, opponent, stand_in, tally = progress
        return (
            len(figures) <= self.total
            and all(0 <= number <= 1 for each in figures for number in each[:-1])
            and all(each.kind in range(len(KINDS) + 1) for each in figures)
            and opponent.fits(len(self._opponents))
            and stand_in.fits(len(self._stand_ins))
            and (tally is None or tally.fits(self._game))
        )

    def _graded(self, done: Progress) -> Iterator[tuple[Decision | None, Progress]]:
        """The progress after each further decision, with the decision if it was the player's."""
        for each in _decisions(self._choices[len(done.figures) :]):
            yield each, (done := done._replace(figures=(*done.figures, each.figures)))
        for each in _decisions(self._opponents[int(done.opponent.decisions) :]):
            yield None, (done := done._replace(opponent=done.opponent.add([each.figures])))
        for each in _decisions(self._stand_ins[int(done.stand_in.decisions) :]):
            yield None, (done := done._replace(stand_in=done.stand_in.add([each.figures])))

    def _summary(self, progress: Progress, parts: Split) -> Summary:
        game, (figures, theirs, stand_in, _) = self._game, progress
        mine, figure = Errors().add(figures), accuracy(figures)
        level = None if figure is None else nearest_level(figure, game.rules)
        result = game.outcome.score(self._seat) if game.outcome else None
        by_ply = {view.ply: each for (view, _), each in zip(self._choices, figures, strict=True)}
        found, even, sums = habits(by_ply), even_chances(game.rules), None
        given_up = resignation(game, self._seat)
        told = given_up or word_verdict("unfinished")
        if result is not None:
            club = stand_in if self._stood_in else None
            sums = ledger(even, result, parts, mine, club, theirs if self._has_opponent else None)
            code = verdict_code(sums, mine, theirs, erred=bool(found or mine.compounded))
            told = given_up or word_verdict(code, ending_of(game, self._seat))
        turn = turning_point(figures, None if given_up else result)
        return Summary(
            accuracy=figure,
            turning_point=None if turn is None else self._choices[turn][0].ply,
            result=result,
            luck=parts.luck,
            split=parts,
            verdict=told,
            accuracy_scale=SCALE,
            level=level,
            account=account(even, parts, mine, theirs, game.rules.seats),
            stood_in_plies=tuple(sorted(self._stood_in)),
            coach_version=COACH_VERSION,
            habits=found,
            ledger=sums,
        )


def _decisions(moments: Sequence[tuple[View, Move]]) -> Iterator[Decision]:
    for view, move in moments:
        # A view keeps its history once that is read, and so many would fill the memory.
        yield judge(copy.copy(view), move)
