"""Seals a game for the browser to carry. It is encrypted: a signature would show the deck."""

import base64
import hashlib
from collections.abc import Iterable

from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from durak.rules import DurakError


class Tokens:
    def __init__(self, keys: Iterable[str]) -> None:
        self._cipher = MultiFernet([_fernet(key) for key in keys])

    def seal(self, snapshot: bytes) -> str:
        return self._cipher.encrypt(snapshot).decode()

    def unseal(self, token: str) -> bytes:
        try:
            return self._cipher.decrypt(token.encode())
        except (InvalidToken, UnicodeEncodeError):
            sentence = "This game cannot go on: its token is damaged, or the server's key changed."
            raise DurakError("game_gone", sentence) from None


def _fernet(key: str) -> Fernet:
    """Hashed, so that a key may be any text."""
    digest = hashlib.sha256(key.encode(errors="surrogateescape")).digest()
    return Fernet(base64.urlsafe_b64encode(digest))
