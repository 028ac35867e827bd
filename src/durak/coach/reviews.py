"""A game's review for one seat: whole, or a piece at a time with nothing kept in between."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ..game import Game
from ..rules import DurakError, Move, View, check_seat
from .grading import Decision, Mark, accuracy, judge, turning_point
from .luck import Split, split, verdict
from .result import Result
from .wording import Reason

# Few enough that a piece never holds a search worker for long.
DECISIONS_A_PIECE = 4

Choice = tuple[View, Move]


@dataclass(frozen=True)
class Summary(Result):
    """`accuracy` is out of 100, `turning_point` is a ply, and the rest are on the score's scale."""

    accuracy: float | None
    turning_point: int | None
    result: float | None
    luck: float
    split: Split
    verdict: Reason


@dataclass(frozen=True)
class Review(Summary):
    seat: int
    decisions: tuple[Decision, ...]


def review(game: Game, seat: int = 0) -> Review:
    """Grade each of the seat's decisions, and split the result into luck and skill."""
    return conclude(game, seat, [judge(*choice) for choice in choices(game, seat)])


def conclude(game: Game, seat: int, decisions: Sequence[Decision]) -> Review:
    plies, marks = [d.ply for d in decisions], [d.mark for d in decisions]
    return Review(**vars(_summary(game, seat, plies, marks)), seat=seat, decisions=tuple(decisions))


def review_piece(game: Game, seat: int, marks: Sequence[Sequence[float]] = ()) -> dict[str, Any]:
    """The next few decisions as JSON. Send each piece's `marks` back until it has a `summary`."""
    made = list(choices(game, seat))
    if len(marks) > len(made) or not all(map(_is_mark, marks)):
        raise DurakError("bad_marks", "These marks are not from a review of this game.")
    decisions = [judge(*choice) for choice in made[len(marks) :][:DECISIONS_A_PIECE]]
    so_far = [*(Mark(*mark) for mark in marks), *(decision.mark for decision in decisions)]
    plies = [len(view.history) for view, _ in made]
    return {
        "decisions": [decision.to_dict() for decision in decisions],
        "marks": [list(mark) for mark in so_far],
        "total": len(made),
        "summary": _summary(game, seat, plies, so_far).to_dict()
        if len(so_far) == len(made)
        else None,
    }


def choices(game: Game, seat: int) -> Iterator[Choice]:
    """Each move of the seat's that had an alternative, with what the seat knew then."""
    check_seat(seat)
    replay = Game(game.start)
    for move in game.history:
        if replay.to_move == seat and len((view := replay.view(seat)).legal_moves) > 1:
            yield view, move
        replay.play(move)


def _summary(game: Game, seat: int, plies: Sequence[int], marks: Sequence[Mark]) -> Summary:
    result = game.outcome.score(seat) if game.outcome else None
    turn = turning_point(marks, result)
    parts = split(game, seat)
    return Summary(
        accuracy=accuracy(marks),
        turning_point=None if turn is None else plies[turn],
        result=result,
        luck=parts.luck,
        split=parts,
        verdict=verdict(parts, result),
    )


def _is_mark(mark: Sequence[float]) -> bool:
    return len(mark) == len(Mark._fields) and all(0 <= value <= 1 for value in mark)
