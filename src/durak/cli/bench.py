"""`durak bench`."""

from pathlib import Path
from typing import Annotated

import typer

from ..game import Game
from ..records import as_text
from .terminal import fail, print_columns


def bench(
    endgames: Annotated[
        Path | None, typer.Option(help="Also try to prove the positions in this file, one a line.")
    ] = None,
) -> None:
    """Measure the engine's speed on one core."""
    games = _read_positions(endgames) if endgames else []
    from ..arena import speed

    figures = speed.random_game_speed() + speed.random_game_speed(speed.FOUR_SEATS)
    figures += speed.policy_speed()
    figures += speed.master_speed() + speed.master_speed(speed.FOUR_SEATS)
    if games:
        figures += speed.endgame_speed(games)
    print_columns(
        ("Measure", "Value"),
        [(name, f"{value:,.1f}".removesuffix(".0")) for name, value in figures],
    )


def _read_positions(path: Path) -> list[Game]:
    try:
        lines = as_text(path.read_bytes()).splitlines()
    except (OSError, UnicodeError) as error:
        fail(f"Cannot read {path}: {error}")
    games = []
    for number, line in enumerate(lines, 1):
        try:
            games += [Game.from_position(line)] if line.strip() else []
        except ValueError as error:
            fail(f"{path}, line {number}: {error}")
    return games or fail(f"{path} holds no positions.")
