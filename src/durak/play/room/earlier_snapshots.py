"""Snapshots of versions 1 and 2, in which a person was a seat and nobody waited for one."""

import itertools
from typing import Any

from . import present, turns
from .state import Room

_SETUP = "rules", "clock", "fool_defends_first", "level"


def reshaped(fields: dict[str, Any]) -> dict[str, Any]:
    """The same fields, laid out as in the newest version."""
    seats, fools, host = fields["people"], fields["fools"], fields.pop("host")
    people = [each | {"fools": fools[seat]} for seat, each in enumerate(seats) if each]
    parts = {
        "setup": {name: fields.pop(name) for name in _SETUP},
        "next_setup": None,
        "people": sorted(people, key=lambda each: each["id"]),
        "seats": [each and each["id"] for each in seats],
        "host_id": seats[host]["id"] if seats[host] else 0,
        "fools": [0 if each else fools[seat] for seat, each in enumerate(seats)],
        "epaulettes": [0] * len(seats),
        "claims": [],
        "current": fields.pop("match"),
        "events": [*fields["events"], []],
    }
    for notice in fields["notices"]:
        # Whoever has gone from their seat has no id any more.
        notice["player"] = (seats[notice["seat"]] or {"id": 0})["id"]
    return fields | parts


def completed(room: Room, version: int) -> Room:
    """Works out what the version did not keep."""
    if version == 1:
        _complete_version_1(room)
    room.played_at = any(person.games_played for person in room.people)
    # Epaulettes were not counted, so only those of the current game can be.
    if room.current and (outcome := room.current.game.outcome):
        turns.tally(room, (), outcome)
        for event in itertools.chain(*room.events):
            if event["type"] == "end":
                event["epaulettes"] = outcome.epaulettes
                event["epaulettes_on"] = outcome.epaulettes_on
    return room


def _complete_version_1(room: Room) -> None:
    """It counted the moves that Club made in this game, and knew nothing of earlier games."""
    if current := room.current:
        for seat, person in room.seated():
            took_part = current.game.movers.count(seat) > person.computer_moves
            person.games_played = list(range(1, current.number + took_part))
            person.stood_in_plies = None if person.computer_moves else []
    # It has no checksum, so the test of it is that it can be shown.
    for person in room.people:
        present.update(room, person, continues=True)
