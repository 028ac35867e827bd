"""A room as messages.

A seat gets its view and its own events, a person without one gets what everyone can see, and the
link alone gets no card.
"""

from .. import present
from ..computers import computer_name
from ..messages import Ending, PublicView, View
from . import absence, asking, devices, hosting, messages, onlookers, seating, turns
from .state import ONLOOKERS, STAND_IN, Person, Room, SharedGame


def state(room: Room, person: Person | None) -> messages.RoomState:
    current, computers, seat = room.current, room.computers, room.seat_of(person)
    return {
        "room": room.name,
        "update": room.update,
        "phase": "lobby" if current is None else "over" if room.over else "playing",
        "rules": room.rules,
        "clock": room.setup.clock,
        "fool_defends_first": room.setup.fool_defends_first,
        "host": room.seat_of(room.host),
        "host_id": room.host_id,
        "players": [
            _seated(room, each) if holder or each in computers else None
            for each, holder in enumerate(room.seats)
        ],
        "waiting": list(map(_member, room.unseated())),
        "next": None if room.playing else _next_game(room),
        "seat": seat,
        "player": person.id if person else None,
        "game": _game(room, current) if current else None,
        "view": _view(current, seat) if current and person else None,
        "asking": asking.offer(room, seat),
        "ending": _ending(room, current) if current and room.over and person else None,
        "stood_in_plies": person.stood_in_plies if person else None,
        # Not told before the ending, since they show which passes were forced.
        "others_stood_in": _others_stood_in(room, person) if room.over and person else [],
        "games_played": person.games_played if person else [],
        "claims": _claims(room, person) if person and room.claims else [],
        "take_over_at": hosting.take_over_at(room, person) if person else None,
    }


def update(room: Room, person: Person | None, *, continues: bool) -> messages.RoomUpdate:
    seat = room.seat_of(person)
    return {
        **state(room, person),
        "events": room.events[ONLOOKERS if seat is None else seat] if continues and person else [],
        "notices": room.notices if continues else [],
        "continues": continues,
    }


def _ending(room: Room, current: SharedGame) -> Ending:
    return present.ending(current.game, _names_in_record(room), current.salt)


def _others_stood_in(room: Room, person: Person) -> list[int]:
    others = (other for _, other in room.seated() if other is not person)
    return sorted(ply for other in others for ply in other.stood_in_plies or ())


def _names_in_record(room: Room) -> list[str]:
    """A person is not named in a game that Club played for them from start to end."""
    # A record of snapshot version 1 stays as its players were given it.
    people = {
        seat: person.name
        for seat, person in room.seated()
        if room.took_part(seat) or person.stood_in_plies is None
    }
    taken = {name.casefold() for name in people.values()}

    def computer(seat: int) -> str:
        name = computer_name(STAND_IN if room.seats[seat] else room.setup.level, seat, room.rules)
        while name.casefold() in taken:
            name += " (computer)"
        return name

    return [people.get(seat) or computer(seat) for seat in range(room.rules.seats)]


def _view(current: SharedGame, seat: int | None) -> View | PublicView:
    return onlookers.view(current.game) if seat is None else present.view(current.game, seat)


def _member(person: Person) -> messages.Member:
    return {
        "id": person.id,
        "name": person.name,
        "face": person.face,
        "connected": person.lost_since is None,
        "away": person.away,
        "rematch": person.wants_rematch,
    }


def _seated(room: Room, seat: int) -> messages.Seated:
    person = room.seats[seat]
    return {
        "id": person.id if person else None,
        "name": person.name if person else None,
        "face": person.face if person else None,
        "level": room.computers.get(seat),
        "connected": person is None or person.lost_since is None,
        "away": person.away if person else None,
        "gave_up": person is not None and person.gave_up,
        "removed": person is not None and not person.key_hash,
        "hand_over_at": absence.hand_over_at(room, seat),
        "rematch": person is not None and person.wants_rematch,
        "fools": person.fools if person else room.fools[seat],
        "epaulettes": person.epaulettes if person else room.epaulettes[seat],
        "computer_moves": person.computer_moves if person else 0,
        "took_part": room.took_part(seat) if room.over else None,
    }


def _next_game(room: Room) -> messages.NextGame:
    setup = room.coming_setup
    return {
        "rules": setup.rules,
        "clock": setup.clock,
        "fool_defends_first": setup.fool_defends_first,
        "level": setup.level,
        "seats": [person.id if person else None for person in seating.lineup(room)],
    }


def _claims(room: Room, person: Person) -> list[messages.OpenClaim]:
    claims = room.claims if devices.judges_claims(room, person) else []
    return [{"player": each.player, "number": each.number, "until": each.until} for each in claims]


def _game(room: Room, current: SharedGame) -> messages.RoomGame:
    return {
        "id": current.id,
        "number": current.number,
        "commitment": current.commitment,
        "ply": current.game.ply,
        "deadline": turns.deadline(room),
    }
