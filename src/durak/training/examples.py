"""Self-play as jobs for a pool. Workers need the kernel, but not JAX."""

from typing import Any, NamedTuple

import numpy as np

from ..engine.encoding import blank_position
from ..engine.endgames import new_solver
from ..engine.kernel.solver.lookahead import LINE_NODE, TREE_SIZE
from ..engine.kernel.training.endgames import study_endgames
from ..engine.kernel.training.examples import CRITIC_EXAMPLE, POLICY_EXAMPLE
from ..engine.kernel.training.selfplay import self_play
from ..engine.weights import STAGES, from_layers
from ..rules import Rules

MEMORY_WORDS = 1 << 17


class Job(NamedTuple):
    layers: dict[str, Any]
    transfer: bool
    stage: str
    positions: int
    seed: tuple[int, ...]


class Examples(NamedTuple):
    by_network: dict[str, Any]
    games: int


def play_examples(job: Job) -> Examples:
    start = (
        from_layers(job.layers),
        blank_position(Rules(transfer=job.transfer)),
        np.random.default_rng(job.seed).integers(1 << 62, size=1),
    )
    critic = np.zeros(job.positions, CRITIC_EXAMPLE)
    if job.stage == "endgame":
        tree = np.empty(TREE_SIZE, LINE_NODE)
        games = study_endgames(*start, *new_solver(MEMORY_WORDS), tree, critic)
        return Examples({"endgame critic": critic}, games)
    policy = np.zeros(job.positions, POLICY_EXAMPLE)
    filled, games = self_play(*start, STAGES.index(job.stage), critic, policy)
    return Examples({f"{job.stage} critic": critic[:filled], f"{job.stage} policy": policy}, games)
