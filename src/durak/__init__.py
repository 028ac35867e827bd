"""Durak: the rules, the computer's levels, the engine and the coach.

The names in `__all__` are the public library. Importing it loads no Numba, NumPy or web code.
"""

from .coach import review
from .engine import analyse
from .game import Game
from .players import Player, player
from .records import RecordError
from .rules import (
    Card,
    DurakError,
    IllegalMoveError,
    Move,
    NotationError,
    Outcome,
    Rules,
    View,
)
from .situations import situation

__all__ = [
    "Card",
    "DurakError",
    "Game",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Outcome",
    "Player",
    "RecordError",
    "Rules",
    "View",
    "analyse",
    "player",
    "review",
    "situation",
]
