"""`durak train`."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from .terminal import fail, progress

REPORT_EVERY = 10


def train(
    folder: Annotated[
        Path, typer.Argument(help="Where the checkpoint and the weights go. A run there resumes.")
    ] = Path("runs/durak"),
    rounds: Annotated[int, typer.Option(min=1, help="Rounds of 100,000 positions.")] = 2200,
    transfer: Annotated[bool, typer.Option("--transfer", help="Learn the transfer game.")] = False,
    start: Annotated[
        Path | None, typer.Option(help="Begin from this file of weights, not at random.")
    ] = None,
    rate: Annotated[float, typer.Option(min=0, help="The highest learning rate.")] = 0.002,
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
    from ..training import run
    from ..workers import PoolError, open_pool

    plan = run.Plan(rounds=rounds, transfer=transfer, seed=seed, rate=rate)
    try:
        with open_pool(workers, scheduler) as pool, progress("Rounds") as show:
            for done in run.train(plan, folder, pool, start):
                show(done.rounds, rounds)
                if done.rounds % REPORT_EVERY == 0 or done.rounds == rounds:
                    losses = ", ".join(f"{name} loss {x:.4f}" for name, x in done.losses.items())
                    typer.echo(f"Round {done.rounds}: {done.games:,} games, {losses}")
    except (OSError, PoolError, run.CheckpointError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        fail("Stopped. The same command resumes from the last checkpoint.")
    typer.echo(f"The weights are in {run.weights_path(plan, folder)}")
