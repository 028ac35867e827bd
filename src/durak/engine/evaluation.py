"""What an analysis says of a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import Cards, Move

LEAST_DOUBT = 0.01


class Playout(NamedTuple):
    """A move in one world: its score, the hands that were dealt there, and how the bout went on."""

    score: float
    hands: tuple[Cards, ...]
    bout: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """What happened in a move's playouts."""

    playouts: int
    # The mover's chances, or None unless most playouts reach the end of the deck.
    draws_face_up: float | None
    leads_endgame: float | None
    # By the world's number, which means the same world for every move of one analysis.
    worlds: Mapping[int, Playout] = field(default_factory=dict, repr=False, compare=False)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """`score` is the mover's: 1 for escaping, ½ for a draw and 0 for being the fool.

    `error` is one standard error: of the score for the best move, and of the gap to the best for
    any other. A `proven` score is exact against best play, and has no error. `line` is the play
    expected, from this move to the end of the bout, or of the game if it is proven. `outlook` is
    None where the solver did the work, and not playouts.
    """

    move: Move
    score: float
    error: float
    proven: bool
    line: tuple[Move, ...] = ()
    outlook: Outlook | None = None


def estimate(score: float) -> float:
    """Only a proof scores 0 or 1."""
    return min(max(score, LEAST_DOUBT), 1 - LEAST_DOUBT)
