"""What reviews, rankings and puzzles answer, as plain JSON. See messages.py and docs/coach.md."""

from typing import Annotated, TypedDict

from ..coach import Grade, Judgement, Kind, Level
from .messages import Frame, Reason, View


class RankedMove(TypedDict):
    move: str
    score: float
    loss: float
    error: Annotated[float, "The 95% margin of loss."]
    proven: bool
    judgement: Annotated[Judgement, "unsure is too close to call."]
    reason: Annotated[Reason | None, "What sets the best move apart from this one, or a rival."]
    line: Annotated[list[str], "From this move: to the end if proven, else a guess at the bout."]


class Ranking(TypedDict):
    moves: Annotated[list[RankedMove], "Every legal move, best first."]


class Line(TypedDict):
    frames: Annotated[list[Frame], "The position, then one for each move."]


class Decision(RankedMove):
    ply: int
    best: str
    best_score: float
    best_line: list[str]
    grade: Grade | None
    kind: Annotated[Kind | None, "Null unless there is a grade."]
    blind_loss: Annotated[float, "What a random choice would have lost, each loss capped at 0.2."]


class Split(TypedDict):
    """A half and these four add up to the result. One part alone has no bound."""

    deal: float
    draws: float
    player: float
    opponent: float


class Account(TypedDict):
    """Each is from 0 to 1."""

    deal: Annotated[float, "The chances after the deal, with both hands open."]
    cards: Annotated[float, "The share of games in which the deal and the draws are worse."]
    errors: Annotated[float, "What the graded errors gave away, compounded."]
    opponent_errors: float


class Summary(TypedDict):
    accuracy: Annotated[float | None, "Null, as is level, if too few decisions mattered."]
    accuracy_scale: Annotated[int, "Figures on different scales do not compare."]
    level: Annotated[Level | None, "The level that the play resembled."]
    turning_point: int | None
    result: float | None
    luck: Annotated[float | None, "Null, as are split and account, where luck is not measured."]
    split: Split | None
    account: Account | None
    verdict: Annotated[Reason | None, "Where luck is not measured, null unless somebody resigned."]
    stood_in_plies: Annotated[list[int], "The moves that were left out as Club's."]
    coach_version: Annotated[int, "A kept review with a lower one is worth making again."]


class ReviewPiece(TypedDict):
    decisions: list[Decision]
    marks: Annotated[list[list[float]], "Send these to get the next piece."]
    total: int
    summary: Annotated[Summary | None, "Null until the last piece."]


class PuzzleTable(TypedDict):
    record: str
    view: View
    frames: list[Frame]


class Puzzle(PuzzleTable):
    difficulty: str
    odds: Annotated[int, "A guesser solves it one time in so many."]


class PuzzleStep(PuzzleTable):
    correct: bool
    solved: bool
    better: str | None
    reason: Annotated[Reason | None, "Why a right move works, or why better is better."]
