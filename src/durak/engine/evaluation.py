"""What an analysis says of a move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import Cards, Move


class Playout(NamedTuple):
    """A move in one world: its score, the hands that were dealt there, and how the bout went on."""

    score: float
    hands: tuple[Cards, ...]
    bout: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Outlook:
    """What happened in a move's playouts, from the mover's side. "They" are the other seats."""

    playouts: int
    # The chances that, straight after the mover's turn: the defender, if not the mover, can beat
    # every open attack, or transfer; another seat can add a card to the attack on the mover.
    can_beat: float
    can_transfer: float
    can_add: float
    # The chances of how this bout ends.
    they_take: float
    i_take: float
    # Mean numbers of cards, from now to the end of this bout. A card that is laid and then picked
    # up by the same seat is neither shed, spent nor taken.
    cards_shed: float
    cards_taken: float
    their_cards_taken: float
    trumps_spent: float
    their_trumps_spent: float
    # Mean numbers held where the playouts stop, or the deck ends if that is sooner.
    trumps_left: float
    their_trumps_left: float
    # The mean number that the mover picks up or draws in all. Only the general search counts it.
    cards_gained: float
    # Chances, or None unless most playouts reach the end of the deck.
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
