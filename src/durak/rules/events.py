"""What a move made happen, in order. `Drew` names hidden cards: show it to its seat alone."""

from dataclasses import dataclass

from .cards import Cards
from .moves import Move
from .outcome import Outcome


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Discarded:
    cards: Cards


@dataclass(frozen=True, slots=True)
class Drew:
    """`shown` is the part of `cards` that everyone saw: the face-up card, if it was drawn."""

    seat: int
    cards: Cards
    shown: Cards


@dataclass(frozen=True, slots=True)
class WentOut:
    """The seat has no cards after the refill, and the game goes on without it."""

    seat: int


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: Outcome


Event = Played | PickedUp | Discarded | Drew | WentOut | Ended
