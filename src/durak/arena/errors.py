"""What can go wrong with an entrant."""

import importlib
import re
from pathlib import Path
from traceback import TracebackException
from typing import Literal, Self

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
        super().__init__(fault, message, traceback)
        self.fault, self.message, self.traceback = fault, message, traceback

    def __str__(self) -> str:
        return self.message

    @classmethod
    def of(cls, error: BaseException) -> Self:
        return cls("raised", f"raised {describe(error)}", own_traceback(error))


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def own_traceback(error: BaseException) -> str:
    """Without the frames that led to the player's code."""
    shown = TracebackException.from_exception(error)
    ours = (str(Path(__file__).parent), importlib.__file__, "<frozen importlib")
    shown.stack[:] = [frame for frame in shown.stack if not frame.filename.startswith(ours)]
    return "".join(shown.format())


def printable_lines(text: str) -> str:
    """A traceback for a terminal: it keeps its layout, and loses what would steer the terminal."""
    return re.sub(r"[^ \n]+", lambda word: printable(word[0]), text).rstrip()
