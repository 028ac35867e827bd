"""Loops that only benchmarks and the differential test run."""

import numpy as np

from ..compiler import entry
from ..intrinsics import copy, scratch
from ..position import Array
from .policy import random_move
from .position import Position, is_over, legal_moves, play


@entry
def successors(p: Position, moves: Array, positions: Array) -> int:
    """Every legal move and the position that it leads to; returns how many."""
    n = legal_moves(p, moves)
    for i in range(n):
        positions[i] = p
        play(positions[i], moves[i])
    return n


@entry
def random_games(starts: Array, games: int, rng: Array) -> int:
    """Games of uniformly random moves, a card at a time, from each start; returns the moves."""
    played, own_rng = 0, scratch(1, np.int64)
    own_rng[0] = rng[0]
    for start in range(len(starts)):
        for _ in range(games):
            p = copy(starts[start])
            while not is_over(p):
                play(p, random_move(p, own_rng))
                played += 1
    rng[0] = own_rng[0]
    return played
