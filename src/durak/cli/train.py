"""`durak train`."""

from collections.abc import Iterator
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .terminal import fail, progress

if TYPE_CHECKING:
    from ..training.checkpoints import Progress

REPORT_EVERY = 10


class Subject(StrEnum):
    NETWORKS = "networks"
    BELIEFS = "beliefs"


def train(
    folder: Annotated[
        Path, typer.Argument(help="Where the checkpoint and the weights go. A run there resumes.")
    ] = Path("runs/durak"),
    learn: Annotated[Subject, typer.Option(help="What to train.")] = Subject.NETWORKS,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="The length of the run.", show_default="as shipped")
    ] = None,
    transfer: Annotated[
        bool, typer.Option("--transfer", help="Learn the transfer game's networks.")
    ] = False,
    start: Annotated[
        Path | None, typer.Option(help="Begin the networks from this file of weights.")
    ] = None,
    rate: Annotated[
        float | None,
        typer.Option(min=0, help="The highest learning rate.", show_default="as shipped"),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="Seeds the weights and the deals.")] = 0,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes for self-play; one a core by default.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run self-play on this Dask cluster.")
    ] = None,
) -> None:
    """Learn the engine's networks by self-play."""
    if not (find_spec("jax") and find_spec("optax")):
        fail("Training needs JAX and Optax: install Durak's `train` extra.")
    if learn is not Subject.NETWORKS and (transfer or start):
        fail(f"--transfer and --start are for the networks. One run of {learn} serves both games.")
    from ..training import beliefs, run
    from ..training.checkpoints import CheckpointError
    from ..workers import PoolError, open_pool

    given = {"rounds": rounds, "rate": rate, "seed": seed}
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    try:
        if learn is Subject.BELIEFS:
            lessons = beliefs.Plan(**settings)
            _follow(beliefs.train(lessons, folder), lessons.rounds, beliefs.weights_path(folder))
            return
        with open_pool(workers, scheduler) as pool:
            plan = run.Plan(transfer=transfer, **settings)
            _follow(
                run.train(plan, folder, pool, start), plan.rounds, run.weights_path(plan, folder)
            )
    except (OSError, PoolError, CheckpointError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail("Stopped. The same command resumes from the last checkpoint.")


def _follow(training: Iterator["Progress"], rounds: int, weights: Path) -> None:
    with progress("Rounds") as show:
        for done in training:
            show(done.rounds, rounds)
            if done.rounds % REPORT_EVERY == 0 or done.rounds == rounds:
                losses = ", ".join(f"{name} loss {x:.4f}" for name, x in done.losses.items())
                typer.echo(f"Round {done.rounds}: {done.games:,} games, {losses}")
    typer.echo(f"The weights are in {weights}")
