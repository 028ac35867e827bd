"""The figures of docs/coach.md, from the journals of arena matches. A is the player measured."""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from durak import Game, Move, player
from durak.arena.journal import read_journal
from durak.arena.match import GameResult
from durak.arena.stats import Estimate
from durak.cli.terminal import table
from durak.coach import DIFFICULTIES, Puzzle, hint, puzzle, rank, review
from durak.coach.choices import choices
from durak.coach.luck import split
from durak.coach.reviews import Progress, Reviewer
from durak.engine import warm_up
from durak.workers import open_pool

T = TypeVar("T")
Findings = dict[str, Any]

app = typer.Typer(add_completion=False, help=__doc__)
Journals = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]
Journal = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]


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
    typer.echo(f"Its standard deviation: {100 * statistics.stdev(lucks):.1f} points")
    typer.echo(
        f"Variance of A's result: {raw.variance:.4f} raw, {corrected.variance:.4f} less luck"
    )
    typer.echo(f"Luck removes {1 - corrected.variance / raw.variance:.0%} of the variance")


def _seat_0_luck(played: GameResult) -> float:
    return split(Game.from_record(played.record), 0).luck


@app.command()
def cost(journal: Journal, games: int = 10) -> None:
    """CPU time of A's reviews and their first pieces, and of hints and rankings of its moves."""
    warm_up(read_journal(journal)[0].rules)
    seats = [(Game.from_record(game.record), game.a_seat) for game in _games(journal)[:games]]
    views = [view for game, seat in seats for view, _ in choices(game, seat)][::5]
    times = {
        "Review": [_cpu(partial(review, game, seat)) for game, seat in seats],
        "First piece": [_cpu(partial(_first_piece, game, seat)) for game, seat in seats],
        "Hint": [_cpu(partial(hint, view)) for view in views],
        "Ranking": [_cpu(partial(rank, view)) for view in views],
    }
    table(
        ["CPU ms", "Count", "Median", "Worst"],
        [
            [name, str(len(spent)), f"{statistics.median(spent):.0f}", f"{max(spent):.0f}"]
            for name, spent in times.items()
        ],
    )


def _first_piece(game: Game, seat: int) -> None:
    Reviewer(game, seat).piece(Progress())


@app.command()
def puzzles(count: int = 30) -> None:
    """By difficulty: how often looking ahead finds a puzzle's move, and what a puzzle costs."""
    warm_up()
    rows = []
    for name in DIFFICULTIES:
        found, spent = [], []
        for number in range(count):
            started = time.process_time()
            found.append(puzzle(name, number))
            spent.append(1000 * (time.process_time() - started))
        tries = [_solves(each, seed) for each in found for seed in range(10)]
        figures = (
            statistics.median(each.odds for each in found),
            statistics.median(len(each.game().legal_moves()) for each in found),
            statistics.median(len(each.line) for each in found),
            100 * statistics.fmean(tries),
            statistics.median(spent),
            max(spent),
        )
        rows.append([name, *(f"{figure:.0f}" for figure in figures)])
    table(["Difficulty", "Odds", "Moves", "Proof", "Found, %", "Median ms", "Worst ms"], rows)


def _solves(posed: Puzzle, seed: int) -> bool:
    """As one who thinks ahead might: picks the move that did best in a few games of Beginners."""
    game, beginner = posed.game(), player("beginner", seed)

    def score(move: Move) -> float:
        (line := game.copy()).play(move)
        while (seat := line.to_move) is not None:
            line.play(beginner.choose(line.view(seat)))
        assert line.outcome is not None
        return line.outcome.score(posed.seat)

    moves = random.Random(seed).sample(game.legal_moves(), len(game.legal_moves()))
    return max(moves, key=lambda move: sum(score(move) for _ in range(3))) == posed.solution


def _cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return 1000 * (time.process_time() - started)


def _games(path: Path) -> list[GameResult]:
    return [game for pair in read_journal(path)[1] for game in pair]


if __name__ == "__main__":
    app()
