"""What an analysis says of a move."""

from dataclasses import dataclass

from ..rules import Move


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`score` is the mover's: 1 for escaping, ½ for a draw and 0 for being the fool.

    `error` is one standard error: of the score for the best move, and of the gap to the best for
    any other. A `proven` score is exact against best play, and has no error.
    """

    move: Move
    score: float
    error: float
    proven: bool
