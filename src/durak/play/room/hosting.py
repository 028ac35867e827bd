"""The host's say over the table: its seats, its rules, the first deal and its end."""

import dataclasses
import math
from typing import Annotated

from ...rules import STANDARD, DurakError, Rules, check_seat
from ..fields import Seat
from ..messages import Level
from . import keys, lobby, rematch, seating, turns
from .messages import Clock, FoolDefendsFirst, PlayerId
from .state import Person, Room, Setup

# How long a host must have been without a connection before a guest may take their place.
SECONDS_TO_TAKE_OVER = 60


def move_player(
    room: Room,
    caller: Person,
    now: float,
    /,
    player: PlayerId,
    seat: Annotated[Seat | None, "In the next game. With null, the person sits it out."],
) -> None:
    """The host moves someone to a seat, changing places with whoever is there."""
    _check_host_between_games(room, caller)
    if seat is not None:
        check_seat(seat, room.coming_setup.rules)
    if (person := room.with_id(player)) is None:
        raise DurakError("no_such_player", "That player is no longer at the table.")
    seats = seating.lineup(room)
    if (source := seats.index(person) if person in seats else None) == seat:
        return
    if source is not None:
        seats[source] = None if seat is None else seats[seat]
    if seat is not None:
        seats[seat] = person
    room.next_seats = [each.id if each else None for each in seats]
    room.benched = [each for each in room.benched if each != player] + [player] * (seat is None)
    if not any(seating.lineup(room)):
        raise DurakError("last_player", "A game needs at least one person.")
    seating.settle_lobby(room)
    if room.current or seat is None:
        room.announce("reseated", caller)


def remove_player(room: Room, caller: Person, now: float, /, player: PlayerId) -> None:
    """The host takes a guest off the table, though not out of a game that is being played."""
    check_host(room, caller)
    if (guest := room.with_id(player)) is None:
        return
    if guest is caller:
        raise DurakError("own_seat", "That is your own seat. Leave the table instead.")
    if guest in room.seats:
        _check_host_between_games(room, caller)
    keys.remember(room.removed_key_hashes, guest.key_hash)
    room.announce("removed", guest)
    rematch.withdraw_if_last_friend(room, guest)
    lobby.forget(room, guest, now)
    rematch.deal_if_agreed(room, now)


def set_up(
    room: Room,
    caller: Person,
    now: float,
    /,
    rules: Rules = STANDARD,
    clock: Clock = None,
    *,
    fool_defends_first: FoolDefendsFirst = False,
    level: Annotated[Level, "Of the computers in the empty seats."] = "club",
) -> None:
    """The host chooses the rules, the clock and the computers for the games to come."""
    _check_host_between_games(room, caller)
    if (setup := Setup(rules, clock, fool_defends_first, level)) != room.coming_setup:
        room.next_setup = setup
        room.announce("setup", caller)
        seating.settle_lobby(room)


def start(
    room: Room,
    caller: Person,
    now: float,
    /,
    level: Annotated[Level | None, "Of the computers in the empty seats."] = None,
) -> None:
    """The host deals the first game, with computers in the empty seats."""
    check_host(room, caller)
    if room.current:
        raise _started()
    room.setup = dataclasses.replace(room.setup, level=level or room.setup.level)
    turns.deal(room, now)


def close(room: Room, caller: Person, now: float, /) -> None:
    """The host closes the table for good."""
    check_host(room, caller)
    room.announce("closed", caller)


def stands_in_for_host(room: Room, person: Person) -> bool:
    """Not someone who came after the host had gone, whom the host could never have sent away."""
    lost_since = room.host.lost_since if room.host else None
    return lost_since is not None and person.came_at <= lost_since and person is not room.host


def take_over_at(room: Room, person: Person) -> float | None:
    """From when this person may become the host."""
    if room.host and room.host.lost_since is not None and stands_in_for_host(room, person):
        return room.host.lost_since + SECONDS_TO_TAKE_OVER
    return None


def take_over(room: Room, caller: Person, now: float, /) -> None:
    """Becomes the host in place of one who has gone."""
    if caller is room.host:
        return
    if (allowed := take_over_at(room, caller)) is None:
        raise _host_only()
    check_patience(allowed, now)
    lobby.make_host(room, caller, now)


def check_patience(until: float, now: float) -> None:
    if now < until:
        seconds = math.ceil(until - now)
        raise DurakError("too_soon", f"Give them {seconds} s more.", {"seconds": seconds})


def check_host(room: Room, person: Person) -> None:
    if person is not room.host:
        raise _host_only()


def _check_host_between_games(room: Room, person: Person) -> None:
    check_host(room, person)
    if room.playing:
        raise _started()


def _host_only() -> DurakError:
    return DurakError("host_only", "Only the host can do that.")


def _started() -> DurakError:
    return DurakError("room_started", "The game at this table has begun already.")
