"""Head-to-head scores with both hands on the table."""

from collections.abc import Sequence

import numpy as np

from ..rules import State
from .encoding import encode_state
from .endgames import new_solver
from .kernel.rules.position import POSITION
from .kernel.solver.open_scores import score_open
from .weights import shipped

SOLVER_NODES = 100_000
MEMORY_WORDS = 1 << 17


def open_scores(states: Sequence[State]) -> list[float]:
    """Seat 0's."""
    positions = np.array([encode_state(state) for state in states], POSITION)
    scores = np.empty(len(states))
    networks = shipped(states[0].rules.transfer)
    score_open(networks, positions, SOLVER_NODES, *new_solver(MEMORY_WORDS), scores)
    listed: list[float] = scores.tolist()
    return listed
