"""Seals a sitting for the browser to carry. It is encrypted: a signature would show the deck."""

import base64
import hashlib
from collections.abc import Iterable

from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from durak.web import snapshot
from durak.web.errors import ApiError
from durak.web.sitting import Sitting


class Tokens:
    def __init__(self, keys: Iterable[str]) -> None:
        self._cipher = MultiFernet([_fernet(key) for key in keys])

    def seal(self, sitting: Sitting) -> str:
        return self._cipher.encrypt(snapshot.dump(sitting)).decode()

    def open(self, token: str) -> Sitting:
        try:
            plain = self._cipher.decrypt(token.encode())
        except InvalidToken:
            sentence = "This game cannot go on: its token is damaged, or the server's key changed."
            raise ApiError(410, "game_gone", sentence) from None
        return snapshot.load(plain)


def _fernet(key: str) -> Fernet:
    """Hashed, so that a key may be any text."""
    digest = hashlib.sha256(key.encode(errors="surrogateescape")).digest()
    return Fernet(base64.urlsafe_b64encode(digest))
