"""Moving a person to another device: by a code from the old one, or by approval if that is lost.

Either way the person gets a new key, and the old one opens nothing from then on.
"""

import hmac
import re
import secrets
from typing import Annotated

from ...rules import DurakError
from ..fields import Bounds
from . import absence, hosting, keys
from .messages import PlayerId
from .state import Claim, Person, Room

# Digits can be typed on any keyboard. Twelve of them are beyond guessing in the time allowed.
CODE_DIGITS = 12
CODE_SECONDS = 300
CLAIM_SECONDS = 600


def offer_code(room: Room, person: Person, now: float) -> str:
    """A new code ends any earlier one."""
    code = _digits(CODE_DIGITS)
    person.code_hash, person.code_until = _hash_code(room, code), now + CODE_SECONDS
    room.announce("code", person)
    return code


def use_code(room: Room, code: str, attempt: str | None, now: float) -> str:
    """Gives the new key."""
    key = keys.new_key(room, attempt)
    if room.with_key(key_hash := keys.hash_key(key)):
        return key
    given = _hash_code(room, re.sub("[^0-9]", "", code))
    for person in room.people:
        if now < person.code_until and hmac.compare_digest(person.code_hash or "", given):
            _give_key(room, person, key_hash, now)
            return key
    raise DurakError("bad_code", "That code is wrong, has been used, or has run out.")


def claim(room: Room, player: int, attempt: str | None, now: float) -> tuple[str, Claim]:
    """Gives a key that works once the claim is approved. It replaces any other for that person."""
    key = keys.new_key(room, attempt)
    key_hash = keys.hash_key(key)
    if (person := room.with_id(player)) is None:
        raise DurakError("no_such_player", "That player is no longer at the table.")
    if person.lost_since is None or room.with_key(key_hash):
        message = "That player is connected. Move the seat with a code from their device."
        raise DurakError("still_connected", message)
    for made in room.claims:
        if (made.player, made.key_hash) == (player, key_hash) and now < made.until:
            return key, made
    made = Claim(player, key_hash, _digits(4), now + CLAIM_SECONDS)
    room.claims = [c for c in room.claims if c.player != player and c.key_hash != key_hash] + [made]
    room.announce("claimed", person)
    return key, made


def judges_claims(room: Room, person: Person) -> bool:
    return person is room.host or hosting.stands_in_for_host(room, person)


def answer_claim(
    room: Room,
    caller: Person,
    now: float,
    /,
    player: PlayerId,
    number: Annotated[str, Bounds(most=4), "The claim's, which the claimant was shown too."],
    *,
    approve: bool,
) -> None:
    """The host answers a claim. While the host is gone, so may anyone who came before that."""
    if not judges_claims(room, caller):
        hosting.check_host(room, caller)
    made = next((c for c in room.claims if (c.player, c.number) == (player, number)), None)
    person = room.with_id(player)
    if made is None or person is None or now >= made.until or room.with_key(made.key_hash):
        raise DurakError("no_such_claim", "That request has been answered, or has run out.")
    room.claims.remove(made)
    if approve:
        _give_key(room, person, made.key_hash, now)
    else:
        room.announce("refused", person)


def _give_key(room: Room, person: Person, key_hash: str, now: float) -> None:
    keys.remember(room.moved_key_hashes, person.key_hash)
    person.key_hash, person.code_hash, person.code_until = key_hash, None, 0
    room.announce("device", person)
    absence.regain_connection(room, now, key_hash=key_hash)


def _digits(count: int) -> str:
    return str(secrets.randbelow(10**count)).zfill(count)


def _hash_code(room: Room, code: str) -> str:
    return keys.hash_key(f"{room.key_salt}:{code}")
