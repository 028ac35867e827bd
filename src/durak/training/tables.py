"""Teaching the general networks, which serve every table."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..engine.general import weights
from ..engine.kernel.general.evaluation import GENERAL
from ..workers import Pool
from .checkpoints import Checkpoint, Progress
from .examples import Examples
from .rounds import Pupils, Schedule, teach
from .table_examples import Job, play_examples

# The weights of every so many rounds are kept, so many at a time, to play some seats.
ROUNDS_BETWEEN_VERSIONS, OLDER_VERSIONS = 40, 6


@dataclass(frozen=True)
class Plan(Schedule):
    rounds: int = 800
    jobs: int = 3
    file_name = weights.FILE_NAME


def train(plan: Plan, folder: Path, pool: Pool) -> Iterator[Progress]:
    older: deque[dict[str, Any]] = deque(maxlen=OLDER_VERSIONS)

    def self_play(number: int, layers: dict[str, Any]) -> list[Examples]:
        """Every third job is played with transfer."""
        if not older or number % ROUNDS_BETWEEN_VERSIONS == 0:
            older.append(layers)
        rival = older[number % len(older)]
        jobs = [
            Job(layers, rival, job % 3 == 1, plan.positions, (plan.seed, number, job))
            for job in range(plan.jobs)
        ]
        return list(pool.map(play_examples, jobs))

    checkpoint = Checkpoint(folder / "tables-checkpoint.npz")
    pupils = Pupils(GENERAL, weights.load, folder / plan.file_name, checkpoint, self_play)
    return teach(pupils, plan, pool)
