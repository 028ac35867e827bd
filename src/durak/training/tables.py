"""Learning the general search's playout policy by self-play. It needs only NumPy and the kernel."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..engine import weights as networks
from ..engine.general import weights
from ..engine.kernel.compile.primitives import WIDTH
from ..engine.kernel.networks.general_features import ROWS
from ..engine.kernel.networks.general_policy import STEP, Policy
from ..engine.kernel.training.general import SETUP, self_play
from ..rules import SWITCHES
from ..workers import Pool
from .checkpoints import Checkpoint, Progress

WARM_UP_STEPS = 20
# The spread of the first weights, in points of score.
FIRST_SPREAD = 0.0003
# Adam's usual decays, and a pull towards zero that keeps rare features from fitting noise.
MOMENTUM_DECAY, SQUARES_DECAY, WEIGHT_DECAY = 0.9, 0.995, 5.0
# Seats, pack and teams, and how often each is dealt. The tables that people choose come oftenest.
TABLES = {
    (2, 52, False): 2,
    (3, 24, False): 1,
    (3, 32, False): 1,
    (3, 36, False): 6,
    (3, 52, False): 1,
    (4, 24, False): 1,
    (4, 32, False): 1,
    (4, 36, False): 4,
    (4, 52, False): 1,
    (4, 24, True): 0.5,
    (4, 32, True): 0.5,
    (4, 36, True): 3,
    (4, 52, True): 0.5,
    (5, 32, False): 0.5,
    (5, 36, False): 2,
    (5, 52, False): 0.5,
    (6, 36, False): 2,
    (6, 52, False): 0.5,
    (6, 36, True): 1,
    (6, 52, True): 0.5,
}
# Each house rule but transfer and teams is on in this share of the games.
RULE_SHARE = 0.12


@dataclass(frozen=True)
class Plan:
    """A round is `steps` steps of Adam. Each step learns from `jobs` batches of `games` games."""

    rounds: int = 300
    rate: float = 0.00012
    seed: int = 0
    steps: int = 10
    jobs: int = 3
    games: int = 40
    file_name = weights.FILE_NAME

    def rate_at(self, step: int) -> float:
        """A short climb, then a straight line down towards zero."""
        climb = min((step + 1) / WARM_UP_STEPS, 1)
        return self.rate * climb * (1 - step / (self.rounds * self.steps))


class Learner(NamedTuple):
    """Each array has the policy's shape. The weights are in points of score."""

    weights: Any
    momentum: Any
    squares: Any


class Job(NamedTuple):
    policy: Policy
    transfer: bool
    games: int
    seed: tuple[int, ...]


def train(plan: Plan, folder: Path, pool: Pool) -> Iterator[Progress]:
    """Train in `folder`, resuming its checkpoint if it has one."""
    checkpoint = Checkpoint(folder / "tables-checkpoint.npz")
    learner, done, games = _new_learner(plan.seed), 0, 0
    if checkpoint.path.exists():
        arrays, done, games = checkpoint.load(len(learner))
        learner = Learner(*arrays)
    for number in range(done, plan.rounds):
        losses = []
        for step in range(number * plan.steps, (number + 1) * plan.steps):
            gradient, loss = _gradient(plan, step, learner, pool)
            learner = _descend(learner, gradient, step, plan.rate_at(step))
            losses.append(loss)
        games += plan.steps * plan.jobs * plan.games
        if number + 1 == plan.rounds or checkpoint.is_due():
            checkpoint.save(learner, number + 1, games)
            weights.save(export(learner), folder / plan.file_name)
        yield Progress(number + 1, games, {"policy": float(np.mean(losses))})


def export(learner: Learner) -> Policy:
    return np.rint(learner.weights / STEP).astype(np.int16)


def play_games(job: Job) -> tuple[Any, int, float]:
    """The loss's gradient, the number of decisions, and the loss."""
    rng = np.random.default_rng(job.seed)
    shares = np.array(list(TABLES.values()))
    seats, packs, teams = rng.choice(list(TABLES), job.games, p=shares / shares.sum()).T
    tables = np.zeros(job.games, SETUP)
    for switch in SWITCHES:
        tables["blank"][switch] = rng.random(job.games) < RULE_SHARE
    tables["seats"], tables["pack"], tables["blank"]["teams"] = seats, packs, teams
    tables["blank"]["transfer"] = job.transfer
    slopes = np.zeros(job.policy.shape, np.float32)
    players = networks.shipped(job.transfer), weights.aligned(job.policy)
    return slopes, *self_play(*players, tables, rng.integers(1 << 62, size=1), slopes)


def _new_learner(seed: int) -> Learner:
    start = np.random.default_rng(seed).normal(0, FIRST_SPREAD, (ROWS, WIDTH)).astype(np.float32)
    return Learner(start, np.zeros_like(start), np.zeros_like(start))


def _gradient(plan: Plan, step: int, learner: Learner, pool: Pool) -> tuple[Any, float]:
    """Every third batch is played with transfer."""
    policy = export(learner)
    jobs = [Job(policy, n % 3 == 1, plan.games, (plan.seed, step, n)) for n in range(plan.jobs)]
    slopes, decisions, loss = map(sum, zip(*pool.map(play_games, jobs), strict=True))
    return slopes / decisions, loss / decisions


def _descend(learner: Learner, gradient: Any, step: int, rate: float) -> Learner:
    momentum = MOMENTUM_DECAY * learner.momentum + (1 - MOMENTUM_DECAY) * gradient
    squares = SQUARES_DECAY * learner.squares + (1 - SQUARES_DECAY) * gradient**2
    size = np.sqrt(squares / (1 - SQUARES_DECAY ** (step + 1)))
    # Adding the mean size keeps a rare row from leaping at its first few examples.
    direction = momentum / (size + 0.5 * size.mean())
    moved = learner.weights - rate * (direction + WEIGHT_DECAY * learner.weights)
    return Learner(moved, momentum, squares)
