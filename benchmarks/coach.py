"""The figures of docs/coach.md, from the journals of arena matches. A is the player measured."""

import hashlib
import importlib
import json
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

import durak
from durak import Game, Move, View, analyse, player
from durak.arena.journal import read_journal
from durak.arena.match import GameResult
from durak.arena.stats import Estimate
from durak.cli.terminal import print_columns
from durak.coach import DIFFICULTIES, Decision, Puzzle, hint, judge, puzzle, rank, review
from durak.coach.grading.grades import LEAST_ERROR, stake
from durak.coach.grading.search import FIRST_BUDGET
from durak.coach.reviews.accuracy import accuracy, nearest_level
from durak.coach.reviews.luck import split
from durak.coach.reviews.reviewer import Progress, Reviewer
from durak.engine import warm_up
from durak.game import choices
from durak.workers import Pool, open_pool

T = TypeVar("T")
Findings = dict[str, Any]

app = typer.Typer(add_completion=False, help=__doc__)
Journals = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]
Journal = Annotated[Path, typer.Argument(exists=True, dir_okay=False)]


@app.command()
def grades(
    journals: Journals, games: int = 40, checked: int = 10, workers: int | None = None
) -> None:
    """A's accuracy in each journal, and whether the errors of its first games hold.

    Each game's findings are kept beside its journal until the engine or the coach changes.
    """
    rows, found = [], []
    with open_pool(workers) as pool:
        for path in journals:
            match, _ = read_journal(path)
            played, name = _games(path)[:games], f".{_version()}"
            each = _kept(
                path.with_suffix(f"{name}.checked"),
                partial(_graded, check=True),
                played[:checked],
                pool,
            )
            each += _kept(
                path.with_suffix(f"{name}.{checked}.rest"), _graded, played[checked:], pool
            )
            found += each
            figures = [game["accuracy"] for game in each if game["accuracy"] is not None]
            levels = [nearest_level(figure, match.rules) for figure in figures]
            mean = Estimate.of(figures or [0])
            cells = [f"{mean.mean:.0f} ± {mean.margin:.0f}", _share(levels, match.a.__eq__)]
            rows.append([match.a, str(match.rules.seats), f"{len(figures)}/{len(each)}", *cells])
    print_columns(["Level", "Seats", "Games with a figure", "Accuracy", "Named rightly"], rows)
    judgements = [each for game in found for each in game["judgements"]]
    reasons = [each for game in found for each in game["reasons"]]
    errors = [each for game in found for each in game["errors"]]
    unproven = [each for each in errors if not each["proven"]]
    for name, share in {
        "Decisions too close to call": _share(judgements, "unsure".__eq__),
        "Errors that hold at 16 times the budget": _share(errors, itemgetter("holds")),
        "The same, unproven only": _share(unproven, itemgetter("holds")),
        "Errors with a reason": _share(reasons, bool),
    }.items():
        typer.echo(f"{name}: {share}")
    typer.echo(dict(Counter(reasons).most_common()))


def _kept(
    path: Path, work: Callable[[GameResult], Findings], played: list[GameResult], pool: Pool
) -> list[Findings]:
    # A last line that was cut short has no end, and is dropped.
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    with path.open("w") as file:
        file.writelines(f"{line}\n" for line in lines)
        for findings in pool.map(work, played[len(lines) :]):
            lines.append(json.dumps(findings))
            print(lines[-1], file=file, flush=True)
    return [json.loads(line) for line in lines[: len(played)]]


def _version() -> str:
    root = Path(durak.__file__).parent
    files = [p for part in ("coach", "engine") for p in sorted((root / part).rglob("*"))]
    content = b"".join(path.read_bytes() for path in files if path.suffix in (".py", ".npz"))
    return hashlib.sha256(content).hexdigest()[:8]


def _graded(played: GameResult, *, check: bool = False) -> Findings:
    moments = choices(Game.from_record(played.record), played.a_seat)
    decisions = [(view, judge(view, move)) for view, move in moments]
    errors = [(view, decision) for view, decision in decisions if decision.grade]
    return {
        "accuracy": accuracy([decision.figures for _, decision in decisions]),
        "judgements": [decision.judgement for _, decision in decisions],
        "reasons": [error.reason and error.reason.code for _, error in errors],
        "errors": [_check(view, error) for view, error in errors if check],
    }


def _check(view: View, error: Decision) -> Findings:
    """The deeper search has a seed, and so deals, that the coach never uses."""
    entries = analyse(view, seed=1000 + view.ply, budget=16 * FIRST_BUDGET)
    loss = entries[0].score - next(entry.score for entry in entries if entry.move == error.move)
    return {
        "ply": error.ply,
        "loss": error.loss,
        "deeper": loss,
        "holds": loss >= LEAST_ERROR * stake(entries[0].score, loss),
        "proven": error.proven,
    }


def _share(items: Sequence[T], test: Callable[[T], object]) -> str:
    count = sum(bool(test(item)) for item in items)
    return f"{count} of {len(items)}, {count / max(len(items), 1):.1%}"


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
    print_columns(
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
    print_columns(
        ["Difficulty", "Odds", "Moves", "Proof", "Found, %", "Median ms", "Worst ms"], rows
    )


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
    # Workers find a function by its module's name, and have no `__main__` of this one's.
    importlib.import_module("benchmarks.coach").app()
