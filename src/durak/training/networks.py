"""Teaching the head-to-head networks."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..engine import weights
from ..engine.kernel.networks.evaluation import NETWORKS
from ..workers import Pool
from .checkpoints import Checkpoint, CheckpointError, Progress
from .examples import Examples, Job, play_examples
from .rounds import Pupils, Schedule, teach


@dataclass(frozen=True)
class Plan(Schedule):
    """Each of the `stages` has a round's jobs to itself."""

    transfer: bool = False
    stages: tuple[str, ...] = weights.STAGES

    @property
    def file_name(self) -> str:
        return weights.file_name(self.transfer)


def train(plan: Plan, folder: Path, pool: Pool) -> Iterator[Progress]:
    def self_play(number: int, layers: dict[str, Any]) -> list[Examples]:
        jobs = [
            Job(layers, plan.transfer, stage, plan.positions, (plan.seed, number, job))
            for job, stage in enumerate(plan.stages * plan.jobs)
        ]
        return list(pool.map(play_examples, jobs))

    checkpoint = Checkpoint(folder / "checkpoint.npz")
    if checkpoint.path.exists() and (folder / weights.file_name(not plan.transfer)).exists():
        raise CheckpointError(f"{folder} holds a run of the other game: choose a new folder.")
    pupils = Pupils(NETWORKS, weights.load, folder / plan.file_name, checkpoint, self_play)
    return teach(pupils, plan, pool)
