"""Opening a room, coming to its table, and going from it for good."""

import secrets

from ...records import clean_name
from ...rules import DurakError
from . import keys, seating
from .messages import Face
from .state import Person, Room, Setup

MAX_PEOPLE = 12
# A full table forgets someone who has never played there, once they have been gone so long.
SECONDS_TO_FORGET = 600


def new_room(setup: Setup) -> Room:
    """With nobody in it yet: the first to sit is the host."""
    count = setup.rules.seats
    name, salt = keys.new_room_name(), secrets.token_hex(16)
    return Room(name, salt, setup, [None] * count, [0] * count, [0] * count)


def sit(
    room: Room,
    name: str,
    attempt: str | None,
    now: float,
    face: Face | None = None,
    *,
    wait: bool = False,
) -> str:
    """Takes the first empty seat, or waits for the next game, and gives the person's key."""
    if not (name := clean_name(name)):
        raise DurakError("bad_name", "A name needs at least one character that can be seen.")
    key = keys.new_key(room, attempt)
    if room.with_key(key_hash := keys.hash_key(key)):
        return key
    if room.current is None and all(room.seats) and not wait:
        raise DurakError("room_full", "Every seat at this table is taken. You can start your own.")
    if len(room.people) >= MAX_PEOPLE:
        forget(room, _passer_by(room, now), now)
    game = room.current.number if room.current else 0
    person = Person(room.update, name, key_hash, face, came_at=now, since_game=game)
    room.people.append(person)
    seating.settle_lobby(room)
    room.announce("sat", person)
    if len(room.people) == 1:
        room.host_id = person.id
    elif room.current is None and room.waiting_since is None:
        room.waiting_since = now
    return key


def pick_face(room: Room, person: Person, now: float, /, face: Face | None) -> None:
    """Changes the face that stands for the person."""
    if face != person.face:
        person.face = face
        room.announce("face", person)


def forget(room: Room, person: Person, now: float) -> None:
    """Takes someone off the table. If it is the host, the guest who came first is the host."""
    room.people.remove(person)
    room.claims = [claim for claim in room.claims if claim.player != person.id]
    room.benched = [number for number in room.benched if number != person.id]
    person.key_hash, person.away, person.wants_rematch = "", "left", False
    seating.settle_lobby(room)
    if room.people and person.id == room.host_id:
        make_host(room, min(room.people, key=lambda each: each.lost_since is not None), now)
    if room.current is None and len(room.people) < 2:
        room.waiting_since = None


def make_host(room: Room, person: Person, now: float) -> None:
    room.host_id = person.id
    if room.current is None:
        room.waiting_since = now
    room.announce("host", person)


def _passer_by(room: Room, now: float) -> Person:
    for person in room.unseated():
        is_gone = person.lost_since is not None and now - person.lost_since > SECONDS_TO_FORGET
        if is_gone and not person.games_played and person is not room.host:
            return person
    message = f"This table has {MAX_PEOPLE} people, which is all that it can hold."
    raise DurakError("room_full", message, {"limit": MAX_PEOPLE})
