"""Loops that only benchmarks and the differential test run."""

import numpy as np

from .compile.arguments import Words
from .compile.decorators import entry
from .compile.primitives import copy, scratch
from .networks.evaluation import Networks, rate_moves
from .rules.choices import advance, random_move
from .rules.dealing import deal_head_to_head
from .rules.moves import MAX_MOVES, legal_moves
from .rules.play import play, play_inline, play_until_refill, refill
from .rules.position import Position, Positions, is_over


@entry
def successors(p: Position, moves: Words, positions: Positions) -> int:
    """Every legal move and the position that it leads to; returns how many."""
    n = legal_moves(p, moves)
    for i in range(n):
        positions[i] = p
        play(positions[i], moves[i])
    return n


@entry
def random_games(starts: Positions, games: int, rng: Words) -> int:
    """Games of uniformly random moves, a card at a time, from each start; returns the moves."""
    played, own_rng = 0, scratch(1, np.int64)
    own_rng[0] = rng[0]
    for start in range(len(starts)):
        for _ in range(games):
            p = copy(starts[start])
            while not is_over(p):
                play_inline(p, random_move(p, own_rng))
                played += 1
    rng[0] = own_rng[0]
    return played


@entry
def policy_games(networks: Networks, p: Position, games: int, rng: Words) -> int:
    """Games of the policy against itself; returns how many times it was evaluated."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    evaluations = 0
    for _ in range(games):
        deal_head_to_head(p, rng)
        while n := advance(p, moves) or p.refill:
            if p.refill:
                refill(p)
            else:
                play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
                evaluations += 1
    return evaluations
