"""Durak: the rules, the computer's levels, the engine and the coach.

The names in `__all__` are the public library. Importing it loads no Numba, NumPy or web code.
"""

from . import rl
from .coach import daily_puzzle, hint, puzzle, review
from .engine import analyse
from .game import Game
from .players import Player, player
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
    parse_card,
    parse_move,
)
from .situations import situation

__all__ = [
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
