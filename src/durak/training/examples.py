"""Self-play as jobs for a pool. Workers need the kernel, but not JAX."""

from typing import Any, NamedTuple

import numpy as np

from ..engine.endgames import new_solver
from ..engine.kernel.position import POSITION
from ..engine.kernel.selfplay import CRITIC_EXAMPLE, POLICY_EXAMPLE, self_play
from ..engine.weights import from_layers

MEMORY_WORDS = 1 << 17


class Job(NamedTuple):
    layers: dict[str, Any]
    transfer: bool
    positions: int
    trace_decay: float
    seed: tuple[int, ...]


class Examples(NamedTuple):
    critic: Any
    policy: Any
    games: int


def play_examples(job: Job) -> Examples:
    rng = np.random.default_rng(job.seed)
    position = np.zeros(1, POSITION)[0]
    position["transfer"] = job.transfer
    critic, policy = (
        np.zeros(job.positions, CRITIC_EXAMPLE),
        np.zeros(job.positions, POLICY_EXAMPLE),
    )
    for_critic, for_policy, games = self_play(
        from_layers(job.layers),
        position,
        rng.integers(1 << 62, size=1),
        *new_solver(MEMORY_WORDS),
        job.trace_decay,
        critic,
        policy,
    )
    return Examples(critic[:for_critic], policy[:for_policy], games)
