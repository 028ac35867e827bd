"""The five kinds of move. `str(move)` is its notation."""

from dataclasses import dataclass
from typing import ClassVar

from .cards import Card, Cards


@dataclass(frozen=True, slots=True, repr=False)
class _Move:
    def __repr__(self) -> str:
        return str(self)


@dataclass(frozen=True, slots=True, repr=False)
class Attack(_Move):
    """Lead or add cards of one rank, listed in suit order."""

    cards: Cards

    def __str__(self) -> str:
        return "+".join(map(str, self.cards))


@dataclass(frozen=True, slots=True, repr=False)
class Defend(_Move):
    card: Card
    attack: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)

    def __str__(self) -> str:
        return f"{self.card}/{self.attack}"


@dataclass(frozen=True, slots=True, repr=False)
class Transfer(_Move):
    """Pass the attack on by adding cards of its rank, listed in suit order."""

    cards: Cards

    def __str__(self) -> str:
        return ">" + "+".join(map(str, self.cards))


@dataclass(frozen=True, slots=True, repr=False)
class Take(_Move):
    cards: ClassVar[Cards] = ()

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True, repr=False)
class Done(_Move):
    cards: ClassVar[Cards] = ()

    def __str__(self) -> str:
        return "done"


# Every move has `.cards`: those that it takes out of the mover's hand.
Move = Attack | Defend | Transfer | Take | Done

TAKE = Take()
DONE = Done()
