"""What can go wrong with an entrant."""

import re
from typing import Literal

from ..records import printable

Fault = Literal["raised", "illegal", "timed_out", "died"]


class EntrantError(ValueError):
    """An entrant cannot be found or cannot play. `details` are lines for its author."""

    def __init__(self, message: str, details: str | None = None) -> None:
        super().__init__(message)
        self.details = details


class FaultError(Exception):
    """A player gave no legal move. The message follows its name, as in "raised KeyError"."""

    def __init__(self, fault: Fault, message: str, traceback: str | None = None) -> None:
        super().__init__(message)
        self.fault, self.traceback = fault, traceback


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def printable_lines(text: str) -> str:
    """A traceback for a terminal: it keeps its layout, and loses what would steer the terminal."""
    return re.sub(r"[^ \n]+", lambda word: printable(word[0]), text).rstrip()
