"""Everything that is kept of a room."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...game import Game
from ...rules import Rules
from ..messages import GameEvent, Level
from .messages import Absence, Notice, NoticeType, Phrase

# The computer that moves for a person.
STAND_IN: Level = "club"


@dataclass(slots=True)
class Person:
    id: int
    name: str
    key_hash: str
    lost_since: float | None = None
    away: Absence | None = None
    timeouts_in_a_row: int = 0
    computer_moves: int = 0
    # Those of them that were more than a forced pass. None where snapshot version 1 lost them.
    stood_in_plies: list[int] | None = field(default_factory=list)
    # The numbers of the latest games in which the person made a move of their own.
    games_played: list[int] = field(default_factory=list)
    wants_rematch: bool = False
    phrase_times: list[float] = field(default_factory=list)


@dataclass(slots=True)
class SharedGame:
    """A game that people share, and what the room keeps beside it."""

    game: Game
    id: str
    number: int
    salt: str
    commitment: str
    # Drawn apart from the deal, so that the computers' choices can tell nothing about it.
    seed: int


@dataclass(slots=True)
class Room:
    name: str
    rules: Rules
    clock: int | None
    fool_defends_first: bool
    key_salt: str
    # By seat. None is an empty seat in the lobby, and afterwards a computer of `level`.
    people: list[Person | None]
    fools: list[int]
    epaulettes: list[int]
    host: int = 0
    level: Level = "club"
    removed_key_hashes: list[str] = field(default_factory=list)
    current: SharedGame | None = None
    # Since when the room has waited for a start, a move or a rematch.
    waiting_since: float | None = None
    # The latest update: its number, what each seat saw of the game, and what all were told.
    update: int = 0
    events: list[list[GameEvent]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        """Whether anything has happened in this update."""
        return bool(self.notices) or any(self.events)

    @property
    def to_move(self) -> int | None:
        return self.current.game.to_move if self.current else None

    @property
    def over(self) -> bool:
        return self.current is not None and self.current.game.outcome is not None

    @property
    def computers(self) -> dict[int, Level]:
        """The level of each seat that a computer plays now."""
        return {
            seat: STAND_IN if person else self.level
            for seat, person in enumerate(self.people)
            if self.current and (person is None or person.away)
        }

    @property
    def deserted(self) -> bool:
        return all(person.away == "left" for _, person in self.seated())

    @property
    def abandoned(self) -> bool:
        """Whether nobody is left whom the rest of this game concerns."""
        return not self.gone_out and all(
            person.away == "left" or (person.away and person.lost_since is not None)
            for _, person in self.seated()
        )

    @property
    def gone_out(self) -> bool:
        """Whether a person has played and is out, and so is owed this game's ending."""
        return self.current is not None and any(map(self.took_part, self.current.game.state.out))

    def took_part(self, seat: int) -> bool:
        """Whether a person has made a move of their own in that seat, in the current game."""
        person = self.people[seat]
        return bool(person and self.current and self.current.number in person.games_played)

    def is_tallied(self, seat: int) -> bool:
        """A game that Club played for a person from start to end is not held against them."""
        return self.people[seat] is None or self.took_part(seat)

    def seated(self) -> Iterator[tuple[int, Person]]:
        return ((seat, person) for seat, person in enumerate(self.people) if person)

    def person(self, seat: int) -> Person:
        person = self.people[seat]
        assert person is not None
        return person

    def seat_of(self, key_hash: str) -> int | None:
        return next((seat for seat, each in self.seated() if each.key_hash == key_hash), None)

    def begin_update(self) -> None:
        self.update += 1
        self.events, self.notices = [[] for _ in self.people], []

    def announce(self, kind: NoticeType, seat: int, phrase: Phrase | None = None) -> None:
        name = self.person(seat).name
        self.notices.append({"type": kind, "seat": seat, "name": name, "phrase": phrase})
