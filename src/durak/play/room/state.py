"""Everything that is kept of a room from one update to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import NamedTuple, TypeVar

from ...game import Game
from ...rules import DurakError, Rules
from ..messages import GameEvent, Level
from .messages import Absence, Face, Notice, NoticeType, Phrase

T = TypeVar("T")

# The computer that moves for a person.
STAND_IN: Level = "club"
# Where `Room.events` has what those without a seat saw.
ONLOOKERS = -1


class Answer(NamedTuple):
    """What a person will do when they are asked to add, in the round that began at that ply."""

    round: int
    cards: Sequence[str]
    done: bool


@dataclass(slots=True, eq=False)
class Person:
    id: int
    name: str
    # Empty once they are no longer at the table, while the last game still shows them in a seat.
    key_hash: str
    face: Face | None = None
    came_at: float = 0
    # The number of the game at which they last took a seat, or began to wait for one.
    since_game: int = 0
    lost_since: float | None = None
    away: Absence | None = None
    gave_up: bool = False
    answer: Answer | None = None
    timeouts_in_a_row: int = 0
    computer_moves: int = 0
    # Those of them that were more than a forced pass. None where snapshot version 1 lost them.
    stood_in_plies: list[int] | None = field(default_factory=list)
    # The numbers of the latest games in which the person made a move of their own.
    games_played: list[int] = field(default_factory=list)
    # Every update shows these beside the seat. The standings themselves are kept apart.
    fools: int = 0
    epaulettes: int = 0
    wants_rematch: bool = False
    phrase_times: list[float] = field(default_factory=list)
    # The code that moves the person to another device.
    code_hash: str | None = None
    code_until: float = 0


@dataclass(slots=True)
class Claim:
    """A request to be known as a person who has lost their key."""

    player: int
    key_hash: str
    number: str
    until: float


@dataclass(frozen=True, slots=True)
class Setup:
    """What the host chooses for a game."""

    rules: Rules
    clock: int | None = None
    fool_defends_first: bool = False
    level: Level = "club"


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
    key_salt: str
    setup: Setup
    # None is an empty seat in the lobby, and afterwards a computer.
    seats: list[Person | None]
    # By seat, the tally of the computer there.
    fools: list[int]
    epaulettes: list[int]
    # With a seat or without, in the order in which they came.
    people: list[Person] = field(default_factory=list)
    host_id: int = 0
    # What the host has chosen for the next game. Seats are by id, and the benched sit it out.
    next_setup: Setup | None = None
    next_seats: list[int | None] | None = None
    benched: list[int] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    removed_key_hashes: list[str] = field(default_factory=list)
    moved_key_hashes: list[str] = field(default_factory=list)
    # Whether a person has ever made a move here.
    played_at: bool = False
    current: SharedGame | None = None
    # Since when the room has waited for a start, a move or a rematch.
    waiting_since: float | None = None
    # The latest update: its number, what each seat and then the onlookers saw of the game, what
    # all were told, and whether somebody changed their answer, of which nobody else is told.
    update: int = 0
    events: list[list[GameEvent]] = field(default_factory=list)
    notices: list[Notice] = field(default_factory=list)
    answered: bool = False

    @property
    def changed(self) -> bool:
        """Whether anything has happened in this update."""
        return self.answered or bool(self.notices) or any(self.events)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def coming_setup(self) -> Setup:
        return self.next_setup or self.setup

    @property
    def host(self) -> Person | None:
        return self.with_id(self.host_id)

    @property
    def to_move(self) -> int | None:
        return self.current.game.to_move if self.current else None

    @property
    def over(self) -> bool:
        return self.current is not None and self.current.game.outcome is not None

    @property
    def playing(self) -> bool:
        return self.to_move is not None

    @property
    def computers(self) -> dict[int, Level]:
        """The level of each seat that a computer plays now."""
        return {
            seat: STAND_IN if person else self.setup.level
            for seat, person in enumerate(self.seats)
            if self.current and (person is None or person.away or (person.gave_up and self.playing))
        }

    @property
    def deserted(self) -> bool:
        return all(person.away == "left" for person in self.people)

    @property
    def abandoned(self) -> bool:
        """Whether nobody is left whom the rest of this game concerns."""
        return not self.gone_out and all(
            person.gave_up
            or person.away == "left"
            or (person.away and person.lost_since is not None)
            for _, person in self.seated()
        )

    @property
    def gone_out(self) -> bool:
        """Whether a person has played and is out, and so is owed this game's ending."""
        return self.current is not None and any(map(self.took_part, self.current.game.state.out))

    def took_part(self, seat: int | None) -> bool:
        """Whether a person has made a move of their own in that seat, in the current game."""
        person = None if seat is None else self.seats[seat]
        return bool(person and self.current and self.current.number in person.games_played)

    def seated(self) -> Iterator[tuple[int, Person]]:
        return ((seat, person) for seat, person in enumerate(self.seats) if person)

    def unseated(self) -> list[Person]:
        """Those who have waited longest come first."""
        waiting = (person for person in self.people if person not in self.seats)
        return sorted(waiting, key=lambda person: person.since_game)

    def person(self, seat: int) -> Person:
        person = self.seats[seat]
        assert person is not None
        return person

    def seat_of(self, person: Person | None) -> int | None:
        return self.seats.index(person) if person and person in self.seats else None

    def seat_in_game(self, person: Person) -> int:
        if (seat := self.seat_of(person)) is None:
            raise DurakError("not_seated", "You are watching this game.")
        return seat

    def dealt(self) -> SharedGame:
        if self.current is None:
            raise DurakError("not_started", "The host has not started the game yet.")
        return self.current

    def with_id(self, number: int | None) -> Person | None:
        return next((person for person in self.people if person.id == number), None)

    def with_key(self, key_hash: str) -> Person | None:
        return next((person for person in self.people if person.key_hash == key_hash), None)

    def copy(self) -> "Room":
        """The same room, to be changed without changing this one."""
        twin = _copied(self)
        people = {person: _copied(person) for person in {*self.people, *self.seats} if person}
        twin.people = [people[person] for person in self.people]
        twin.seats = [person and people[person] for person in self.seats]
        twin.claims = list(map(replace, self.claims))
        if self.current:
            twin.current = _copied(self.current)
            twin.current.game = self.current.game.copy()
        return twin

    def begin_update(self) -> None:
        self.update += 1
        self.notices, self.answered = [], False
        self.clear_events()

    def clear_events(self) -> None:
        self.events = [[] for _ in range(len(self.seats) + 1)]

    def announce(self, kind: NoticeType, person: Person, phrase: Phrase | None = None) -> None:
        who = self.seat_of(person)
        self.notices.append(
            {"type": kind, "seat": who, "player": person.id, "name": person.name, "phrase": phrase}
        )

    def has_announced(self, kind: NoticeType) -> bool:
        return any(notice["type"] == kind for notice in self.notices)


_VALUES: dict[type, Callable[[object], tuple[object, ...]]] = {
    kind: attrgetter(*(each.name for each in fields(kind))) for kind in (Room, Person, SharedGame)
}


def _copied(value: T) -> T:
    """With lists of its own."""
    values = _VALUES[type(value)](value)
    return type(value)(*[each.copy() if type(each) is list else each for each in values])
