"""Whether the chances that A stated came true, from the journal of a match.

    python -m benchmarks.calibration master.jsonl

The arena's own table compares each chance with the game's result. Here the result is less the luck
of the draws that came after the decision, which averages zero and narrows the margins. If a level
played itself, every seat counts.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from durak import Game
from durak.arena.calibration import mean_and_margin, tenths
from durak.arena.journal import read_journal
from durak.arena.luck import luck_by_ply
from durak.arena.match import GameResult
from durak.cli.terminal import fail, print_columns
from durak.rules import team

DECKS = [(0, 1), (2, 3), (4, 8), (9, 40)]
# Most late decisions are all but settled, and would hide how far off the others are.
IN_DOUBT = 0.1, 0.9


class Decision(NamedTuple):
    deal: int
    deck_size: int
    chance: float
    score: float


def main(journal: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    match, rotations = read_journal(journal)
    made = [
        Decision(deal, *decision)
        for deal, rotation in enumerate(rotations)
        for played in rotation
        for decision in decisions(played, every_seat=match.a == match.b)
    ]
    if not made:
        fail("A stated no chances in these games: it must be a searching level.")
    typer.echo(f"{sum(map(len, rotations))} games")
    print_columns(["Tenth", "Decisions", "Stated", "Scored", "Gap"], list(by_tenth(made)))
    print_columns(["Deck", "Decisions in doubt", "Gap"], list(by_deck(made)))


def by_tenth(made: list[Decision]) -> Iterator[list[str]]:
    for each in tenths((one.deal, one.chance, one.score) for one in made):
        yield [
            f"{each.low:.0%} to {each.high:.0%}",
            str(each.decisions),
            f"{each.expected:.1%}",
            f"{each.scored:.1%}",
            points(each.scored - each.expected, each.margin),
        ]


def by_deck(made: list[Decision]) -> Iterator[list[str]]:
    in_doubt = [one for one in made if IN_DOUBT[0] <= one.chance < IN_DOUBT[1]]
    for least, most in DECKS:
        gaps = [(d.deal, d.score - d.chance) for d in in_doubt if least <= d.deck_size <= most]
        if gaps:
            yield [f"{least} to {most}", str(len(gaps)), points(*mean_and_margin(gaps))]


def points(gap: float, margin: float) -> str:
    return f"{100 * gap:+.1f} ± {100 * margin:.1f}"


def decisions(played: GameResult, every_seat: bool) -> Iterator[tuple[int, float, float]]:
    """Each deck size and chance, and what its player went on to score less the luck to come."""
    game = Game.from_record(played.record)
    assert game.outcome is not None
    of_a = team(played.a_seat, game.rules)
    chances = iter(played.b.chances if every_seat else ()), iter(played.a.chances)
    lucks, replay = [luck_by_ply(game, seat) for seat in range(game.rules.seats)], game.at(0)
    for seat, move in zip(game.movers, game.history, strict=True):
        stated = chances[seat in of_a]
        if len(replay.legal_moves()) > 1 and (chance := next(stated, None)) is not None:
            to_come = sum(luck for ply, luck in lucks[seat].items() if ply > replay.ply)
            yield len(replay.state.deck), chance, game.outcome.score(seat) - to_come
        replay.play(move)


if __name__ == "__main__":
    typer.run(main)
