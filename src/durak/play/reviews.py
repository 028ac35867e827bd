"""Reviewing a record a piece at a time. The client carries the progress, as `marks`."""

import contextlib
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Annotated, TypedDict

from .. import coach
from ..coach import Errors, Figures, Progress, Reviewer, Tally, check_reviewable, deal_to_fit
from ..game import Game
from ..rules import DurakError, Rules, View, parse_move
from . import present
from .fields import Bounds, MoveText, Ply, Seat
from .host import Host, Priority
from .messages import Frame
from .solo import check_unfinished

Marks = Sequence[Sequence[float]]
Plies = tuple[int, ...]
# Marks of version 1 have no number, and begin with a score, which is at most 1.
MARKS_VERSION = 5
# Far more than any proof has.
MAX_LINE_MOVES = 1000


class Ranking(TypedDict):
    moves: Annotated[Sequence[coach.RankedMove], "Every legal move, best first."]


class Line(TypedDict):
    frames: Annotated[list[Frame], "The position, then one for each move."]


class ReviewPiece(TypedDict):
    decisions: list[coach.Decision]
    marks: Annotated[list[list[float]], "Send these to get the next piece."]
    total: int
    summary: Annotated[coach.Summary | None, "Null until the last piece."]


async def review(
    host: Host,
    /,
    record: str,
    seat: Seat = 0,
    marks: Annotated[Marks, "From the last piece; empty for the first."] = (),
    stood_in_plies: Annotated[
        Sequence[Ply], "The seat's moves that Club made in the player's place. They are left out."
    ] = (),
) -> ReviewPiece:
    """Does some more of a review. Send each piece's marks back until one has a summary."""
    asked = record, seat, tuple(sorted(set(stood_in_plies)))
    rules = await host.replay(partial(_rules_to_review, *asked), Priority.STUDY)
    return await host.search(partial(_piece, *asked, marks), rules, Priority.STUDY)


async def retry(host: Host, /, record: str, ply: Ply, move: MoveText) -> coach.Decision:
    """Grades another move in place of the one that was played at that point of a record."""
    view = await host.replay(partial(_view_at, record, ply), Priority.MOVE)
    return await host.search(partial(coach.judge, view, move), view.rules, Priority.MOVE)


async def ranking(host: Host, /, record: str, ply: Ply) -> Ranking:
    """Ranks every move at that point of a record, with the figures that a review gives them."""
    view = await host.replay(partial(_view_at, record, ply), Priority.STUDY)
    return {"moves": await host.search(partial(coach.rank, view), view.rules, Priority.STUDY)}


async def line(
    host: Host,
    /,
    record: str,
    ply: Ply,
    moves: Annotated[list[MoveText], Bounds(most=MAX_LINE_MOVES)],
) -> Line:
    """Shows a line played on from that point of a record.

    For a line that is a guess, the hidden cards are moved to where it needs them.
    """
    return await host.replay(partial(_line, record, ply, moves), Priority.STUDY)


# Both are remembered, or each piece would read the whole record again.
@lru_cache(maxsize=64)
def _rules_to_review(record: str, seat: int, stood_in: Plies) -> Rules:
    game = Game.from_record(record)
    check_reviewable(game, seat, stood_in)
    return game.rules


@lru_cache(maxsize=8)
def _reviewer(record: str, seat: int, stood_in: Plies) -> Reviewer:
    return Reviewer(Game.from_record(record), seat, stood_in)


def _piece(record: str, seat: int, stood_in: Plies, marks: Marks) -> ReviewPiece:
    reviewer = _reviewer(record, seat, stood_in)
    decisions, progress, summary = reviewer.piece(_read_marks(marks, reviewer))
    return {
        "decisions": decisions,
        "marks": _write_marks(progress),
        "total": reviewer.total,
        "summary": summary,
    }


def _write_marks(progress: Progress) -> list[list[float]]:
    figures, opponent, stand_in, tally = progress
    head = MARKS_VERSION, len(figures)
    return [list(row) for row in (head, opponent, stand_in, tally or (), *figures)]


def _read_marks(marks: Marks, reviewer: Reviewer) -> Progress:
    if not marks:
        return Progress()
    # Rows that are too few, or of the wrong length, are refused like any others that do not fit.
    with contextlib.suppress(TypeError, ValueError):
        head, opponent, stand_in, tally, *figures = marks
        progress = Progress(
            tuple(map(Figures._make, figures)),
            Errors._make(opponent),
            Errors._make(stand_in),
            Tally._make(tally) if tally else None,
        )
        if tuple(head) == (MARKS_VERSION, len(figures)) and reviewer.accepts(progress):
            return progress
    raise DurakError("bad_marks", "These marks are not from a review of this game.")


def _line(record: str, ply: int, moves: Sequence[str]) -> Line:
    game = Game.from_record(record).at(ply)
    line = [parse_move(move, game.rules.pack) for move in moves]
    shown = deal_to_fit(game, line)
    return {"frames": [present.frame(shown), *present.played_frames(shown, line)]}


def _view_at(record: str, ply: int) -> View:
    game = Game.from_record(record).at(ply)
    return game.view(check_unfinished(game))
