"""The figures of docs/coach.md, from the journals of arena matches. A is the player measured."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from durak import Game, player
from durak.arena.journal import read_journal
from durak.arena.match import GameResult
from durak.arena.stats import Z_95, Estimate
from durak.cli.terminal import fail, table
from durak.coach import DIFFICULTIES, hint, puzzle, review
from durak.coach.choices import choices
from durak.coach.luck import split
from durak.engine import warm_up
from durak.workers import open_pool

app = typer.Typer(add_completion=False, help=__doc__)
Journals = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]
Journal = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]


@app.command()
def calibration(journals: Journals) -> None:
    """The chances that A stated for its own moves, by tenths, against how its games ended."""
    matches = [read_journal(path) for path in journals]
    games = [(game, m.a == m.b) for m, pairs in matches for pair in pairs for game in pair]
    tenths: dict[int, list[tuple[int, float, float]]] = defaultdict(list)
    for number, (game, against_itself) in enumerate(games):
        sides = [(game.a, game.score), (game.b, 1 - game.score)]
        for side, score in sides if against_itself else sides[:1]:
            for chance in side.chances:
                tenths[min(int(chance * 10), 9)].append((number // 2, chance, score))
    if not tenths:
        fail("A stated no chances in these games: it must be a searching level.")
    typer.echo(f"{len(games)} games")
    table(
        ["Tenth", "Decisions", "Stated", "Happened", "Gap"],
        [[f"{10 * t}-{10 * t + 10}%", *_tenth(rows)] for t, rows in sorted(tenths.items())],
    )


def _tenth(rows: list[tuple[int, float, float]]) -> list[str]:
    stated = statistics.fmean(chance for _, chance, _ in rows)
    happened = statistics.fmean(score for _, _, score in rows)
    # A deal's decisions share their results, so the margin counts deals and not decisions.
    by_deal: dict[int, float] = defaultdict(float)
    for deal, chance, score in rows:
        by_deal[deal] += (score - chance) - (happened - stated)
    margin = Z_95 * sum(residual**2 for residual in by_deal.values()) ** 0.5 / len(rows)
    gap = f"{100 * (happened - stated):+.1f} ± {100 * margin:.1f}"
    return [str(len(rows)), f"{stated:.1%}", f"{happened:.1%}", gap]


@app.command()
def accuracy(journals: Journals, games: int = 40, workers: int | None = None) -> None:
    """A's mean accuracy over the first games of each journal."""
    rows = []
    with open_pool(workers) as pool:
        for path in journals:
            match, _ = read_journal(path)
            figures = [a for a in pool.map(_accuracy, _games(path)[:games]) if a is not None]
            mean = Estimate.of(figures)
            rows.append([match.a, match.b, str(mean.count), f"{mean.mean:.1f} ± {mean.margin:.1f}"])
    table(["Level", "Against", "Games", "Accuracy"], rows)


def _accuracy(played: GameResult) -> float | None:
    return review(Game.from_record(played.record), played.a_seat).accuracy


@app.command()
def luck(journal: Journal, games: int = 1000, workers: int | None = None) -> None:
    """Whether luck averages zero, and how much less results vary once it is taken out."""
    played = _games(journal)[: games - games % 2]
    with open_pool(workers) as pool:
        lucks = list(pool.map(_seat_0_luck, played))
    # A's own luck in the deal cancels between a pair's two seats, which would prove nothing.
    mean = Estimate.of(map(statistics.fmean, zip(lucks[::2], lucks[1::2], strict=True)))
    raw = Estimate.of(game.score for game in played)
    corrected = Estimate.of(
        game.score - (-luck if game.a_seat else luck)
        for game, luck in zip(played, lucks, strict=True)
    )
    typer.echo(f"{len(played)} games")
    typer.echo(f"Mean luck of seat 0: {100 * mean.mean:+.2f} ± {100 * mean.margin:.2f} points")
    typer.echo(
        f"Variance of A's result: {raw.variance:.4f} raw, {corrected.variance:.4f} less luck"
    )
    typer.echo(f"Luck removes {1 - corrected.variance / raw.variance:.0%} of the variance")


def _seat_0_luck(played: GameResult) -> float:
    return split(Game.from_record(played.record), 0).luck


@app.command()
def cost(journal: Journal, games: int = 10, puzzles: int = 30) -> None:
    """CPU time of A's reviews, of hints and Master's moves on the same views, and of puzzles."""
    warm_up()
    match, _ = read_journal(journal)
    seats = [(Game.from_record(game.record), game.a_seat) for game in _games(journal)[:games]]
    times = {"Review": [_cpu(partial(review, game, seat)) for game, seat in seats]}
    views = [view for game, seat in seats for view, _ in choices(game, seat)]
    master = player("master", seed=0)
    # In turns, so that both meet the same load.
    turns = [(_cpu(partial(hint, view)), _cpu(partial(master.choose, view))) for view in views]
    times["Hint"], times["Master's move"] = map(list, zip(*turns, strict=True))
    for name in DIFFICULTIES:
        times[f"Puzzle, {name}"] = [
            _cpu(partial(puzzle, name, n, match.rules)) for n in range(puzzles)
        ]
    table(
        ["CPU ms", "Count", "Median", "Worst"],
        [
            [name, str(len(spent)), f"{statistics.median(spent):.0f}", f"{max(spent):.0f}"]
            for name, spent in times.items()
        ],
    )
    ratio = sum(times["Hint"]) / sum(times["Master's move"])
    typer.echo(f"A hint costs {ratio:.2f} of a Master move")


def _cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def _games(path: Path) -> list[GameResult]:
    return [game for pair in read_journal(path)[1] for game in pair]


if __name__ == "__main__":
    app()
