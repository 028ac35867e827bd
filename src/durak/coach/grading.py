"""A decision against the best move from the same view, so that no draw counts as a mistake."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from ..rules import IllegalMoveError, Move, View, parse_move
from .hints import consult
from .reasons import explain
from .result import Result
from .wording import Reason

Grade = Literal["inaccuracy", "mistake", "blunder"]

# lichess's steps, worst first.
STEPS: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
# The engine gives one standard error of a move's gap to the best.
Z_95 = 1.96
DIGITS = 4


class Figures(NamedTuple):
    """As much of a decision as a review's summary needs."""

    best_score: float
    loss: float
    error: float


@dataclass(frozen=True)
class Decision(Result):
    """`ply` counts the moves before it, and `error` is the 95% margin of `loss`."""

    ply: int
    move: Move
    best: Move
    score: float
    best_score: float
    loss: float
    error: float
    grade: Grade | None
    proven: bool
    reason: Reason | None

    @property
    def figures(self) -> Figures:
        return Figures(self.best_score, self.loss, self.error)


def judge(view: View, move: Move | str) -> Decision:
    if (move := parse_move(str(move))) not in view.legal_moves:
        raise IllegalMoveError(
            "not_legal", f"{move} is not a legal move here.", {"move": str(move)}
        )
    entries = consult(view)
    played = next(entry for entry in entries if entry.move == move)
    loss = round(entries[0].score - played.score, DIGITS)
    best = entries[0] if loss > 0 else played
    error = round(min(Z_95 * played.error, 1), DIGITS) if loss > 0 else 0.0
    return Decision(
        ply=view.ply,
        move=move,
        best=best.move,
        score=round(played.score, DIGITS),
        best_score=round(best.score, DIGITS),
        loss=loss,
        error=error,
        grade=grade(loss, error),
        proven=played.proven and entries[0].proven,
        reason=explain(view, best, [move], past=True) if loss > error else None,
    )


def grade(loss: float, error: float) -> Grade | None:
    if loss <= error:
        return None
    return next((name for name, step in STEPS.items() if loss >= step), None)


def accuracy(decisions: Sequence[Figures]) -> float | None:
    """The mean over the moves of 100, halved for each inaccuracy's worth of loss.

    Not lichess's harmonic mean: a solved endgame's losses are all or nothing, and one of them
    would swamp the game.
    """
    if not decisions:
        return None
    return round(statistics.fmean(100 / 2 ** (d.loss / STEPS["inaccuracy"]) for d in decisions), 1)


def turning_point(decisions: Sequence[Figures], result: float | None) -> int | None:
    """The index of the costliest graded decision, or else of the one before the widest swing."""
    if graded := [i for i, each in enumerate(decisions) if grade(each.loss, each.error)]:
        return max(graded, key=lambda i: decisions[i].loss)
    chances = [each.best_score for each in decisions] + ([] if result is None else [result])
    swings = [abs(after - before) for before, after in pairwise(chances)]
    return swings.index(max(swings)) if any(swings) else None
