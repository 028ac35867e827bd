"""Whether a review finds a habit that a player was given, and none in sound play."""

from collections import Counter
from typing import Annotated

import typer

from durak import Game, Rules
from durak.cli.terminal import print_columns
from durak.coach import judge
from durak.coach.reviews.habits import habits
from durak.game import choices
from tests.coach.planted import PLANTED, masters_game, planted_move


def main(
    planted: Annotated[list[str], typer.Argument(help=f"none, or of {', '.join(PLANTED)}")],
    games: int = 10,
    seats: int = 2,
) -> None:
    """Master plays Club from seat 0, as itself or with one habit."""
    rows = []
    for kind in planted:
        found = [_read(masters_game(seed, Rules(seats=seats), kind), kind) for seed in range(games)]
        named = Counter(first for _, first in found)
        counts = games, sum(shown for shown, _ in found), named.pop(kind, 0), named.pop(None, 0)
        others = ", ".join(f"{name} {count}" for name, count in named.items())
        rows.append([kind, *map(str, counts), others])
    print_columns(["Given", "Games", "Shown twice", "Named", "None named", "Another"], rows)


def _read(game: Game, kind: str) -> tuple[bool, str | None]:
    """Whether the habit led away from the best move at least twice, and the first habit named."""
    judged = [(view, judge(view, move)) for view, move in choices(game, 0)]
    shown = sum(bool(each.loss and planted_move(view, kind)) for view, each in judged)
    found = habits({each.ply: each.figures for _, each in judged})
    return shown > 1, found[0].kind if found else None


if __name__ == "__main__":
    typer.run(main)
