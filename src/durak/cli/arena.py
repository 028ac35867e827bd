"""`durak arena`: one player against another, or a round robin."""

import inspect
import math
import secrets
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..rules import SWITCHES, Rules
from ..rules.cards import PACKS
from ..rules.errors import one_of
from .terminal import Stopped, fail, positive_seconds, progress, stop_on_signals, warn

if TYPE_CHECKING:
    from ..arena.entrants import Conditions
    from ..arena.journal import Contents
    from ..arena.match import Contest
    from ..arena.sources import Sources


def _with_a_flag_for_each_house_rule(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads the signature, so there the flags stand in for `**switches`."""
    *options, _ = inspect.signature(command).parameters.values()
    for name, switch in SWITCHES.items():
        flag = typer.Option(
            f"--{name.replace('_', '-')}", help=switch.description, rich_help_panel="House rules"
        )
        kind, annotation = inspect.Parameter.KEYWORD_ONLY, Annotated[bool, flag]
        options.append(inspect.Parameter(name, kind, default=False, annotation=annotation))
    command.__signature__ = inspect.Signature(options)  # type: ignore[attr-defined]
    return command


@_with_a_flag_for_each_house_rule
def arena(
    a: Annotated[
        str,
        typer.Argument(
            help="A bot as module:Class, or a level: master, master@COMMIT or "
            "master,budget=N,weights=FILE."
        ),
    ],
    b: Annotated[str, typer.Argument(help="Its opponent, in every other seat.")],
    others: Annotated[list[str] | None, typer.Argument(help="More make a round robin.")] = None,
    games: Annotated[
        int, typer.Option(min=1, help="For each match, rounded up to whole deals.")
    ] = 200,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the players' seeds.")] = 0,
    seats: Annotated[int, typer.Option(help="From 2 to 6.")] = 2,
    pack: Annotated[int, typer.Option(help=f"{one_of(PACKS)} cards.")] = 36,
    move_time: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS",
            callback=positive_seconds,
            help="A bot that takes longer over a move forfeits the game.",
        ),
    ] = None,
    sprt: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="Stop once A is shown LOW or HIGH Elo stronger."),
    ] = None,
    luck: Annotated[
        bool | None,
        typer.Option(
            "--luck/--no-luck",
            help="Correct the results for luck, head to head.",
            show_default="if a level that searches plays",
        ),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Games at a time.", show_default="one a core")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    journal: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Keep the games here, and resume from it.")
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(file_okay=False, metavar="FOLDER", help="Write each game's record here."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    **switches: bool,
) -> None:
    """Play each deal with A in every seat, and say how A did against B."""
    from ..arena.entrants import Conditions, stop_bots
    from ..arena.journal import open_journal
    from ..arena.record_files import write_records
    from ..arena.run import run_contest
    from ..arena.stats import SequentialTest
    from ..workers import PoolError, open_pool
    from .scoreboard import Scoreboard

    conditions = Conditions(bool(luck), move_time, run=secrets.token_hex(8), tracked=bool(journal))
    scoreboard, ending = None, None
    with stop_on_signals():
        try:
            with ExitStack() as stack:
                clean_up = partial(stop_bots, conditions.run)
                stack.callback(clean_up)
                rules = Rules(seats=seats, pack=pack, **switches)
                names = [a, b, *(others or [])]
                contest, luck, sources = _enter(names, rules, seed, conditions, luck)
                conditions = replace(conditions, luck=luck)
                if sprt and contest.is_round_robin:
                    fail("A sequential test compares two entrants, and no more.")
                test = SequentialTest(*sprt, opponents=contest.sides - 1) if sprt else None
                kept = None
                if journal:
                    kept = stack.enter_context(open_journal(journal, contest, sources))
                    _warn_about(journal, kept.earlier)
                if records:
                    records.mkdir(parents=True, exist_ok=True)
                pool = stack.enter_context(open_pool(workers, scheduler, clean_up))
                show = stack.enter_context(progress("Games"))
                deals, scoreboard = math.ceil(games / contest.sides), Scoreboard(contest, test)
                total = deals * contest.sides * len(contest.matches)
                show(0, total)
                for played in run_contest(contest, deals, pool, conditions, kept, test):
                    scoreboard.add(played)
                    show(scoreboard.games, total)
                    if records:
                        write_records(records, played)
        except (ValueError, PoolError, OSError, Stopped) as error:
            ending = error
        if ending and not isinstance(ending, Stopped):
            warn(str(ending), getattr(ending, "details", None))
        if ending and (scoreboard or isinstance(ending, Stopped)):
            warn(f"Stopped after {scoreboard.games if scoreboard else 0} games.")
        if scoreboard:
            scoreboard.print(as_json)
    if ending:
        raise typer.Exit(ending.exit_code if isinstance(ending, Stopped) else 1)


def _enter(
    names: list[str], rules: Rules, seed: int, conditions: "Conditions", luck: bool | None
) -> tuple["Contest", bool, "Sources"]:
    """Find every entrant before any game, and settle whether luck is measured."""
    from ..arena.bots import Bot
    from ..arena.entrants import entrant, new_sources, stop_bots
    from ..arena.match import Contest

    found = [entrant(name, conditions) for name in names]
    for each in found:
        # A bot may load its weights only when it first plays.
        if conditions.tracked and isinstance(each, Bot):
            each.warm_up(rules)
    sources = new_sources(names, conditions)
    stop_bots(conditions.run)
    if luck is None:
        luck = any(each.loads_engine for each in found)
    return Contest(tuple(each.name for each in found), rules, seed), luck, sources


def _warn_about(journal: Path, earlier: "Contents") -> None:
    if earlier.repeats:
        warn(f"{journal} repeats deals: {earlier.repeats} of its lines are left out.")
    if earlier.rotations and not earlier.sources:
        warn(f"{journal} does not say what code played its games, so it is taken to be today's.")
