"""A room as messages. A seat gets its view and its own events; the link alone gets neither."""

from .. import present
from ..computers import computer_name
from ..messages import Ending
from . import absence, messages, turns
from .state import STAND_IN, Room, SharedGame


def state(room: Room, seat: int | None) -> messages.RoomState:
    current, computers = room.current, room.computers
    own = None if seat is None else room.people[seat]
    return {
        "room": room.name,
        "update": room.update,
        "phase": "lobby" if current is None else "over" if room.over else "playing",
        "rules": room.rules,
        "clock": room.clock,
        "fool_defends_first": room.fool_defends_first,
        "host": room.host,
        "players": [
            _seated(room, each) if person or each in computers else None
            for each, person in enumerate(room.people)
        ],
        "seat": seat,
        "game": _game(room, current) if current else None,
        "view": present.view(current.game, seat) if current and seat is not None else None,
        "ending": _ending(room, current) if current and room.over and seat is not None else None,
        # Nobody else is told these, since they show which passes were forced.
        "stood_in_plies": own.stood_in_plies if own else None,
        "games_played": own.games_played if own else [],
    }


def update(room: Room, seat: int | None, *, continues: bool) -> messages.RoomUpdate:
    return {
        **state(room, seat),
        "events": room.events[seat] if continues and seat is not None else [],
        "notices": room.notices if continues else [],
        "continues": continues,
    }


def _seated(room: Room, seat: int) -> messages.Seated:
    person = room.people[seat]
    return {
        "id": person.id if person else None,
        "name": person.name if person else None,
        "level": room.computers.get(seat),
        "connected": person is None or person.lost_since is None,
        "away": person.away if person else None,
        "hand_over_at": absence.hand_over_at(room, seat),
        "rematch": person is not None and person.wants_rematch,
        "fools": room.fools[seat],
        "epaulettes": room.epaulettes[seat],
        "computer_moves": person.computer_moves if person else 0,
        "took_part": room.took_part(seat) if room.over else None,
    }


def _game(room: Room, current: SharedGame) -> messages.RoomGame:
    return {
        "id": current.id,
        "number": current.number,
        "commitment": current.commitment,
        "ply": current.game.ply,
        "deadline": turns.deadline(room),
    }


def _ending(room: Room, current: SharedGame) -> Ending:
    names = [_name_in_record(room, seat) for seat in range(room.rules.seats)]
    return present.ending(current.game, names, current.salt)


def _name_in_record(room: Room, seat: int) -> str:
    """A person is not named in a game that Club played for them from start to end."""
    person = room.people[seat]
    # A record of snapshot version 1 stays as its players were given it.
    if person and (room.took_part(seat) or person.stood_in_plies is None):
        return person.name
    return computer_name(STAND_IN if person else room.level, seat, room.rules)
