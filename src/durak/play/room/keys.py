"""A room's name and a seat's key: both too long to guess. Only a key's hash is kept."""

import base64
import hashlib
import hmac
import re
import secrets

from ...rules import DurakError
from .state import Room

_ROOM_NAME = re.compile("[a-z2-7]{26}")


def new_room_name() -> str:
    """128 bits, in characters that no messenger trims from the end of a link."""
    return base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower()


def could_be_room_name(text: str) -> bool:
    return bool(_ROOM_NAME.fullmatch(text))


def new_key(room: Room, attempt: str | None = None) -> str:
    """The same `attempt` gives the same key, so that a request sent twice takes one seat."""
    attempt = attempt or secrets.token_hex(32)
    return hmac.new(room.key_salt.encode(), attempt.encode(), "sha256").hexdigest()


def hash_key(key: str) -> str:
    """A key is random, so a quick hash is as safe as a slow one."""
    return hashlib.sha256(key.encode()).hexdigest()


def seat_for(room: Room, key_hash: str) -> int:
    if (seat := room.seat_of(key_hash)) is not None:
        return seat
    if key_hash in room.removed_key_hashes:
        raise DurakError("removed", "The host has given your seat up.")
    raise DurakError("bad_key", "That key holds no seat in this room.")
