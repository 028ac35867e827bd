"""A bot's process, from the outside.

In a process of its own, a bot is sent nothing but views, cannot write among the figures, and can
be stopped whatever it is doing.
"""

import itertools
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from ..child import Child, ChildLostError
from ..rules import View
from . import bot_files, bot_main
from .answers import Answer
from .errors import EntrantError, Fault, FaultError

T = TypeVar("T")

# Where moves have a limit, importing has this one, unless that is the longer.
IMPORT_SECONDS = 60
# Making a player, or warming up, may take this much longer than a move.
EXTRA_SECONDS = 5


def names_a_bot(name: str) -> bool:
    module, _, class_name = name.partition(":")
    return bool(module and class_name)


class BotProcess(Child):
    """A bot that fails raises FaultError. After a timeout or a death, `running` is false."""

    def __init__(self, name: str, folder: Path, move_time: float | None = None) -> None:
        module, _, class_name = name.partition(":")
        if module.endswith(".py") or "/" in module or "\\" in module:
            meant = f"{Path(module).stem}:{class_name}"
            raise EntrantError(f"Name the module and not its file, from its folder: {meant}.")
        self.name, self._folder, self._move_time = name, folder, move_time or math.inf
        self._loaded = False
        # For breakpoint().
        super().__init__(keyboard=True)

    def load(self) -> None:
        """Import the bot, unless that is done. Raises EntrantError if it cannot be."""
        if self._loaded:
            return
        seconds = max(IMPORT_SECONDS, self._move_time)
        try:
            self._run(partial(bot_main.load, self.name, self._folder), seconds)
        except FaultError as error:
            raise EntrantError(f"Cannot import {self.name}: it {error}", error.traceback) from error
        except EntrantError:
            self.stop()
            raise
        self._loaded = True

    def sit(self, seat: int, seed: int) -> None:
        """Make a new player for this seat."""
        self._run(partial(bot_main.sit, self.name, seat, seed), self._move_time + EXTRA_SECONDS)

    def ask(self, view: View, extra_seconds: float = 0) -> Answer:
        """The move is text, and may not be legal."""
        return self._run(partial(bot_main.choose, view), self._move_time + extra_seconds)

    def watch_files(self) -> None:
        self._run(bot_files.watch, IMPORT_SECONDS)

    def take_files(self) -> tuple[list[Path], list[Path]]:
        return self._run(partial(bot_files.take_files, self.name), IMPORT_SECONDS)

    def _run(self, job: Callable[[], T], seconds: float) -> T:
        try:
            return self.call(job, seconds)
        except ChildLostError as error:
            fault: Fault = "timed_out" if error.timed_out else "died"
            raise FaultError(fault, str(error), _own_stack(error.frames)) from error


def _own_stack(frames: list[str]) -> str | None:
    """Where it stopped, as far as that is in the bot's own code."""
    own = list(itertools.takewhile(lambda line: str(Path(__file__).parent) not in line, frames))
    return "".join(["Stopped at (most recent call last):\n", *reversed(own)]) if own else None
