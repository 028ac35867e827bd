"""Teaching the policies and the critics, in rounds of self-play and learning."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import jax
import numpy as np

from ..engine import weights
from ..workers import Pool
from .checkpoints import UNREADABLE, Checkpoint, CheckpointError, Progress
from .examples import Examples, Job, play_examples
from .learner import Learner, export, learn, learner_from, new_learner, resume

WARM_UP_ROUNDS = 3


@dataclass(frozen=True)
class Plan:
    """A round is `jobs` batches of self-play for each stage, each of `positions` positions.

    The networks of any other stage stay as they began.
    """

    rounds: int = 2200
    rate: float = 0.002
    transfer: bool = False
    seed: int = 0
    start: Path | None = None
    stages: tuple[str, ...] = weights.STAGES
    jobs: int = 4
    positions: int = 25_000
    batch: int = 2048

    def rate_at(self, number: int) -> float:
        """A short climb, then a straight line down towards zero."""
        return self.rate * min((number + 1) / WARM_UP_ROUNDS, 1) * (1 - number / self.rounds)

    @property
    def file_name(self) -> str:
        return weights.file_name(self.transfer)


def train(plan: Plan, folder: Path, pool: Pool) -> Iterator[Progress]:
    """Train in `folder`, resuming its checkpoint, or else from the weights at `plan.start`."""
    checkpoint = Checkpoint(folder / "checkpoint.npz")
    blank, rng = weights.by_name(weights.blank_networks()), np.random.default_rng(plan.seed)
    learners = {name: new_learner(network, rng) for name, network in blank.items()}
    done = games = 0
    if checkpoint.path.exists():
        if (folder / weights.file_name(not plan.transfer)).exists():
            raise CheckpointError(f"{folder} holds a run of the other game: choose a new folder.")
        learners, done, games = resume(checkpoint, learners)
    elif plan.start is not None:
        learners = _start_from(plan.start)

    for number in range(done, plan.rounds):
        examples = _self_play(plan, number, learners, pool)
        games += sum(part.games for part in examples)
        # The networks learn apart, and both JAX and the kernel let go of the interpreter's lock.
        with ThreadPoolExecutor(pool.threads) as threads:
            fits = {
                name: threads.submit(_fit, plan, number, name, learner, examples)
                for name, learner in learners.items()
                if name.split()[0] in plan.stages
            }
        learners |= {name: fit.result()[0] for name, fit in fits.items()}
        if number + 1 == plan.rounds or checkpoint.is_due():
            checkpoint.save(jax.tree.leaves(learners), number + 1, games)
            weights.save(export(learners), folder / plan.file_name)
        yield Progress(number + 1, games, {name: s.result()[1] for name, s in fits.items()})


def _self_play(plan: Plan, number: int, learners: dict[str, Learner], pool: Pool) -> list[Examples]:
    layers = weights.layers(export(learners))
    jobs = [
        Job(layers, plan.transfer, stage, plan.positions, (plan.seed, number, job))
        for job, stage in enumerate(plan.stages * plan.jobs)
    ]
    return list(pool.map(play_examples, jobs))


def _fit(
    plan: Plan, number: int, name: str, learner: Learner, parts: list[Examples]
) -> tuple[Learner, float]:
    """Each example is used once: a fresh one costs less than learning from it does."""
    examples = np.concatenate([part.by_network[name] for part in parts if name in part.by_network])
    order = np.random.default_rng((plan.seed, number)).permutation(len(examples))
    losses = []
    for batch in order[: len(order) - len(order) % plan.batch].reshape(-1, plan.batch):
        learner, loss = learn(learner, examples.take(batch), plan.rate_at(number))
        losses.append(loss)
    return learner, float(np.mean(losses))


def _start_from(path: Path) -> dict[str, Learner]:
    try:
        networks = weights.load(path)
    except UNREADABLE as error:
        raise CheckpointError(f"{path} is not a file of this version's weights.") from error
    return {name: learner_from(network) for name, network in weights.by_name(networks).items()}
