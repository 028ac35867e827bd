"""Reviewing a record a piece at a time. The client carries the progress, as `marks`."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import cast

from .. import coach
from ..coach.grading import Figures
from ..coach.luck import Tally
from ..coach.reviews import Progress, Reviewer, check_reviewable
from ..game import Game
from ..rules import DurakError, Rules, View
from . import messages
from .host import Host, Priority
from .solo import check_unfinished

Marks = Sequence[Sequence[float]]


async def review(host: Host, record: str, seat: int, marks: Marks = ()) -> messages.ReviewPiece:
    """The next piece. Send each piece's marks back until one has a summary."""
    rules = await host.replay(partial(_rules_to_review, record, seat), Priority.STUDY)
    return await host.search(partial(_piece, record, seat, marks), rules, Priority.STUDY)


async def retry(host: Host, record: str, ply: int, move: str) -> messages.Decision:
    """Grade another move in place of the one that was played after `ply` moves."""
    view = await host.replay(partial(_view_at, record, ply), Priority.MOVE)
    decision = await host.search(partial(coach.judge, view, move), view.rules, Priority.MOVE)
    return cast(messages.Decision, decision.to_dict())


# Both are remembered, or each piece would read the whole record again.
@lru_cache(maxsize=64)
def _rules_to_review(record: str, seat: int) -> Rules:
    game = Game.from_record(record)
    check_reviewable(game, seat)
    return game.rules


@lru_cache(maxsize=8)
def _reviewer(record: str, seat: int) -> Reviewer:
    return Reviewer(Game.from_record(record), seat)


def _piece(record: str, seat: int, marks: Marks) -> messages.ReviewPiece:
    reviewer = _reviewer(record, seat)
    decisions, progress, summary = reviewer.piece(_read_marks(marks, reviewer))
    return {
        "decisions": [cast(messages.Decision, decision.to_dict()) for decision in decisions],
        "marks": _write_marks(progress),
        "total": reviewer.total,
        "summary": cast(messages.Summary, summary.to_dict()) if summary else None,
    }


def _write_marks(progress: Progress) -> list[list[float]]:
    """Three numbers for each decision. While the luck is half counted, three more threes."""
    marks = [list(figures) for figures in progress.figures]
    if tally := progress.tally:
        marks += [list(tally[:3]), list(tally[3:6]), [*tally[6:], 0, 0]]
    return marks


def _read_marks(marks: Marks, reviewer: Reviewer) -> Progress:
    graded, rest = marks[: reviewer.total], [n for mark in marks[reviewer.total :] for n in mark]
    if all(len(mark) == 3 for mark in marks) and len(rest) in (0, 9):
        tally = Tally._make(rest[:7]) if rest else None
        if reviewer.accepts(progress := Progress(tuple(map(Figures._make, graded)), tally)):
            return progress
    raise DurakError("bad_marks", "These marks are not from a review of this game.")


def _view_at(record: str, ply: int) -> View:
    game = Game.from_record(record).at(ply)
    return game.view(check_unfinished(game))
