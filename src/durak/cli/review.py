"""`durak review`: a recorded game's decisions, accuracy and luck."""

import json
from typing import Annotated

import typer

from ..coach import JUDGEMENTS, KINDS, Decision, Review, Reviewer, word_chances, word_judgement
from ..game import Game
from ..records import MAX_RECORD_BYTES, bouts_of, write_result
from ..rules import DurakError
from .terminal import fail, print_columns, progress


def review(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or - to pipe one in.")],
    seat: Annotated[int, typer.Option(min=0, max=5, help="Whose play to review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Grade and explain one player's decisions and, head to head, tell luck from skill."""
    try:
        game = Game.from_record(file.read(MAX_RECORD_BYTES + 1))
        reviewer = Reviewer(game, seat)
    except DurakError as error:
        fail(str(error))
    with progress("Decisions") as show:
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
    bouts = [number for number, bout in enumerate(bouts_of(game), start=1) for _ in bout]
    typer.echo(f"Review for {who}. Result: {write_result(game.outcome)}.")
    if report.result == 0 and report.seat in game.state.out:
        typer.echo("You went out, and share the result of your team.")
    if report.decisions:
        headings = ["Bout", "Played", "Chances", "Best", "Loss", "Judgement"]
        print_columns(
            headings, [_row(decision, bouts[decision.ply]) for decision in report.decisions]
        )
    else:
        typer.echo("No move was played that had an alternative, so there is nothing to grade.")
    for decision in report.decisions:
        if decision.grade:
            _print_error(decision, bouts[decision.ply])
    if report.level:
        like = "picking blindly" if report.level == "random" else report.level.capitalize()
        typer.echo(f"Accuracy: {report.accuracy:.0f} of 100, like {like}")
    elif report.decisions:
        typer.echo("Accuracy: too few decisions mattered to give a figure")
    for decision in report.decisions:
        if decision.ply == report.turning_point:
            name = "Turning point:" if decision.grade else "The chances swung most after"
            typer.echo(f"{name} {decision.move} in bout {bouts[decision.ply]}")
    if account := report.account:
        share = min(round(100 * account.cards), 99)
        typer.echo(f"Chances after the deal: {account.deal:.0%}")
        typer.echo(f"Cards: better than in {share} of 100 games")
        typer.echo(
            f"Points given away by errors: yours {100 * account.errors:.0f},"
            f" your opponent's {100 * account.opponent_errors:.0f}"
        )
    if report.verdict:
        typer.echo(report.verdict.text)


def _row(decision: Decision, bout: int) -> list[str]:
    label = word_judgement(decision.judgement, decision.loss)
    margin = f" ± {100 * decision.error:.1f}" if decision.error else ""
    return [
        str(bout),
        str(decision.move),
        word_chances(decision.score, decision.proven),
        str(decision.best) if decision.loss else "",
        f"{100 * decision.loss:.1f}{margin}" if decision.loss else "",
        label + (", proven" if decision.proven else ""),
    ]


def _print_error(decision: Decision, bout: int) -> None:
    assert decision.kind is not None
    label, kind = JUDGEMENTS[decision.judgement], KINDS[decision.kind]
    typer.echo(f"Bout {bout}, {decision.move}. {label}: {kind}. Better was {decision.best}.")
    if decision.reason:
        typer.echo(f"  {decision.reason}")
    if decision.proven:
        typer.echo(f"  Played: {' '.join(map(str, decision.line))}")
        typer.echo(f"  Better: {' '.join(map(str, decision.best_line))}")
    typer.echo()
