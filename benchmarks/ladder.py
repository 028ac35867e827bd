"""The ladder's figures, from the journals of its matches, weakest first and played with `--luck`.

    python -m benchmarks.ladder beginner.jsonl amateur.jsonl ...

It prints the ratings that the matches imply, how far luck moved their odds, and how each level
played. js/store/rating.js takes its ratings from the first table, and lets luck count for less
than it does there, which rates the levels' own games as well and keeps the range honest.
"""

import math
from collections import defaultdict
from pathlib import Path
from statistics import NormalDist, covariance, fmean, variance
from typing import Annotated

import typer

from durak import Game
from durak.arena.journal import read_journal
from durak.arena.match import GameResult
from durak.cli.terminal import print_columns
from durak.coach.reviews.account import LUCK_SPREAD
from durak.game import choices
from tests.support.traits import TRAITS, is_absurd

# The share of a result that is never put down to luck.
LEAST_NOISE = 0.05


def luck_counts(games: list[GameResult]) -> float:
    """The `k` of a game that is won if the gap in skill, `k` times the luck and noise pass 0."""
    lucks, scores = [game.luck / LUCK_SPREAD for game in games], [game.score for game in games]
    normal = NormalDist()
    slope = covariance(lucks, scores) / variance(lucks)
    pull = slope / normal.pdf(normal.inv_cdf(fmean(scores)))
    return pull / math.sqrt(max(1 - pull**2 * variance(lucks), LEAST_NOISE))


def main(journals: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]) -> None:
    steps, seen, height = [], defaultdict(lambda: defaultdict(list)), 0.0
    for journal in journals:
        match, rotations = read_journal(journal)
        games = [game for rotation in rotations for game in rotation]
        score = fmean(game.score - game.luck for game in games)
        height += 400 * math.log10(score / (1 - score))
        steps.append([match.a, f"{len(games):,}", f"{height:.0f}", f"{luck_counts(games):.2f}"])
        for played in games:
            game = Game.from_record(played.record)
            for seat in range(2):
                answers = seen[match.a if seat == played.a_seat else match.b]
                for decision in choices(game, seat):
                    for name, trait in (TRAITS | {"Absurd": is_absurd}).items():
                        if (answer := trait(*decision)) is not None:
                            answers[name].append(answer)
    print_columns(["Level", "Games", "Above the first", "Luck counts"], steps)
    rows = []
    for level, its in seen.items():
        absurd = f"{sum(its['Absurd'])} in {len(its['Absurd']):,}"
        rows.append([level, *(f"{fmean(its[name]):.0%}" for name in TRAITS), absurd])
    print_columns(["Level", *TRAITS, "Absurd"], rows)


if __name__ == "__main__":
    typer.run(main)
