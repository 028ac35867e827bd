"""Scoring a position by letting the policy play on from it."""

import numpy as np

from .choices import advance
from .compiler import entry, inner
from .intrinsics import copy, scratch, word
from .network import Networks, expected_score, rate_moves
from .position import MAX_MOVES, Array, Position, is_open, is_over, play_until_refill, refill
from .solver import UNKNOWN, Solver, solve_from

# Beyond this a playout is going round in circles.
MAX_DECISIONS = 150


@entry
def judge_all(
    networks: Networks, positions: Array, nodes: int, solver: Solver, memory: Array, scores: Array
) -> None:
    """Seat 0's scores with both hands open: the solver's within so many nodes, or the critic's."""
    moves = scratch(MAX_MOVES, np.int64)
    for i in range(len(positions)):
        p = copy(positions[i])
        advance(p, moves)
        scores[i] = expected_score(networks, p, word(0))
        if nodes and is_open(p):
            solver.nodes = nodes
            exact = solve_from(solver, memory, p, word(0), scores[i])
            scores[i] = scores[i] if exact == UNKNOWN else exact


@inner
def follow_policy(networks: Networks, p: Position, refills: int) -> int:
    """Play on to the endgame, or to the bout's end after so many refills; returns the work."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    work = 0
    while True:
        n = advance(p, moves)
        if is_over(p) or is_open(p) or (p.refill and not refills) or work == MAX_DECISIONS:
            return work
        if p.refill:
            refills -= 1
            refill(p)
        else:
            play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
            work += 1
