"""A room as JSON text, with a version. Every version must stay readable."""

import dataclasses
import itertools
import json
import zlib
from typing import Any

from ...rules import DurakError, Rules
from ..answers import to_json
from ..snapshot import dump_game, load_game
from . import present, turns
from .state import Person, Room, SharedGame

# The current game is under "match". Version 2 adds to each person, and ends with a checksum.
# Version 3 adds the tally of epaulettes.
VERSION = 3
_CHECKSUM = ',"crc32":'

_FIELDS = {
    kind: tuple(field.name for field in dataclasses.fields(kind))
    for kind in (Room, Person, SharedGame)
}


def dump(room: Room) -> str:
    current = room.current
    parts = {
        "version": VERSION,
        "people": [person and _fields(person) for person in room.people],
        "match": current and _fields(current) | {"game": dump_game(current.game)},
    }
    fields = _fields(room) | parts
    del fields["current"]
    return _with_checksum(to_json(fields).removesuffix("}"))


def load(text: str) -> Room:
    if (room := load_if_whole(text)) is None:
        raise DurakError("room_damaged", "The server's copy of this table is damaged.")
    return room


def load_if_whole(text: str) -> Room | None:
    try:
        fields = json.loads(text)
        if (version := fields.pop("version")) == 1:
            return _from_version_1(fields)
        if 1 < version <= VERSION and text == _with_checksum(text.rpartition(_CHECKSUM)[0]):
            del fields["crc32"]
            return _room(fields) if version == VERSION else _counting_epaulettes(_earlier(fields))
        if version <= VERSION:
            return None
    except Exception:
        # Damaged text can fail in any way.
        return None
    raise DurakError("newer_game", "This room comes from a newer version of the server.")


def _with_checksum(start: str) -> str:
    return f"{start}{_CHECKSUM}{zlib.crc32(start.encode())}}}"


def _earlier(fields: dict[str, Any]) -> Room:
    return _room(fields | {"epaulettes": [0] * len(fields["fools"])})


def _counting_epaulettes(room: Room) -> Room:
    """Before version 3 they were not counted, so only those of the current game can be."""
    if room.current and (outcome := room.current.game.outcome):
        turns.tally_epaulettes(room, outcome)
        for event in itertools.chain(*room.events):
            if event["type"] == "end":
                event["epaulettes"] = outcome.epaulettes
                event["epaulettes_on"] = outcome.epaulettes_on
    return room


def _from_version_1(fields: dict[str, Any]) -> Room:
    """It counted the moves that Club made in this game, and knew nothing of earlier games."""
    room = _earlier(fields)
    if current := room.current:
        for seat, person in room.seated():
            took_part = current.game.movers.count(seat) > person.computer_moves
            person.games_played = list(range(1, current.number + took_part))
            person.stood_in_plies = None if person.computer_moves else []
    # It has no checksum, so the test of it is that it can be shown.
    for seat, _ in room.seated():
        present.update(room, seat, continues=True)
    return _counting_epaulettes(room)


def _room(fields: dict[str, Any]) -> Room:
    current = fields.pop("match")
    parts: dict[str, Any] = {
        "rules": Rules(**fields["rules"]),
        "people": [person and Person(**person) for person in fields["people"]],
        "current": current and SharedGame(**current | {"game": load_game(current["game"])}),
    }
    return Room(**fields | parts)


def _fields(value: Room | Person | SharedGame) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _FIELDS[type(value)]}
