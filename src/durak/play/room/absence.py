"""People who lose their connection, leave or keep silent, and how the rest play on without them."""

from ...rules import DurakError, check_seat
from ..fields import Seat
from . import hosting, lobby, rematch
from .state import Person, Room

# Seconds before the others may stop waiting for someone who has lost connection, and for anyone.
# A host gets longer, being off in a messenger to send the link, or waiting for one more friend.
PATIENCE_IN_LOBBY = 60, 300
PATIENCE_AT_TABLE = 30, 120
PATIENCE_FOR_REMATCH = 10, 60


def lose_connection(room: Room, now: float, *, key_hash: str) -> None:
    if (person := room.with_key(key_hash)) and person.lost_since is None:
        person.lost_since = now
        room.announce("lost", person)


def regain_connection(room: Room, now: float, *, key_hash: str) -> None:
    """Someone who was gone and is back has their seat again without asking, and nobody else can."""
    if (person := room.with_key(key_hash)) and person.lost_since is not None:
        person.lost_since = None
        room.claims = [claim for claim in room.claims if claim.player != person.id]
        room.announce("connected", person)
        come_back(room, person, now)


def leave(room: Room, person: Person, now: float, /) -> None:
    """Frees the seat in the lobby. Later, the table keeps the person's place until they return."""
    if person.away == "left":
        return
    room.announce("left", person)
    if not person.away:
        rematch.withdraw_if_last_friend(room, person)
    has_past = person in room.seats or person.games_played or person is room.host
    if room.current is None or not has_past:
        lobby.forget(room, person, now)
    person.away, person.wants_rematch = "left", False
    rematch.deal_if_agreed(room, now)


def come_back(room: Room, person: Person, now: float, /) -> None:
    """Takes the seat back from the computer that holds it, or waits for one again."""
    # The timeouts are forgiven only by a move, so coming back is no way to stall.
    if person.away:
        person.away = None
        room.announce("returned", person)


def hand_over_at(room: Room, seat: int) -> float | None:
    """From when the others may stop waiting for this seat. None if they are not waiting for it."""
    person, since = room.seats[seat], room.waiting_since
    if person is None or person.away or since is None:
        return None
    if room.current is None:
        awaited, (if_lost, anyway) = person is room.host, PATIENCE_IN_LOBBY
    elif room.over:
        awaited, (if_lost, anyway) = not person.wants_rematch, PATIENCE_FOR_REMATCH
    else:
        awaited = seat == room.to_move and not room.setup.clock
        if_lost, anyway = PATIENCE_AT_TABLE
    if not awaited:
        return None
    if person.lost_since is None:
        return since + anyway
    return min(since + anyway, max(since, person.lost_since) + if_lost)


def hand_over(room: Room, caller: Person, now: float, /, seat: Seat) -> None:
    """Stops waiting for a seat: a computer takes it, or in the lobby, the caller becomes host."""
    check_seat(seat, room.rules)
    if seat in room.computers:
        return
    if room.seats[seat] is caller:
        raise DurakError("own_seat", "That is your own seat. Leave the table instead.")
    if (allowed := hand_over_at(room, seat)) is None:
        raise DurakError("not_awaited", "The table is not waiting for that seat.")
    hosting.check_patience(allowed, now)
    if room.current is None:
        lobby.make_host(room, caller, now)
    else:
        room.person(seat).away = "handed_over"
        room.announce("away", room.person(seat))
        rematch.deal_if_agreed(room, now)
