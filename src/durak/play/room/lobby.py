"""Before the first deal: sitting down, and the host's say over the seats."""

import secrets
from typing import Annotated

from ...records import clean_name
from ...rules import DurakError, Rules, check_seat
from ..fields import Seat
from ..messages import Level
from . import keys, turns
from .messages import PlayerId
from .state import Person, Room

# Those removed earlier than this are only told that their key is bad.
REMOVALS_REMEMBERED = 6


def new_room(rules: Rules, clock: int | None = None, *, fool_defends_first: bool = False) -> Room:
    """With nobody in it yet: the first to sit is the host."""
    name, salt = keys.new_room_name(), secrets.token_hex(16)
    fools, epaulettes = [0] * rules.seats, [0] * rules.seats
    people: list[Person | None] = [None] * rules.seats
    return Room(name, rules, clock, fool_defends_first, salt, people, fools, epaulettes)


def sit(room: Room, name: str, attempt: str | None, now: float) -> str:
    """Takes the first empty seat, and gives its key."""
    if not (name := clean_name(name)):
        raise DurakError("bad_name", "A name needs at least one character that can be seen.")
    key = keys.new_key(room, attempt)
    if room.seat_of(key_hash := keys.hash_key(key)) is not None:
        return key
    if all(room.people):
        raise DurakError("room_full", "Every seat at this table is taken. You can start your own.")
    _check_lobby(room)
    seat = room.people.index(None)
    room.people[seat] = Person(room.update, name, key_hash)
    room.announce("sat", seat)
    if seat != room.host and room.waiting_since is None:
        room.waiting_since = now
    return key


def move_player(room: Room, caller: int, now: float, /, player: PlayerId, seat: Seat) -> None:
    """The host moves someone to a seat, changing places with whoever is there."""
    _check_host(room, caller)
    check_seat(seat, room.rules)
    if (source := _seat_of(room, player)) is None:
        raise DurakError("no_such_player", "That player is no longer at the table.")
    if source == seat:
        return
    room.people[source], room.people[seat] = room.people[seat], room.people[source]
    room.host = {source: seat, seat: source}.get(room.host, room.host)
    for moved in seat, source:
        if room.people[moved]:
            room.announce("moved", moved)


def remove_player(room: Room, seat: int, now: float, /, player: PlayerId) -> None:
    """The host frees a guest's seat."""
    _check_host(room, seat)
    if (guest := _seat_of(room, player)) is None:
        return
    if guest == seat:
        raise DurakError("own_seat", "That is your own seat. Leave the table instead.")
    room.removed_key_hashes.append(room.person(guest).key_hash)
    del room.removed_key_hashes[:-REMOVALS_REMEMBERED]
    room.announce("removed", guest)
    vacate(room, guest, now)


def start(
    room: Room,
    seat: int,
    now: float,
    /,
    level: Annotated[Level, "Of the computers in the empty seats."] = "club",
) -> None:
    """The host deals, with computers in the empty seats."""
    _check_host(room, seat)
    room.level = level
    turns.deal(room, now)


def vacate(room: Room, seat: int, now: float) -> None:
    """If it was the host's seat, the guest who came first is the host."""
    room.people[seat] = None
    staying = sorted(room.seated(), key=lambda s: (s[1].lost_since is not None, s[1].id))
    if staying and seat == room.host:
        make_host(room, staying[0][0], now)
    if len(staying) < 2:
        room.waiting_since = None


def make_host(room: Room, seat: int, now: float) -> None:
    room.host, room.waiting_since = seat, now
    room.announce("host", seat)


def _seat_of(room: Room, player: int) -> int | None:
    return next((seat for seat, person in room.seated() if person.id == player), None)


def _check_host(room: Room, seat: int) -> None:
    if seat != room.host:
        raise DurakError("host_only", "Only the host can do that.")
    _check_lobby(room)


def _check_lobby(room: Room) -> None:
    if room.current:
        raise DurakError("room_started", "The game at this table has begun already.")
