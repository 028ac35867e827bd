"""Scoring a position by letting the policy play on from it."""

import numpy as np

from .choices import advance
from .compiler import entry, inner
from .intrinsics import copy, scratch, word
from .network import Networks, expected_score, rate_moves
from .position import MAX_MOVES, Array, Position, is_open, is_over, play_until_refill, refill
from .solver import UNKNOWN, Solver, solve

# Beyond this a playout is going round in circles.
MAX_DECISIONS = 150


@entry
def judge_all(
    networks: Networks, positions: Array, nodes: int, solver: Solver, memory: Array, scores: Array
) -> None:
    """Seat 0's score in each position, with both hands open."""
    moves = scratch(MAX_MOVES, np.int64)
    for i in range(len(positions)):
        p = copy(positions[i])
        advance(p, moves)
        scores[i] = judge(networks, p, word(0), nodes, solver, memory)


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


@inner
def judge(
    networks: Networks, p: Position, seat: int, nodes: int, solver: Solver, memory: Array
) -> float:
    """The solver's score if it can find one within so many nodes, and otherwise the critic's."""
    solver.nodes = nodes
    score = solve(networks, solver, memory, p, seat) if nodes and is_open(p) else UNKNOWN
    return expected_score(networks, p, seat) if score == UNKNOWN else score
