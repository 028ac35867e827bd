"""`durak analyse`: every move of a situation, ranked."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..coach import RankedMove, rank, word_chances, word_judgement
from ..play.analysis.moving import view_to_move
from ..rules import DurakError, View, quote
from ..situations import MAX_SITUATION_BYTES, doubts, read_situation, write_situation
from .terminal import fail, print_columns

MAX_EFFORT = 1000


def analyse(
    situation: Annotated[
        str,
        typer.Argument(
            help="A file, a link, - to pipe one in, or the text itself: "
            "'Hand: 6s 7h 9d Kc Kh 8c; Trump: Kd; Deck: 12; Seat 1: 6 cards, with Qs'."
        ),
    ],
    effort: Annotated[
        int, typer.Option(min=1, max=MAX_EFFORT, help="Multiplies the search's budget.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the ranking as JSON.")] = False,
) -> None:
    """Rank every move in a position, from what one player knows of it."""
    try:
        view = read_situation(_source(situation))
        ranked = rank(view_to_move(view), effort)
    except DurakError as error:
        fail(str(error))
    for doubt in doubts(view):
        typer.echo(doubt.message, err=True)
    if not as_json:
        return _print(view, ranked)
    report = {
        "situation": write_situation(view),
        "to_move": view.to_move,
        "forgotten": view.forgotten,
        "moves": [move.to_dict() for move in ranked],
    }
    return typer.echo(json.dumps(report, indent=2))


def _source(argument: str) -> str | bytes:
    if argument == "-":
        return sys.stdin.buffer.read(MAX_SITUATION_BYTES + 1)
    try:
        with Path(argument).open("rb") as file:
            return file.read(MAX_SITUATION_BYTES + 1)
    except OSError as error:
        # A text has several fields, and a link has its fragment. A mistyped path has neither.
        if argument.count(":") + argument.count("=") > 1 or "#" in argument:
            return argument
        fail(f"Cannot read {quote(argument)}: {error.strerror}.")


def _print(view: View, ranked: Sequence[RankedMove]) -> None:
    typer.echo(write_situation(view))
    if view.forgotten:
        typer.echo(f"Discards forgotten: {view.forgotten}. They may be any of the unseen cards.")
    if view.to_move != view.seat:
        typer.echo(f"Seat {view.to_move} is to move, and the chances are that seat's.")
    print_columns(["Move", "Chances", "Loss", "Judgement"], [_row(move) for move in ranked])
    typer.echo("Chances assume strong opponents.")
    best = ranked[0]
    typer.echo(
        f"{'Best play' if best.proven else 'A likely line'}: {' '.join(map(str, best.line))}"
    )


def _row(move: RankedMove) -> list[str]:
    judged = word_judgement(move.judgement, move.loss) + (", proven." if move.proven else ".")
    margin = f" ±{100 * move.error:.1f}" if move.error else ""
    loss = f"{100 * move.loss:.1f}{margin}" if move.loss else ""
    chances = word_chances(move.score, move.proven)
    return [str(move.move), chances, loss, f"{judged} {move.reason or ''}"]
