"""Whether a review finds a habit that a player was given, and none in sound play."""

from collections import Counter
from typing import Annotated

import typer

from durak import Game, Rules
from durak.cli.terminal import print_columns
from durak.coach import judge
from durak.coach.reviews.habits import habits
from durak.game import choices
from tests.coach.planted import PLANTED, masters_game


def main(
    planted: Annotated[list[str], typer.Argument(help=f"none, or of {', '.join(PLANTED)}")],
    games: int = 10,
    seats: int = 2,
) -> None:
    """Master plays Club from seat 0, as itself or with one habit."""
    rows = []
    for kind in planted:
        played = (masters_game(seed, Rules(seats=seats), kind) for seed in range(games))
        named = Counter(_first_habit(game) for game in played)
        right, none = named.pop(kind, 0), named.pop(None, 0)
        others = ", ".join(f"{name} {count}" for name, count in named.items())
        rows.append([kind, str(games), str(right), str(none), others])
    print_columns(["Given", "Games", "Named first", "None named", "Another first"], rows)


def _first_habit(game: Game) -> str | None:
    found = habits({view.ply: judge(view, move).figures for view, move in choices(game, 0)})
    return found[0].kind if found else None


if __name__ == "__main__":
    typer.run(main)
