"""The six kinds of move. `str(move)` is its notation."""

from dataclasses import dataclass
from typing import Any, ClassVar

from .cards import Card, Cards


class _Move:
    """A move is written out once, when it is made, because most are made once and played often."""

    __slots__ = ("notation",)
    notation: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "notation", self._write())

    def _write(self) -> str:
        raise NotImplementedError

    @property
    def revealed(self: Any) -> Cards:
        """The cards that the mover must hold, and that everyone sees."""
        return self.cards  # type: ignore[no-any-return]

    def __repr__(self) -> str:
        return self.notation

    __str__ = __repr__

    def __reduce__(self: Any) -> tuple[Any, ...]:
        return type(self), tuple([getattr(self, name) for name in self.__match_args__])


@dataclass(frozen=True, slots=True, repr=False)
class Attack(_Move):
    """Lead or add cards of one rank, listed in suit order."""

    cards: Cards

    def _write(self) -> str:
        return "+".join(map(str, self.cards))


@dataclass(frozen=True, slots=True, repr=False)
class Defend(_Move):
    card: Card
    attack: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)

    def _write(self) -> str:
        return f"{self.card}/{self.attack}"


@dataclass(frozen=True, slots=True, repr=False)
class Transfer(_Move):
    """Pass the attack on by adding cards of its rank, listed in suit order."""

    cards: Cards

    def _write(self) -> str:
        return ">" + "+".join(map(str, self.cards))


@dataclass(frozen=True, slots=True, repr=False)
class Show(_Move):
    """Pass the attack on by showing the trump of its rank, which stays in the hand."""

    card: Card
    cards: ClassVar[Cards] = ()

    @property
    def revealed(self) -> Cards:
        return (self.card,)

    def _write(self) -> str:
        return f"^{self.card}"


@dataclass(frozen=True, slots=True, repr=False)
class Take(_Move):
    cards: ClassVar[Cards] = ()

    def _write(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True, repr=False)
class Done(_Move):
    cards: ClassVar[Cards] = ()

    def _write(self) -> str:
        return "done"


# Every move has `.cards`: those that it takes out of the mover's hand.
Move = Attack | Defend | Transfer | Show | Take | Done

TAKE = Take()
DONE = Done()
