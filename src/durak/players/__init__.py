"""The computer's levels. Each is given only a View."""

from collections.abc import Callable
from functools import partial

from ..rules import DurakError, quote
from .habit import HabitPlayer
from .ladder import LADDER, SETTINGS, Level
from .protocol import Player
from .random_player import RandomPlayer
from .searching import SearchingPlayer

__all__ = ["LADDER", "PLAYERS", "SEARCHING", "Level", "Player", "player"]

# The levels that load the kernel, and so must be kept off a server's event loop.
SEARCHING = frozenset(level for level in LADDER if "budget" in SETTINGS[level])
PLAYERS: dict[str, Callable[[int | None], Player]] = {"random": RandomPlayer} | {
    level: partial(SearchingPlayer if level in SEARCHING else HabitPlayer, **SETTINGS[level])
    for level in LADDER
}


def player(level: str, seed: int | None = None) -> Player:
    if level not in PLAYERS:
        message = f"There is no level {quote(str(level))}: choose from {', '.join(PLAYERS)}."
        raise DurakError("unknown_level", message)
    return PLAYERS[level](seed)
