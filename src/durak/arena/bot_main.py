"""A bot's process from the inside: requests come on standard input, and each gets one reply.

A reply is `(None, result)`, or the fault, its message and its traceback. It is made of built-in
types alone, so reading it runs none of the bot's code.
"""

import faulthandler
import importlib
import os
import pickle
import signal
import sys
from pathlib import Path
from typing import Any, BinaryIO

from ..rules import Move, View, quote
from .answers import ask
from .errors import EntrantError, FaultError, describe, own_traceback


class Players:
    """The bot's class, and the object that was last made of it for each seat."""

    def load(self, name: str, folder: str) -> None:
        sys.argv = [name]
        sys.path[:0] = dict.fromkeys([folder, str(Path.cwd())])
        self._class, self._seated = _find(name), dict[int, Any]()

    def sit(self, seat: int, seed: int) -> None:
        self._seated[seat] = self._class(seed=seed)

    def choose(self, view: View) -> tuple[str, int, float | None]:
        move, microseconds, chance = ask(self._seated[view.seat], view)
        if not isinstance(move, Move | str):
            message = f"played illegally. {quote(repr(move))} is not a move or its text."
            raise FaultError("illegal", message)
        # Formatted afresh, since it may be of the bot's own kind of string.
        return "".join(str(move)), microseconds, chance


def main(stacks: int | None, keyboard: int | None) -> None:
    requests, replies = _take_pipes(keyboard)
    faulthandler.enable(sys.stderr if stacks is None else stacks, all_threads=False)
    if stacks is not None:
        # This needs no turn of the interpreter, so it shows a bot that is stuck in C code too.
        faulthandler.register(signal.SIGTERM, stacks, all_threads=False, chain=True)
    players, unpickler = Players(), pickle.Unpickler(requests)
    while True:
        try:
            method, *arguments = unpickler.load()
        except EOFError:
            return
        pickle.dump(_reply(getattr(players, method), arguments), replies)
        replies.flush()
        # The sender remembers what it has sent for as long as it sends only views.
        if method != "choose":
            unpickler = pickle.Unpickler(requests)


def _take_pipes(keyboard: int | None) -> tuple[BinaryIO, BinaryIO]:
    """Whatever the bot or its own processes print goes to standard error, and not among replies."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY) if keyboard is None else keyboard, 0)
    os.dup2(2, 1)
    return requests, replies


def _reply(method: Any, arguments: list[Any]) -> tuple[Any, ...]:
    try:
        return None, method(*arguments)
    except EntrantError as error:
        return "raised", str(error), error.details
    except BaseException as error:
        failed = error if isinstance(error, FaultError) else FaultError.of(error)
        return failed.fault, str(failed), failed.traceback


def _find(name: str) -> Any:
    module_name, _, class_name = name.partition(":")
    try:
        module = importlib.import_module(module_name)
    except BaseException as error:
        missing = error.name if isinstance(error, ModuleNotFoundError) else None
        if f"{module_name}.".startswith(f"{missing}."):
            places = "in the current folder, installed or on PYTHONPATH"
            raise EntrantError(f"There is no module {module_name} {places}.") from error
        message = f"Cannot import {module_name}: {describe(error)}."
        raise EntrantError(message, own_traceback(error)) from error
    if (found := getattr(module, class_name, None)) is None:
        # Its file shows when another module has the same name.
        where = getattr(module, "__file__", None) or "built in"
        raise EntrantError(f"The module {module_name} ({where}) has no {class_name}.")
    if not callable(getattr(found, "choose", None)):
        raise EntrantError(f"{name} is not a player: it has no choose(view) method.")
    return found
