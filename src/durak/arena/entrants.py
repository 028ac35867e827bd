"""Players by name: a level, or anyone's `module:Class`."""

import importlib
from collections.abc import Callable
from functools import partial

from ..players import PLAYERS, Player, player


class EntrantError(ValueError):
    """The name is neither a level nor a class of player that can be imported."""


def entrant(name: str) -> Callable[..., Player]:
    """What makes this player when called with `seed=`."""
    if name in PLAYERS:
        return partial(player, name)
    module_name, _, class_name = name.partition(":")
    if not module_name or not class_name:
        raise EntrantError(f"No player {name!r}. Name {', '.join(PLAYERS)} or a module:Class.")
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        hint = " Is its folder on PYTHONPATH?" if isinstance(error, ModuleNotFoundError) else ""
        raise EntrantError(f"Cannot import {module_name}: {describe(error)}.{hint}") from error
    maker: Callable[..., Player] | None = getattr(module, class_name, None)
    if maker is None:
        raise EntrantError(f"The module {module_name} has no {class_name}.")
    if not callable(getattr(maker, "choose", None)):
        raise EntrantError(f"{name} is not a player: it has no choose(view) method.")
    return maker


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
