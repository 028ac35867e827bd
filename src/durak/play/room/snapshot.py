"""A room as JSON text, with a version. Every version must stay readable."""

import dataclasses
import json
from typing import Any

from ...rules import DurakError, Rules
from ..snapshot import dump_game, load_game
from .state import Match, Person, Room

VERSION = 1

_FIELDS = {
    kind: tuple(field.name for field in dataclasses.fields(kind))
    for kind in (Room, Person, Match, Rules)
}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dump(room: Room) -> str:
    match = room.match
    parts = {
        "version": VERSION,
        "rules": _fields(room.rules),
        "people": [person and _fields(person) for person in room.people],
        "match": match and _fields(match) | {"game": dump_game(match.game)},
    }
    return _to_json(_fields(room) | parts)


def load(text: str) -> Room:
    fields = json.loads(text)
    if fields.pop("version") > VERSION:
        raise DurakError("newer_game", "This room comes from a newer version of the server.")
    match = fields["match"]
    parts = {
        "rules": Rules(**fields["rules"]),
        "people": [person and Person(**person) for person in fields["people"]],
        "match": match and Match(**match | {"game": load_game(match["game"])}),
    }
    return Room(**fields | parts)


def _fields(value: Room | Person | Match | Rules) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _FIELDS[type(value)]}
