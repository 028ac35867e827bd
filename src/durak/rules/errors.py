"""What goes wrong, as a stable code, its details and a sentence."""

from collections.abc import Iterable
from typing import Any


class DurakError(ValueError):
    """Bad input. `str(error)` is an English sentence; `code` and `details` are for programs."""

    def __init__(self, code: str, message: str, details: dict[str, Any] | None = None) -> None:
        super().__init__(code, message, details)
        self.code = code
        self.message = message
        self.details = details or {}

    def __str__(self) -> str:
        return self.message


class NotationError(DurakError):
    """Text that is not a card, a move, a deal or a position."""


class IllegalMoveError(DurakError):
    """A readable move that the rules refuse."""


def one_of(choices: Iterable[object]) -> str:
    """Two or more, as in "24, 36 or 52"."""
    *first, last = map(str, choices)
    return f"{', '.join(first)} or {last}"


def quote(text: str) -> str:
    """User text made short and harmless for a message: control characters are escaped."""
    return repr(text if len(text) <= 40 else text[:39] + "…")
