"""Scoring positions by playing on from them."""

import numpy as np

from .choices import advance, can_cover, choices
from .compiler import entry, inline, inner
from .intrinsics import copy, scratch, word
from .network import Networks, expected_score, rate_moves
from .position import MAX_MOVES, Array, Position, is_open, is_over, play_until_refill, refill
from .rng import shuffle_into
from .solver import NODES_PER_EVALUATION, UNKNOWN, Solver, solve

# Beyond this a playout is going round in circles.
MAX_DECISIONS = 150


@entry
def play_out(
    networks: Networks,
    worlds: Array,
    moves: Array,
    seat: int,
    refills: int,
    nodes: int,
    rng: Array,
    solver: Solver,
    memory: Array,
    scores: Array,
) -> int:
    """Score each move in each world, with one shuffle of its deck for all; returns the work.

    The policy plays both sides, each from its own view, through so many refills or to the
    endgame. The critic judges where that ends, unless the solver can within so many nodes.
    """
    work = 0
    for w in range(len(worlds)):
        world = copy(worlds[w])
        shuffle_into(world.deck & ~world.known, world.deck_order, 1, rng)
        for m in range(len(moves)):
            p = copy(world)
            play_until_refill(p, moves[m])
            if moves[m] & world.open:
                work += _cover_the_rest(networks, p)
            work += follow_policy(networks, p, refills) + 1
            scores[w, m] = _judge(networks, p, seat, nodes, solver, memory)
            work += (nodes - solver.nodes) // NODES_PER_EVALUATION
    return work


@entry
def judge_all(
    networks: Networks, positions: Array, nodes: int, solver: Solver, memory: Array, scores: Array
) -> None:
    """Seat 0's score in each position, with both hands open."""
    moves = scratch(MAX_MOVES, np.int64)
    for i in range(len(positions)):
        p = copy(positions[i])
        advance(p, moves)
        scores[i] = _judge(networks, p, word(0), nodes, solver, memory)


@inline
def _cover_the_rest(networks: Networks, p: Position) -> int:
    """Go on with a defence once begun. Otherwise any card would score as Take does, by taking."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    work = 0
    while p.open and can_cover(p.defenders, p.open):
        n = word(0)
        for move in moves[: choices(p, moves)]:
            if move and can_cover(p.defenders & ~move, p.open & ~move):
                moves[n] = move
                n += 1
        play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
        work += 1
    return work


@inline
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
def _judge(
    networks: Networks, p: Position, seat: int, nodes: int, solver: Solver, memory: Array
) -> float:
    solver.nodes = nodes
    score = solve(networks, solver, memory, p, seat) if is_open(p) else UNKNOWN
    return expected_score(networks, p, seat) if score == UNKNOWN else score
