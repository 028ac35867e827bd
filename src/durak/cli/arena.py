"""`durak arena`: a match between two players."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import printable, write_rules
from ..rules import Rules
from .terminal import fail, progress, table

if TYPE_CHECKING:
    from ..arena.report import Report

FORFEITS_SHOWN = 3


def arena(
    a: Annotated[str, typer.Argument(help="A level, or a bot as module:Class.")],
    b: Annotated[str, typer.Argument(help="Its opponent.")],
    games: Annotated[int, typer.Option(min=1, help="Two a deal, so rounded up to even.")] = 200,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the players' seeds.")] = 0,
    transfer: Annotated[bool, typer.Option("--transfer", help="Play transfer Durak.")] = False,
    first_bout_five: Annotated[
        bool, typer.Option("--first-bout-five", help="Five attacks until the first discard.")
    ] = False,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="Stop once A is shown LOW or HIGH Elo stronger."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Local processes.", show_default="one a core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    journal: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Keep the games here, and resume from it.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play each deal from both seats, and say how A did against B."""
    from ..arena.entrants import entrant
    from ..arena.match import Match, Rotation
    from ..arena.report import report
    from ..arena.run import run_match
    from ..arena.stats import SequentialTest
    from ..workers import PoolError, open_pool

    match = Match(a, b, Rules(transfer=transfer, first_bout_five=first_bout_five), seed)
    deals = (games + 1) // 2
    rotations: list[Rotation] = []
    interrupted = False
    try:
        test = SequentialTest(*sprt) if sprt else None
        # What a bot prints must not land in the JSON.
        with redirect_stdout(sys.stderr):
            entrant(a)
            entrant(b)
            with open_pool(workers, scheduler) as pool, progress("Games") as show:
                show(0, 2 * deals)
                for rotation in run_match(match, deals, pool, test, journal):
                    rotations.append(rotation)
                    show(2 * len(rotations), 2 * deals)
    except (ValueError, PoolError, OSError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        interrupted = True
        typer.echo(f"Stopped after {2 * len(rotations)} games.", err=True)
    if rotations:
        figures = report(match, rotations, test)
        if as_json:
            typer.echo(json.dumps(asdict(figures), indent=2))
        else:
            _print(figures)
    if interrupted:
        raise typer.Exit(130)


def _print(figures: "Report") -> None:
    for forfeit in figures.forfeits[:FORFEITS_SHOWN]:
        typer.echo(
            printable(f"{forfeit.player} forfeits game {forfeit.game}: it {forfeit.message}")
        )
        typer.echo(forfeit.record)
    if (unshown := len(figures.forfeits) - FORFEITS_SHOWN) > 0:
        typer.echo(f"{unshown} more forfeits: --json lists them all.\n")
    rules = write_rules(figures.rules)
    typer.echo(f"{figures.a} against {figures.b}: {figures.games} games, rules: {rules}")
    typer.echo(f"Wins {figures.wins}, draws {figures.draws}, losses {figures.losses}")
    typer.echo(f"Score {figures.score:.1%} ± {100 * figures.margin:.1f} (95%, over deals)")
    typer.echo(f"Elo {_elo(figures)}")
    if test := figures.sprt:
        verdicts = {"low": f"{test.low:+g} Elo", "high": f"{test.high:+g} Elo", None: "neither yet"}
        typer.echo(
            f"Sequential test of {test.low:+g} against {test.high:+g} Elo: accepts "
            f"{verdicts[test.accepted]} (LLR {test.llr:.2f}, bounds ±{test.bound:.2f})"
        )
    table(
        ["CPU ms", "Mean a move", "Median decision", "Worst decision"],
        [
            [name, f"{cpu.mean_ms:.3f}", f"{cpu.median_ms:.3f}", f"{cpu.worst_ms:.3f}"]
            for name, cpu in ((figures.a, figures.cpu["a"]), (figures.b, figures.cpu["b"]))
        ],
    )


def _elo(figures: "Report") -> str:
    def signed(elo: float | None, unbounded: str) -> str:
        return unbounded if elo is None else f"{round(elo):+}"

    middle = signed(figures.elo, "+inf" if figures.score else "-inf")
    return f"{middle} ({signed(figures.elo_low, '-inf')} to {signed(figures.elo_high, '+inf')})"
