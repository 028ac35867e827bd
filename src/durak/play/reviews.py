"""Reviewing a record a piece at a time. The client carries the progress, as `marks`."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain, islice, repeat
from typing import cast

from .. import coach
from ..coach import Errors, Figures, Progress, Reviewer, Tally, check_reviewable, deal_to_fit
from ..game import Game
from ..rules import DurakError, Rules, View, parse_move
from . import coach_messages, present
from .host import Host, Priority
from .solo import check_unfinished

Marks = Sequence[Sequence[float]]
Plies = tuple[int, ...]
# Marks of version 1 have no number, and begin with a score, which is at most 1.
MARKS_VERSION = 3


async def review(
    host: Host, record: str, seat: int, marks: Marks = (), stood_in_plies: Sequence[int] = ()
) -> coach_messages.ReviewPiece:
    """The next piece. Send each piece's marks back until one has a summary."""
    asked = record, seat, tuple(sorted(set(stood_in_plies)))
    rules = await host.replay(partial(_rules_to_review, *asked), Priority.STUDY)
    return await host.search(partial(_piece, *asked, marks), rules, Priority.STUDY)


async def retry(host: Host, record: str, ply: int, move: str) -> coach_messages.Decision:
    """Grade another move in place of the one that was played after `ply` moves."""
    view = await host.replay(partial(_view_at, record, ply), Priority.MOVE)
    decision = await host.search(partial(coach.judge, view, move), view.rules, Priority.MOVE)
    return cast(coach_messages.Decision, decision.to_dict())


async def ranking(host: Host, record: str, ply: int) -> coach_messages.Ranking:
    """Every move that could have been played after `ply` moves."""
    view = await host.replay(partial(_view_at, record, ply), Priority.STUDY)
    moves = await host.search(partial(coach.rank, view), view.rules, Priority.STUDY)
    return {"moves": [cast(coach_messages.RankedMove, move.to_dict()) for move in moves]}


async def line(host: Host, record: str, ply: int, moves: Sequence[str]) -> coach_messages.Line:
    """The table after `ply` moves of the record, and then after each of these.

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


def _piece(record: str, seat: int, stood_in: Plies, marks: Marks) -> coach_messages.ReviewPiece:
    reviewer = _reviewer(record, seat, stood_in)
    decisions, progress, summary = reviewer.piece(_read_marks(marks, reviewer))
    return {
        "decisions": [cast(coach_messages.Decision, decision.to_dict()) for decision in decisions],
        "marks": _write_marks(progress),
        "total": reviewer.total,
        "summary": cast(coach_messages.Summary, summary.to_dict()) if summary else None,
    }


def _write_marks(progress: Progress) -> list[list[float]]:
    """The version, the number of decisions and whether there is a tally; then all their numbers.

    They go in threes, which is the shape that the route has always taken.
    """
    figures, opponent, stand_in, tally = progress
    numbers = [MARKS_VERSION, len(figures), int(tally is not None), *opponent, *stand_in]
    numbers += [number for each in (tally or (), *figures) for number in each]
    numbers += [0] * (-len(numbers) % 3)
    return [numbers[at : at + 3] for at in range(0, len(numbers), 3)]


def _read_marks(marks: Marks, reviewer: Reviewer) -> Progress:
    if not marks:
        return Progress()
    # Zeros stand in for any numbers that are missing, and then the marks do not read back.
    numbers = chain(chain.from_iterable(marks), repeat(0.0))
    _, count, has_tally = islice(numbers, 3)
    if count in range(reviewer.total + 1):
        opponent, stand_in = (Errors._make(islice(numbers, len(Errors._fields))) for _ in range(2))
        tally = Tally._make(islice(numbers, len(Tally._fields))) if has_tally else None
        figures = (Figures._make(islice(numbers, len(Figures._fields))) for _ in range(int(count)))
        progress = Progress(tuple(figures), opponent, stand_in, tally)
        if _write_marks(progress) == list(map(list, marks)) and reviewer.accepts(progress):
            return progress
    raise DurakError("bad_marks", "These marks are not from a review of this game.")


def _line(record: str, ply: int, moves: Sequence[str]) -> coach_messages.Line:
    game = Game.from_record(record).at(ply)
    line = [parse_move(move, game.rules.pack) for move in moves]
    shown = deal_to_fit(game, line)
    return {"frames": [present.frame(shown), *present.played_frames(shown, line)]}


def _view_at(record: str, ply: int) -> View:
    game = Game.from_record(record).at(ply)
    return game.view(check_unfinished(game))
