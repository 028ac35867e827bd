"""People who lose their connection, leave or keep silent, and how the rest play on without them."""

import math

from ...rules import DurakError, check_seat
from ..fields import Seat
from . import lobby, rematch
from .state import Room

# Seconds before the others may stop waiting for someone who has lost connection, and for anyone.
# A host gets longer, being off in a messenger to send the link, or waiting for one more friend.
PATIENCE_IN_LOBBY = 60, 300
PATIENCE_AT_TABLE = 30, 120
PATIENCE_FOR_REMATCH = 10, 60


def lose_connection(room: Room, now: float, *, key_hash: str) -> None:
    if (seat := room.seat_of(key_hash)) is not None and room.person(seat).lost_since is None:
        room.person(seat).lost_since = now
        room.announce("lost", seat)


def regain_connection(room: Room, now: float, *, key_hash: str) -> None:
    """Someone who was gone and is back has their seat again without asking."""
    if (seat := room.seat_of(key_hash)) is not None and room.person(seat).lost_since is not None:
        room.person(seat).lost_since = None
        room.announce("connected", seat)
        come_back(room, seat, now)


def leave(room: Room, seat: int, now: float, /) -> None:
    """Frees the seat in the lobby. Later, a computer holds it until its owner returns."""
    person = room.person(seat)
    if person.away == "left":
        return
    room.announce("left", seat)
    if room.current is None:
        lobby.vacate(room, seat, now)
    else:
        if not person.away:
            rematch.withdraw_if_last_friend(room, seat)
        person.away, person.wants_rematch = "left", False
        rematch.deal_if_agreed(room, now)


def come_back(room: Room, seat: int, now: float, /) -> None:
    """Takes the seat back from the computer that holds it."""
    # The timeouts are forgiven only by a move, so coming back is no way to stall.
    if room.person(seat).away:
        room.person(seat).away = None
        room.announce("returned", seat)


def hand_over_at(room: Room, seat: int) -> float | None:
    """From when the others may stop waiting for this seat. None if they are not waiting for it."""
    person, since = room.people[seat], room.waiting_since
    if person is None or person.away or since is None:
        return None
    if room.current is None:
        awaited, (if_lost, anyway) = seat == room.host, PATIENCE_IN_LOBBY
    elif room.over:
        awaited, (if_lost, anyway) = not person.wants_rematch, PATIENCE_FOR_REMATCH
    else:
        awaited, (if_lost, anyway) = seat == room.to_move and not room.clock, PATIENCE_AT_TABLE
    if not awaited:
        return None
    if person.lost_since is None:
        return since + anyway
    return min(since + anyway, max(since, person.lost_since) + if_lost)


def hand_over(room: Room, caller: int, now: float, /, seat: Seat) -> None:
    """Stops waiting for a seat: a computer takes it, or in the lobby, the caller becomes host."""
    check_seat(seat, room.rules)
    if seat in room.computers:
        return
    if seat == caller:
        raise DurakError("own_seat", "That is your own seat. Leave the table instead.")
    if (allowed := hand_over_at(room, seat)) is None:
        raise DurakError("not_awaited", "The table is not waiting for that seat.")
    if now < allowed:
        seconds = math.ceil(allowed - now)
        raise DurakError("too_soon", f"Give them {seconds} s more.", {"seconds": seconds})
    if room.current is None:
        lobby.make_host(room, caller, now)
    else:
        room.person(seat).away = "handed_over"
        room.announce("away", seat)
        rematch.deal_if_agreed(room, now)
