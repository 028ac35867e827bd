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
    from ..workers import Pool

REPORT_EVERY = 10


class Subject(StrEnum):
    NETWORKS = "networks"
    BELIEFS = "beliefs"
    TABLES = "tables"


class Stage(StrEnum):
    EARLY = "early"
    LATE = "late"
    ENDGAME = "endgame"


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
    stage: Annotated[
        Stage | None, typer.Option(help="Teach only this stage's networks.", show_default="all")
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
    if learn is not Subject.TABLES and not (find_spec("jax") and find_spec("optax")):
        fail("Training needs JAX and Optax: install Durak's `train` extra.")
    if learn is not Subject.NETWORKS and (transfer or start or stage):
        fail(f"--transfer, --start and --stage are for the networks, and not for the {learn}.")
    from ..training.checkpoints import CheckpointError
    from ..workers import PoolError, open_pool

    given = {"rounds": rounds, "rate": rate, "seed": seed, "stages": stage and (stage.value,)}
    settings: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    try:
        if learn is Subject.BELIEFS:
            _learn_beliefs(settings, folder)
            return
        with open_pool(workers, scheduler) as pool:
            if learn is Subject.TABLES:
                _learn_tables(settings, folder, pool)
            else:
                _learn_networks({**settings, "transfer": transfer}, folder, pool, start)
    except (OSError, PoolError, CheckpointError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail("Stopped. The same command resumes from the last checkpoint.")


def _learn_networks(
    settings: dict[str, Any], folder: Path, pool: "Pool", start: Path | None
) -> None:
    from ..training import run

    plan = run.Plan(**settings)
    _follow(run.train(plan, folder, pool, start), plan.rounds, run.weights_path(plan, folder))


def _learn_beliefs(settings: dict[str, Any], folder: Path) -> None:
    from ..training import beliefs

    plan = beliefs.Plan(**settings)
    _follow(beliefs.train(plan, folder), plan.rounds, beliefs.weights_path(folder))


def _learn_tables(settings: dict[str, Any], folder: Path, pool: "Pool") -> None:
    from ..training import tables

    plan = tables.Plan(**settings)
    _follow(tables.train(plan, folder, pool), plan.rounds, tables.weights_path(folder))


def _follow(training: Iterator["Progress"], rounds: int, weights: Path) -> None:
    with progress("Rounds") as show:
        for done in training:
            show(done.rounds, rounds)
            if done.rounds % REPORT_EVERY == 0 or done.rounds == rounds:
                losses = ", ".join(f"{name} loss {x:.4f}" for name, x in done.losses.items())
                typer.echo(f"Round {done.rounds}: {done.games:,} games, {losses}")
    typer.echo(f"The weights are in {weights}")
