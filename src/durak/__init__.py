"""Durak: the rules, the computer's levels, the engine and the coach.

The names in `__all__` are the public library. Importing it loads no Numba, NumPy or web code.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .game import Game
from .records import RecordError
from .rules import (
    Card,
    Discarded,
    Drew,
    DurakError,
    Ended,
    IllegalMoveError,
    Move,
    NotationError,
    Outcome,
    PickedUp,
    Played,
    Rules,
    View,
    WentOut,
    beats,
    parse_card,
    parse_move,
)

if TYPE_CHECKING:
    from . import rl
    from .coach import daily_puzzle, hint, puzzle, review
    from .engine import analyse
    from .players import LADDER, Player, player
    from .situations import situation

# These load when they are first named, because in a browser every module is a wait.
_LATE = {
    "coach": ("daily_puzzle", "hint", "puzzle", "review"),
    "engine": ("analyse",),
    "players": ("LADDER", "Player", "player"),
    "rl": (),
    "situations": ("situation",),
}

__all__ = [
    "LADDER",
    "Card",
    "Discarded",
    "Drew",
    "DurakError",
    "Ended",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "PickedUp",
    "Played",
    "Player",
    "RecordError",
    "Rules",
    "View",
    "WentOut",
    "analyse",
    "beats",
    "daily_puzzle",
    "hint",
    "parse_card",
    "parse_move",
    "player",
    "puzzle",
    "review",
    "rl",
    "situation",
]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


def __getattr__(name: str) -> object:
    for package, names in _LATE.items():
        if name == package or name in names:
            module = import_module(f".{package}", __name__)
            return globals().setdefault(name, module if name == package else getattr(module, name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
