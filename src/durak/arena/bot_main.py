"""The jobs that a bot's process runs.

What they return or raise holds none of the bot's own types, so reading it runs none of its code.
"""

import importlib
import sys
from pathlib import Path
from typing import Any

from ..rules import Move, View, quote
from .answers import Answer, ask
from .errors import EntrantError, FaultError, describe, own_traceback

# The object that was last made of the bot's class for each seat.
_seated: dict[int, Any] = {}


def load(name: str, folder: Path) -> None:
    sys.argv = [name]
    sys.path[:0] = dict.fromkeys([str(folder), str(Path.cwd())])
    _find(name)


def sit(name: str, seat: int, seed: int) -> None:
    try:
        _seated[seat] = _find(name)(seed=seed)
    except BaseException as error:
        raise FaultError.of(error) from None


def choose(view: View) -> Answer:
    try:
        answer = ask(_seated[view.seat], view)
        if isinstance(answer.move, Move | str):
            # Formatted afresh, since it may be of the bot's own kind of string.
            return answer._replace(move="".join(str(answer.move)))
        message = f"played illegally. {quote(repr(answer.move))} is not a move or its text."
    except BaseException as error:
        raise FaultError.of(error) from None
    raise FaultError("illegal", message)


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
