"""Scoring a position by letting the policy play on from it."""

import numpy as np

from .choices import advance
from .compiler import entry, inner
from .intrinsics import copy, scratch, word
from .network import Networks, expected_score, rate_moves
from .position import MAX_MOVES, Array, Position, is_open, is_over, play_until_refill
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
def finish_bout(networks: Networks, p: Position) -> None:
    """Let the policy play on to the next refill that is a matter of luck, or to the endgame."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    n = advance(p, moves)
    for _ in range(MAX_DECISIONS):
        if is_over(p) or is_open(p) or p.refill:
            break
        play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
        n = advance(p, moves)
