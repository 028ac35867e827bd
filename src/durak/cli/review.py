"""`durak review`: a recorded game's decisions, accuracy and luck."""

import json
from typing import Annotated

import typer

from ..coach import Decision, Review, judge
from ..coach.reviews import choices, conclude
from ..game import Game
from ..records import MAX_RECORD_BYTES, RecordError, write_result
from ..rules import DONE
from .terminal import fail, progress, table


def review(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or - to pipe one in.")],
    seat: Annotated[int, typer.Option(min=0, max=1, help="Whose play to review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Grade one player's decisions, and tell luck from skill."""
    try:
        game = Game.from_record(file.read(MAX_RECORD_BYTES + 1))
    except RecordError as error:
        fail(str(error))
    made = list(choices(game, seat))
    decisions: list[Decision] = []
    with progress("Decisions") as show:
        for view, move in made:
            show(len(decisions), len(made))
            decisions.append(judge(view, move))
        report = conclude(game, seat, decisions)
    if as_json:
        typer.echo(json.dumps(report.to_dict(), indent=2))
    else:
        _print(game, report)


def _print(game: Game, report: Review) -> None:
    who = (
        f"{name} (seat {report.seat})"
        if (name := game.players[report.seat])
        else f"seat {report.seat}"
    )
    typer.echo(f"Review for {who}. Result: {write_result(game.outcome)}.")
    if report.accuracy is None:
        typer.echo("No move had an alternative, so there is nothing to grade.")
    else:
        headings = ["Bout", "Played", "Chances", "Best", "Loss", "Verdict"]
        table(headings, [_row(game, decision) for decision in report.decisions])
        typer.echo(f"Accuracy: {report.accuracy:.0f}%")
    for decision in report.decisions:
        if decision.ply == report.turning_point:
            typer.echo(f"Turning point: {decision.move} in bout {_bout(game, decision)}")
    parts = ", ".join(f"{name} {100 * part:+.0f}" for name, part in vars(report.split).items())
    typer.echo(f"Luck and skill: {parts}")
    typer.echo(report.verdict.text)


def _row(game: Game, decision: Decision) -> list[str]:
    label = decision.grade and decision.grade.capitalize() + (
        ", proven." if decision.proven else "."
    )
    return [
        str(_bout(game, decision)),
        str(decision.move),
        f"{decision.score:.0%}",
        str(decision.best) if decision.loss else "",
        f"{100 * decision.loss:.1f}" if decision.loss else "",
        f"{label} {decision.reason or ''}" if label else "",
    ]


def _bout(game: Game, decision: Decision) -> int:
    return game.history[: decision.ply].count(DONE) + 1
