"""A room as JSON text, with a version. Every version must stay readable."""

import dataclasses
import json
from typing import Any

from ...rules import DurakError, Rules
from ..snapshot import dump_game, load_game
from .state import Person, Room, SharedGame

# Version 1 keeps the current game under "match".
VERSION = 1

_FIELDS = {
    kind: tuple(field.name for field in dataclasses.fields(kind))
    for kind in (Room, Person, SharedGame, Rules)
}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(room: Room) -> str:
    current = room.current
    parts = {
        "version": VERSION,
        "rules": _fields(room.rules),
        "people": [person and _fields(person) for person in room.people],
        "match": current and _fields(current) | {"game": dump_game(current.game)},
    }
    fields = _fields(room) | parts
    del fields["current"]
    return _to_json(fields)


def load(text: str) -> Room:
    fields = json.loads(text)
    if fields.pop("version") > VERSION:
        raise DurakError("newer_game", "This room comes from a newer version of the server.")
    current = fields.pop("match")
    parts = {
        "rules": Rules(**fields["rules"]),
        "people": [person and Person(**person) for person in fields["people"]],
        "current": current and SharedGame(**current | {"game": load_game(current["game"])}),
    }
    return Room(**fields | parts)


def _fields(value: Room | Person | SharedGame | Rules) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _FIELDS[type(value)]}
