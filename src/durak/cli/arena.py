"""`durak arena`: one player against another, or against a table of its copies."""

import json
import math
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..records import printable, write_rules
from ..rules import DurakError, Rules
from .terminal import fail, progress, table

if TYPE_CHECKING:
    from ..arena.report import Corrected, Report

FORFEITS_SHOWN = 3


def arena(
    a: Annotated[str, typer.Argument(help="A level, or a bot as module:Class.")],
    b: Annotated[str, typer.Argument(help="Its opponent, in every other seat.")],
    games: Annotated[int, typer.Option(min=1, help="Rounded up to whole deals.")] = 200,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the players' seeds.")] = 0,
    transfer: Annotated[bool, typer.Option("--transfer", help="Play transfer Durak.")] = False,
    first_bout_five: Annotated[
        bool, typer.Option("--first-bout-five", help="Five attacks until the first discard.")
    ] = False,
    seats: Annotated[int, typer.Option(help="From 2 to 6.")] = 2,
    pack: Annotated[int, typer.Option(help="24, 36 or 52 cards.")] = 36,
    teams: Annotated[
        bool, typer.Option("--teams", help="Two of A against two of B, with --seats 4.")
    ] = False,
    first_bout_no_transfer: Annotated[
        bool, typer.Option("--first-bout-no-transfer", help="No transfer until the first discard.")
    ] = False,
    neighbours_only: Annotated[
        bool, typer.Option("--neighbours-only", help="Only the defender's neighbours add cards.")
    ] = False,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="Stop once A is shown LOW or HIGH Elo stronger."),
    ] = None,
    luck: Annotated[
        bool | None,
        typer.Option(
            "--luck/--no-luck",
            help="Correct the results for luck, head to head.",
            show_default="if Expert or Master plays",
        ),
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
    """Play each deal with A in every seat, and say how A did against B."""
    from ..arena.entrants import entrant
    from ..arena.match import Match, Rotation
    from ..arena.report import report
    from ..arena.run import run_match
    from ..arena.stats import SequentialTest
    from ..engine import has_open_scores
    from ..workers import PoolError, open_pool

    try:
        rules = Rules(
            seats=seats,
            pack=pack,
            teams=teams,
            transfer=transfer,
            first_bout_five=first_bout_five,
            first_bout_no_transfer=first_bout_no_transfer,
            neighbours_only=neighbours_only,
        )
    except DurakError as error:
        fail(str(error))
    if luck and not has_open_scores(rules):
        fail("Luck can be measured only with two seats, and 24 or 36 cards.")
    try:
        with redirect_stdout(sys.stderr):
            first, second = entrant(a), entrant(b)
    except (ValueError, OSError) as error:
        fail(str(error))
    if luck is None:
        luck = has_open_scores(rules) and (first.loads_engine or second.loads_engine)
    match = Match(first.name, second.name, rules, seed)
    deals = math.ceil(games / match.sides)
    rotations: list[Rotation] = []
    interrupted = False
    try:
        test = SequentialTest(*sprt, opponents=match.sides - 1) if sprt else None
        # What a bot prints must not land in the JSON.
        with (
            redirect_stdout(sys.stderr),
            open_pool(workers, scheduler) as pool,
            progress("Games") as show,
        ):
            show(0, match.sides * deals)
            for rotation in run_match(match, deals, pool, test, journal, luck):
                rotations.append(rotation)
                show(match.sides * len(rotations), match.sides * deals)
    except (ValueError, PoolError, OSError) as error:
        fail(str(error))
    except KeyboardInterrupt:
        interrupted = True
        typer.echo(f"Stopped after {match.sides * len(rotations)} games.", err=True)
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
    if fair := figures.corrected:
        typer.echo(
            f"Corrected for luck {fair.score:.1%} ± {100 * fair.margin:.1f}, Elo {_elo(fair)}"
        )
    typer.echo(
        f"The fool in {figures.fool_share:.1%} of games: {figures.of_fair_share:.1%} ± "
        f"{100 * figures.of_fair_share_margin:.1f} of its fair share, {figures.fair_share:.1%}"
    )
    typer.echo(f"Elo {_elo(figures)}")
    if test := figures.sprt:
        verdicts = {"low": f"{test.low:+g} Elo", "high": f"{test.high:+g} Elo", None: "neither yet"}
        typer.echo(
            f"Sequential test of {test.low:+g} against {test.high:+g} Elo: accepts "
            f"{verdicts[test.accepted]} (LLR {test.llr:.2f}, bounds ±{test.bound:.2f})"
        )
    sides = {"a": figures.a, "b": figures.b}
    table(
        ["CPU ms", "Mean a move", "Mean decision", "Median decision", "Worst decision"],
        [
            [
                sides[side],
                *(f"{ms:.3f}" for ms in (c.mean_ms, c.mean_decision_ms, c.median_ms, c.worst_ms)),
            ]
            for side, c in figures.cpu.items()
        ],
    )
    for side, tenths in figures.calibration.items():
        if tenths:
            typer.echo(f"The chances that {sides[side]} gave its moves, and what it then scored:")
            table(
                ["Chance", "Decisions", "Expected", "Scored"],
                [
                    [
                        f"{each.low:.0%} to {each.high:.0%}",
                        str(each.decisions),
                        f"{each.expected:.1%}",
                        f"{each.scored:.1%} ± {100 * each.margin:.1f}",
                    ]
                    for each in tenths
                ],
            )


def _elo(figures: "Report | Corrected") -> str:
    def signed(elo: float | None, unbounded: str) -> str:
        return unbounded if elo is None else f"{round(elo):+}"

    middle = signed(figures.elo, "+inf" if figures.score > 0 else "-inf")
    return f"{middle} ({signed(figures.elo_low, '-inf')} to {signed(figures.elo_high, '+inf')})"
