"""Self-play at a mix of tables, as jobs for a pool."""

from typing import Any, NamedTuple

import numpy as np

from ..engine import weights
from ..engine.kernel.general.evaluation import GENERAL, STAGES
from ..engine.kernel.training.examples import CRITIC_EXAMPLE, POLICY_EXAMPLE
from ..engine.kernel.training.general import CRITIC, HABIT, NEWEST, OLDER, POLICY, SETUP, self_play
from ..rules import SWITCHES
from .examples import Examples

# Seats, pack and teams, and how often each is dealt. The tables that people choose come oftenest.
TABLES = {
    (2, 36, False): 2.5,
    (2, 52, False): 0.8,
    (3, 24, False): 0.5,
    (3, 32, False): 1,
    (3, 36, False): 6,
    (3, 52, False): 0.7,
    (4, 24, False): 0.5,
    (4, 32, False): 1,
    (4, 36, False): 5,
    (4, 52, False): 0.7,
    (4, 24, True): 0.5,
    (4, 32, True): 0.5,
    (4, 36, True): 5,
    (4, 52, True): 0.5,
    (5, 32, False): 0.5,
    (5, 36, False): 2,
    (5, 52, False): 0.5,
    (6, 36, False): 4.5,
    (6, 52, False): 0.5,
    (6, 36, True): 1,
    (6, 52, True): 0.5,
}
# Each house rule but transfer and teams is on in this share of the games.
RULE_SHARE = 0.15
# How often a seat is played by each.
PLAYERS = {NEWEST: 0.84, OLDER: 0.08, HABIT: 0.08}


class Job(NamedTuple):
    layers: dict[str, Any]
    older_layers: dict[str, Any]
    transfer: bool
    positions: int
    seed: tuple[int, ...]


def play_examples(job: Job) -> Examples:
    rng, filled = np.random.default_rng(job.seed), np.zeros((2, STAGES), np.int64)
    critic = np.zeros((STAGES, job.positions), CRITIC_EXAMPLE)
    policy = np.zeros((STAGES, job.positions), POLICY_EXAMPLE)
    games = self_play(
        weights.from_layers(job.layers, GENERAL),
        weights.from_layers(job.older_layers, GENERAL),
        weights.shipped(job.transfer),
        _setups(job, rng),
        rng.integers(1 << 62, size=1),
        critic,
        policy,
        filled,
    )
    by_network = {
        f"{weights.STAGES[stage]} {name}": examples[stage, : filled[kind, stage]]
        for name, kind, examples in (("critic", CRITIC, critic), ("policy", POLICY, policy))
        for stage in range(STAGES)
        if filled[kind, stage]
    }
    return Examples(by_network, games)


def _setups(job: Job, rng: np.random.Generator) -> Any:
    """More than the job is likely to need."""
    setups, shares = np.zeros(job.positions // 10 + 1, SETUP), np.array(list(TABLES.values()))
    seats, packs, teams = rng.choice(list(TABLES), len(setups), p=shares / shares.sum()).T
    for switch in SWITCHES:
        setups["blank"][switch] = rng.random(len(setups)) < RULE_SHARE
    setups["seats"], setups["pack"], setups["blank"]["teams"] = seats, packs, teams
    setups["blank"]["transfer"] = job.transfer
    setups["players"] = rng.choice(list(PLAYERS), setups["players"].shape, p=[*PLAYERS.values()])
    return setups
