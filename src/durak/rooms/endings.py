"""The ends of a room's games, which wait for their players while it is open and after it closes."""

import dataclasses
import logging

from ..play.room import messages, present, snapshot, turns
from ..play.room.state import Person, Room
from .rows import Ending
from .standings import standing_of

log = logging.getLogger("uvicorn.error")


def ending_of(room: Room) -> Ending | None:
    """What to keep, if the latest update ended a game."""
    if not (room.current and room.over and any(room.events)):
        return None
    # Nobody is shown these again, and they can hold a whole game for each seat.
    bare = dataclasses.replace(room, events=[], notices=[])
    played = [standing_of(room, person) for seat, person in room.seated() if room.took_part(seat)]
    return Ending(room.current.number, snapshot.dump(bare), turns.endings_kept(room), played)


def ending_at_close(text: str) -> Ending | None:
    """Someone who has gone out gets an ending even if the others never finish the game."""
    try:
        room = snapshot.load(text)
        if room.over or not room.gone_out:
            return None
        room.begin_update()
        turns.finish(room, now=0)
        return ending_of(room)
    except Exception as error:
        # One room must not keep every other from closing.
        log.warning("A room was closed without a look at its last game. %r", error)
        return None


def own_games(
    kept: list[tuple[float | None, str]], key_hash: str, person: Person | None
) -> list[messages.FinishedGame]:
    """Those of the kept endings that the key's person took part in. A damaged one is left out.

    The person may have had another key then. Once the room has closed, an ending says who they are.
    """
    rooms = [(ended_at, room) for ended_at, text in kept if (room := snapshot.load_if_whole(text))]
    person = person or next(filter(None, (room.with_key(key_hash) for _, room in rooms)), None)
    return [
        {"ended_at": ended_at, "room": present.state(room, own)}
        for ended_at, room in rooms
        if person and room.took_part(room.seat_of(own := room.with_id(person.id)))
    ]
