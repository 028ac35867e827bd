"""The best move from what the player can know, with its chances and a reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import Evaluation, analyse
from ..players.protocol import moves_of
from ..rules import Move, View
from .reasons import explain
from .result import Result
from .wording import Reason

# One seed for hints and reviews, so that a hint that was followed is never graded down.
SEED = 0


@dataclass(frozen=True)
class Hint(Result):
    move: Move
    score: float
    error: float
    proven: bool
    reason: Reason | None


def consult(view: View) -> Sequence[Evaluation]:
    """The engine's moves, best first. Raises unless the seat is to move."""
    moves_of(view)
    return analyse(view, seed=SEED)


def hint(view: View) -> Hint:
    best, *rest = consult(view)
    reason = explain(view, best, [entry.move for entry in rest], past=False)
    return Hint(best.move, best.score, best.error, best.proven, reason)
