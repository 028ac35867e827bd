"""Scores with both hands on the table. For judging luck after a game, and never for play."""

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
    if not states:
        return []
    positions = np.array([encode_state(state) for state in states], POSITION)
    scores = np.empty(len(states))
    networks = shipped(states[0].rules.transfer)
    score_open(networks, positions, SOLVER_NODES, *new_solver(MEMORY_WORDS), scores)
    return [
        score if state.outcome is None else state.outcome.score(0)
        for state, score in zip(states, scores.tolist(), strict=True)
    ]
