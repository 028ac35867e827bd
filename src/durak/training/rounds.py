"""Teaching policies and critics, in rounds of self-play and learning."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np

from ..engine import weights
from ..workers import Pool
from .checkpoints import UNREADABLE, Checkpoint, CheckpointError, Progress
from .examples import Examples
from .learner import Learner, export, learn, learner_from, new_learner, resume

WARM_UP_ROUNDS = 3


@dataclass(frozen=True)
class Schedule:
    """A round is `jobs` batches of self-play, each of `positions` positions.

    An example costs more to make than to learn from, so it serves in several rounds: its `uses`.
    """

    rounds: int = 2200
    rate: float = 0.002
    seed: int = 0
    start: Path | None = None
    jobs: int = 4
    positions: int = 25_000
    batch: int = 2048
    uses: int = 3

    def rate_at(self, number: int) -> float:
        """A short climb, then a straight line down towards zero."""
        return self.rate * min((number + 1) / WARM_UP_ROUNDS, 1) * (1 - number / self.rounds)


class Pupils(NamedTuple):
    """The networks to teach: their kind of record, their files, and how to get a round's examples.

    A network that is given no examples stays as it began.
    """

    kind: Any
    load: Callable[[Path], Any]
    path: Path
    checkpoint: Checkpoint
    self_play: Callable[[int, dict[str, Any]], list[Examples]]


def teach(pupils: Pupils, plan: Schedule, pool: Pool) -> Iterator[Progress]:
    """Resume the checkpoint, or else begin from the weights at `plan.start`, or from nothing."""
    checkpoint, rng = pupils.checkpoint, np.random.default_rng(plan.seed)
    blank = weights.by_name(weights.blank_networks(pupils.kind))
    learners = {name: new_learner(network, rng) for name, network in blank.items()}
    recent: deque[list[Examples]] = deque(maxlen=plan.uses)
    done = games = 0
    if checkpoint.path.exists():
        learners, done, games = resume(checkpoint, learners)
    elif plan.start is not None:
        learners = _start_from(plan.start, pupils.load)

    for number in range(done, plan.rounds):
        recent.append(pupils.self_play(number, weights.layers(export(learners, pupils.kind))))
        games += sum(part.games for part in recent[-1])
        examples = [part for parts in recent for part in parts]
        # The networks learn apart, and both JAX and the kernel let go of the interpreter's lock.
        with ThreadPoolExecutor(pool.threads) as threads:
            fits = {
                name: threads.submit(_fit, plan, number, name, learner, examples)
                for name, learner in learners.items()
                if any(name in part.by_network for part in examples)
            }
        learners |= {name: fit.result()[0] for name, fit in fits.items()}
        if number + 1 == plan.rounds or checkpoint.is_due():
            checkpoint.save(jax.tree.leaves(learners), number + 1, games)
            weights.save(export(learners, pupils.kind), pupils.path)
        yield Progress(number + 1, games, {name: s.result()[1] for name, s in fits.items()})


def _fit(
    plan: Schedule, number: int, name: str, learner: Learner, parts: list[Examples]
) -> tuple[Learner, float]:
    examples = np.concatenate([part.by_network[name] for part in parts if name in part.by_network])
    order = np.random.default_rng((plan.seed, number)).permutation(len(examples))
    batches, losses = max(round(len(order) / plan.batch), 1), []
    for batch in np.resize(order, (batches, plan.batch)):
        learner, loss = learn(learner, examples.take(batch), plan.rate_at(number))
        losses.append(loss)
    return learner, float(np.mean(losses))


def _start_from(path: Path, load: Callable[[Path], Any]) -> dict[str, Learner]:
    try:
        networks = load(path)
    except UNREADABLE as error:
        raise CheckpointError(f"{path} is not a file of this version's weights.") from error
    return {name: learner_from(network) for name, network in weights.by_name(networks).items()}
