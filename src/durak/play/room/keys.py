"""A room's name and a seat's key: both too long to guess. Only a key's hash is kept."""

import base64
import hashlib
import hmac
import re
import secrets

from ...rules import DurakError
from .state import Person, Room

# A key that was ended before so many others is only told that it is bad.
REMEMBERED = 6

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


def remember(ended: list[str], key_hash: str) -> None:
    ended.append(key_hash)
    del ended[:-REMEMBERED]


def person_for(room: Room, key_hash: str, now: float = 0) -> Person:
    if person := room.with_key(key_hash):
        return person
    if any(claim.key_hash == key_hash and now < claim.until for claim in room.claims):
        raise DurakError("claim_pending", "The host has not answered yet.")
    if key_hash in room.removed_key_hashes:
        raise DurakError("removed", "The host has given your seat up.")
    if key_hash in room.moved_key_hashes:
        raise DurakError("seat_moved", "Your seat has moved to another device.")
    raise DurakError("bad_key", "That key holds no seat in this room.")
