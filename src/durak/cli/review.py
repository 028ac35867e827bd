"""`durak review`: a recorded game's decisions, accuracy and luck."""

import json
from typing import Annotated

import typer

from ..coach import Decision, Review
from ..coach.reviews import Reviewer
from ..game import Game
from ..records import MAX_RECORD_BYTES, write_result
from ..rules import DurakError
from .terminal import fail, progress, table


def review(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or - to pipe one in.")],
    seat: Annotated[int, typer.Option(min=0, max=5, help="Whose play to review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Grade one player's decisions and, head to head, tell luck from skill."""
    try:
        game = Game.from_record(file.read(MAX_RECORD_BYTES + 1))
        reviewer = Reviewer(game, seat)
    except DurakError as error:
        fail(str(error))
    with progress("Decisions") as show:
        show(0, reviewer.total)
        report = reviewer.whole(show)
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
    bouts = _bouts(game)
    typer.echo(f"Review for {who}. Result: {write_result(game.outcome)}.")
    if report.accuracy is None:
        typer.echo("No move had an alternative, so there is nothing to grade.")
    else:
        headings = ["Bout", "Played", "Chances", "Best", "Loss", "Verdict"]
        table(headings, [_row(decision, bouts[decision.ply]) for decision in report.decisions])
        typer.echo(f"Accuracy: {report.accuracy:.0f}%")
    for decision in report.decisions:
        if decision.ply == report.turning_point:
            typer.echo(f"Turning point: {decision.move} in bout {bouts[decision.ply]}")
    if report.split and report.verdict:
        parts = (f"{name} {100 * part:+.0f}" for name, part in vars(report.split).items())
        typer.echo(f"Luck and skill: {', '.join(parts)}")
        typer.echo(report.verdict.text)


def _row(decision: Decision, bout: int) -> list[str]:
    label = decision.grade and decision.grade.capitalize() + (
        ", proven." if decision.proven else "."
    )
    return [
        str(bout),
        str(decision.move),
        f"{decision.score:.0%}",
        str(decision.best) if decision.loss else "",
        f"{100 * decision.loss:.1f}" if decision.loss else "",
        f"{label} {decision.reason or ''}" if label else "",
    ]


def _bouts(game: Game) -> list[int]:
    """The bout of each move, from 1."""
    replay, bout, bouts = Game(game.start), 0, []
    for move in game.history:
        bout += not replay.state.table
        bouts.append(bout)
        replay.play(move)
    return bouts
