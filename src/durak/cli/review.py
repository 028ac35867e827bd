"""`durak review`: a recorded game's decisions, why it went as it did, and what to work on."""

import json
from typing import Annotated

import typer

from ..coach import JUDGEMENTS, KINDS, Decision, Review, Reviewer, word_chances, word_judgement
from ..game import Game
from ..records import MAX_RECORD_BYTES, bouts_of, write_result
from ..rules import DurakError
from .terminal import fail, print_columns, progress

LEDGER = {
    "start": "An even game",
    "deal": "The deal",
    "draws": "The cards drawn",
    "moves": "Your moves",
    "stand_in": "Club's moves for you",
    "opponent": "Your opponent's moves",
    "rest": "All the rest",
    "end": "The result",
}


def review(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A record, or - to pipe one in.")],
    seat: Annotated[int, typer.Option(min=0, max=5, help="Whose play to review.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Grade and explain one player's decisions, name their habits, and tell luck from skill."""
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
    typer.echo(report.verdict.text)
    _print_habits(game, report, bouts)
    typer.echo()
    if report.decisions:
        headings = ["Bout", "Played", "Chances", "Best", "Loss", "Judgement"]
        print_columns(
            headings, [_row(decision, bouts[decision.ply]) for decision in report.decisions]
        )
        typer.echo("Chances assume strong opponents.\n")
    else:
        typer.echo("No move was played that had an alternative, so there is nothing to grade.")
    for decision in report.decisions:
        if decision.grade:
            _print_error(decision, bouts[decision.ply])
    if report.accuracy is not None:
        typer.echo(f"Accuracy: {report.accuracy:.0f} of 100")
    elif report.decisions:
        typer.echo("Accuracy: too few decisions mattered to give a figure")
    for decision in report.decisions:
        if decision.ply == report.turning_point:
            name = "Turning point:" if decision.grade else "The chances swung most after"
            typer.echo(f"{name} {decision.move} in bout {bouts[decision.ply]}")
    share = min(round(100 * report.account.cards), 99)
    typer.echo(f"Cards: better than in {share} of 100 games")
    if report.ledger:
        rows = [
            [LEDGER[name], format(points, "" if name in ("start", "end") or not points else "+")]
            for name, points in report.ledger.to_dict().items()
            if points is not None
        ]
        typer.echo()
        print_columns(["Chances", "Points"], rows)


def _print_habits(game: Game, report: Review, bouts: list[int]) -> None:
    for place, habit in enumerate(report.habits):
        label = "Another habit" if place else "To work on"
        examples = ", ".join(f"{game.history[ply]} in bout {bouts[ply]}" for ply in habit.plies)
        typer.echo(f"{label}: {KINDS[habit.kind]}, which cost {habit.points} points ({examples}).")
    turn = next((each for each in report.decisions if each.ply == report.turning_point), None)
    if turn and turn.kind and not report.habits:
        typer.echo(f"To work on: {KINDS[turn.kind]} ({turn.move} in bout {bouts[turn.ply]}).")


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
