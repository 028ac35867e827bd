"""A room as JSON text, with a version. Every version must stay readable."""

import dataclasses
import json
import zlib
from typing import Any

from ...rules import DurakError, Rules
from ..answers import to_json
from ..snapshot import dump_game, load_game
from . import earlier_snapshots
from .state import Answer, Claim, Person, Room, Setup, SharedGame

# Version 2 ends with a checksum. Version 3 tells people from seats, and leaves out any field that
# has its default, so a default can only change with the version.
VERSION = 3
_CHECKSUM = ',"crc32":'

_DEFAULTS = {
    kind: [
        (each.name, [] if each.default_factory is list else each.default)
        for each in dataclasses.fields(kind)
    ]
    for kind in (Room, Person, Claim, Setup, SharedGame)
}


def dump(room: Room) -> str:
    current = room.current
    parts = {
        "version": VERSION,
        "setup": _fields(room.setup),
        "next_setup": room.next_setup and _fields(room.next_setup),
        "people": list(map(_fields, room.people)),
        # Someone who is no longer among the people is written out in their seat.
        "seats": [each and (each.id if each.key_hash else _fields(each)) for each in room.seats],
        "claims": list(map(_fields, room.claims)),
        "current": current and _fields(current) | {"game": dump_game(current.game)},
    }
    return _with_checksum(to_json(_fields(room) | parts).removesuffix("}"))


def load(text: str) -> Room:
    if (room := load_if_whole(text)) is None:
        raise DurakError("room_damaged", "The server's copy of this table is damaged.")
    return room


def load_if_whole(text: str) -> Room | None:
    try:
        fields = json.loads(text)
        if (version := fields.pop("version")) <= VERSION:
            if version != 1:
                if text != _with_checksum(text.rpartition(_CHECKSUM)[0]):
                    return None
                del fields["crc32"]
            if version == VERSION:
                return _room(fields)
            return earlier_snapshots.completed(_room(earlier_snapshots.reshaped(fields)), version)
    except Exception:
        # Damaged text can fail in any way.
        return None
    raise DurakError("newer_game", "This room comes from a newer version of the server.")


def _with_checksum(start: str) -> str:
    return f"{start}{_CHECKSUM}{zlib.crc32(start.encode())}}}"


def _room(fields: dict[str, Any]) -> Room:
    current, people = fields["current"], {each["id"]: _person(each) for each in fields["people"]}
    parts: dict[str, Any] = {
        "setup": _setup(fields["setup"]),
        "next_setup": fields["next_setup"] and _setup(fields["next_setup"]),
        "people": list(people.values()),
        "seats": [
            _person(each) if isinstance(each, dict) else each and people[each]
            for each in fields["seats"]
        ],
        "claims": [Claim(**each) for each in fields["claims"]],
        "current": current and SharedGame(**current | {"game": load_game(current["game"])}),
    }
    return Room(**fields | parts)


def _person(fields: dict[str, Any]) -> Person:
    person = Person(**fields)
    person.answer = person.answer and Answer(*person.answer)
    return person


def _setup(fields: dict[str, Any]) -> Setup:
    return Setup(Rules(**fields.pop("rules")), **fields)


def _fields(value: Room | Person | Claim | Setup | SharedGame) -> dict[str, Any]:
    return {
        name: held
        for name, default in _DEFAULTS[type(value)]
        if (held := getattr(value, name)) != default
    }
