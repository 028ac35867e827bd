"""The token of a game on the device: `device.1.`, then a checksum and the scrambled snapshot.

Scrambling keeps the deck out of the page, its storage and its debugger. It takes no secret key:
the device's owner could read one, and a browser that erased it would take the game with it.
"""

import base64
import hashlib
import re

from ..rules import DurakError

VERSION = 1
_CHECKSUM_BYTES = 16
_FORM = re.compile(r"device\.(\d{1,4})\.((?:[\w-]{4})*(?:[\w-]{2}==|[\w-]{3}=)?)", re.ASCII)


def seal(snapshot: bytes) -> str:
    checksum = _checksum(snapshot)
    sealed = base64.urlsafe_b64encode(checksum + _scramble(snapshot, checksum))
    return f"device.{VERSION}.{sealed.decode()}"


def unseal(token: str) -> bytes:
    found = _FORM.fullmatch(token)
    if found and int(found[1]) > VERSION:
        raise DurakError("newer_game", "This game comes from a newer version of Durak.")
    sealed = base64.urlsafe_b64decode(found[2]) if found else b""
    checksum = sealed[:_CHECKSUM_BYTES]
    snapshot = _scramble(sealed[_CHECKSUM_BYTES:], checksum)
    if _checksum(snapshot) != checksum:
        raise DurakError("game_gone", "This game is damaged, or did not begin on this device.")
    return snapshot


def _checksum(snapshot: bytes) -> bytes:
    return hashlib.shake_256(snapshot).digest(_CHECKSUM_BYTES)


def _scramble(content: bytes, checksum: bytes) -> bytes:
    """Its own inverse. The mask depends on the checksum, so no two tokens share one."""
    mask = hashlib.shake_256(b"mask" + checksum).digest(len(content))
    return (int.from_bytes(content) ^ int.from_bytes(mask)).to_bytes(len(content))
