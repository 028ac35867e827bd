"""Scoring head-to-head positions with both hands open."""

import numpy as np

from ..compile.arguments import Floats, Words
from ..compile.decorators import entry
from ..compile.primitives import copy, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..rules.choices import advance
from ..rules.moves import MAX_MOVES
from ..rules.position import Positions, is_open
from .depth_first import UNKNOWN, Solver, solve_from


@entry
def score_open(
    networks: Networks,
    positions: Positions,
    nodes: int,
    solver: Solver,
    memory: Words,
    scores: Floats,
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
