"""Whether the chances that A stated came true, from the journal of a head-to-head match.

    python -m benchmarks.calibration master.jsonl

The arena's own table compares each chance with the game's result. Here the result is less the luck
of the draws that came after the decision, which averages zero and narrows the margins. If a level
played itself, both seats count.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from durak import Game
from durak.arena.calibration import tenths
from durak.arena.journal import read_journal
from durak.arena.luck import luck_by_ply
from durak.arena.match import GameResult
from durak.cli.terminal import fail, table


def main(journal: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    match, rotations = read_journal(journal)
    found = tenths(
        (deal, chance, score)
        for deal, rotation in enumerate(rotations)
        for played in rotation
        for chance, score in decisions(played, both_seats=match.a == match.b)
    )
    if not found:
        fail("A stated no chances in these games: it must be a searching level.")
    typer.echo(f"{sum(map(len, rotations))} games")
    table(
        ["Tenth", "Decisions", "Stated", "Scored", "Gap"],
        [
            [
                f"{each.low:.0%} to {each.high:.0%}",
                str(each.decisions),
                f"{each.expected:.1%}",
                f"{each.scored:.1%}",
                f"{100 * (each.scored - each.expected):+.1f} ± {100 * each.margin:.1f}",
            ]
            for each in found
        ],
    )


def decisions(played: GameResult, both_seats: bool) -> Iterator[tuple[float, float]]:
    """Each chance, and what its player went on to score less the luck that was still to come."""
    game = Game.from_record(played.record)
    chances = {
        played.a_seat: iter(played.a.chances),
        1 - played.a_seat: iter(played.b.chances if both_seats else ()),
    }
    lucks, replay = luck_by_ply(game), game.at(0)
    result = 1 - played.score if played.a_seat else played.score
    for move in game.history:
        seat = replay.to_move
        if len(replay.legal_moves()) > 1 and (chance := next(chances[seat], None)) is not None:
            score = result - sum(luck for ply, luck in lucks.items() if ply > replay.ply)
            yield chance, 1 - score if seat else score
        replay.play(move)


if __name__ == "__main__":
    typer.run(main)
