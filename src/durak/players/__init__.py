"""The computer's levels. Each is given only a View."""

from collections.abc import Callable

from ..rules import DurakError, quote
from .beginner import BeginnerPlayer
from .club import ClubPlayer
from .protocol import Player
from .random_player import RandomPlayer
from .searching import ExpertPlayer, MasterPlayer

__all__ = ["PLAYERS", "SEARCHING", "Player", "player"]

PLAYERS: dict[str, Callable[[int | None], Player]] = {
    "random": RandomPlayer,
    "beginner": BeginnerPlayer,
    "club": ClubPlayer,
    "expert": ExpertPlayer,
    "master": MasterPlayer,
}
# The levels that load the kernel, and so must be kept off a server's event loop.
SEARCHING = frozenset({"expert", "master"})


def player(level: str, seed: int | None = None) -> Player:
    if level not in PLAYERS:
        message = f"There is no level {quote(str(level))}: choose from {', '.join(PLAYERS)}."
        raise DurakError("unknown_level", message)
    return PLAYERS[level](seed)
