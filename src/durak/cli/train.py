"""`durak train`."""

from enum import StrEnum
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from .terminal import fail, progress

REPORT_EVERY = 10


class Subject(StrEnum):
    """Each is a module of `training`, with a `Plan` and a `train`."""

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
    if not (find_spec("jax") and find_spec("optax")):
        fail("Training needs JAX and Optax: install Durak's `train` extra.")
    if learn is not Subject.NETWORKS and (transfer or stage):
        fail(f"--transfer and --stage are for the networks, and not for the {learn}.")
    if learn is Subject.BELIEFS and start:
        fail("--start is for the networks and the tables, and not for the beliefs.")
    from ..training.checkpoints import CheckpointError
    from ..workers import PoolError, open_pool

    trainer = import_module(f"..training.{learn}", __package__)
    given = {
        "rounds": rounds,
        "rate": rate,
        "seed": seed,
        "transfer": transfer or None,
        "start": start,
        "stages": stage and (stage.value,),
    }
    plan = trainer.Plan(**{name: value for name, value in given.items() if value is not None})
    # The beliefs' games are too quick to be worth sending out.
    where = (1, None) if learn is Subject.BELIEFS else (workers, scheduler)
    try:
        with open_pool(*where) as pool, progress("Rounds") as show:
            for done in trainer.train(plan, folder, pool):
                show(done.rounds, plan.rounds)
                if done.rounds % REPORT_EVERY == 0 or done.rounds == plan.rounds:
                    losses = ", ".join(f"{name} loss {x:.4f}" for name, x in done.losses.items())
                    typer.echo(f"Round {done.rounds}: {done.games:,} games, {losses}")
    except (OSError, PoolError, CheckpointError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail("Stopped. The same command resumes from the last checkpoint.")
    typer.echo(f"The weights are in {folder / plan.file_name}")
