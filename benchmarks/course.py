"""The figures of docs/course.md: how well each piece of advice holds, and what a position costs."""

import random
import statistics
import time
from typing import Annotated

import typer

from durak import Game, Rules, View, beats, player
from durak.arena.stats import Estimate
from durak.cli.terminal import print_columns
from durak.coach.course import attack, defence
from durak.coach.course.advice import THICK_DECK, Advice, Choice, covers, of_rank, plain
from durak.coach.course.exercises import exercise
from durak.coach.course.lessons import LESSONS
from durak.coach.course.positions import CARE
from durak.engine import analyse, compare, warm_up
from durak.players.club import cheapest_cover
from durak.players.habit import HabitPlayer
from durak.rules import STANDARD, TAKE, Defend

BUDGET = 3_000
# A gain or a loss of less than this is no difference to speak of.
LEVEL = 0.02

app = typer.Typer(add_completion=False, help=__doc__)
Names = Annotated[list[str] | None, typer.Argument(help="All, if none is named.")]


def beat_lowest(view: View) -> Choice | None:
    """The lowest plain card that beats, and not the highest."""
    found = covers(view)
    if view.deck_size < THICK_DECK or not found or len(cards := plain(view, found[1])) < 2:
        return None
    return Choice(Defend(cards[0], found[0]), Defend(cards[-1], found[0]), {})


def take_for_a_pair(view: View) -> Choice | None:
    """Take a plain card that makes a pair, though it could be beaten. Nothing teaches this."""
    if view.deck_size < THICK_DECK or len(view.table) != 1 or not (found := covers(view)):
        return None
    led, (card, *_) = found
    pairs = plain(view, [led]) and of_rank(view.hand, led.rank)
    return Choice(TAKE, Defend(card, led), {}) if pairs else None


def take_at_once(view: View) -> Choice | None:
    """Take without beating any, if not every open attack can be beaten."""
    defences = [move for move in view.legal_moves if isinstance(move, Defend)]
    if not view.deck_size or not defences or cheapest_cover(view):
        return None
    return Choice(TAKE, defences[0], {})


# What the Tips say that no lesson does, and a common piece of advice that is wrong.
TIPS: list[tuple[Advice, Rules]] = [
    *((each, STANDARD) for each in (beat_lowest, take_for_a_pair, take_at_once)),
    (attack.join_partner, Rules(seats=3)),
    (defence.same_rank, Rules(seats=3)),
]


@app.command()
def advice(names: Names = None, count: int = 100, games: int = 3000) -> None:
    """What following each piece gains where it applies, in at most one position of a game."""
    taught = [(piece, lesson.rules) for lesson in LESSONS.values() for piece in lesson.advice]
    tables: dict[Rules, list[Advice]] = {}
    for piece, rules in [*taught, *TIPS]:
        if not names or piece.__name__ in names:
            tables.setdefault(rules, []).append(piece)
    for rules, pieces in tables.items():
        rows = []
        for piece, gains in _gains(pieces, rules, count, games).items():
            mean = Estimate.of(gains)
            counts = sum(gain >= LEVEL for gain in gains), sum(gain <= -LEVEL for gain in gains)
            gain = f"{100 * mean.mean:+.1f} ± {100 * mean.margin:.1f}"
            rows.append([piece.__name__, str(len(gains)), gain, *map(str, counts)])
        print_columns([f"{rules.seats} seats", "Positions", "Gain", "Better", "Worse"], rows)


def _gains(pieces: list[Advice], rules: Rules, count: int, games: int) -> dict[Advice, list[float]]:
    gains: dict[Advice, list[float]] = {piece: [] for piece in pieces}
    for seed in range(games):
        if not (wanted := [piece for piece in pieces if len(gains[piece]) < count]):
            break
        game, chooser, views = Game.new(seed, rules), HabitPlayer(seed, CARE), []
        while (seat := game.to_move) is not None:
            views.append(game.view(seat))
            game.play(chooser.choose(views[-1]))
        for piece in wanted:
            if found := [(v, c) for v in views if len(v.legal_moves) > 1 and (c := piece(v))]:
                view, choice = random.Random(seed).choice(found)
                advised, other = compare(view, [choice.move, choice.instead], seed, BUDGET)
                gains[piece].append(advised.score - other.score)
    return gains


@app.command()
def takes(level: str = "club", games: int = 200) -> None:
    """How often a player who takes one low plain card has no higher one of its suit."""
    voids = []
    for seed in range(games):
        game, chooser = Game.new(seed), player(level, seed)
        while (seat := game.to_move) is not None:
            game.play(move := chooser.choose(view := game.view(seat)))
            if move == TAKE and len(view.table) == 1 and plain(view, [led := view.table[0].attack]):
                voids.append(not any(beats(c, led, view.trump) for c in plain(view, view.hand)))
    typer.echo(f"{sum(voids)} of {len(voids)}")


@app.command()
def lessons(names: Names = None, count: int = 10) -> None:
    """CPU time to find a position, and whether its answer holds in a deeper search."""
    rows = []
    for name, lesson in LESSONS.items():
        if names and name not in names:
            continue
        warm_up(lesson.rules)
        spent, held = [], 0
        for number in range(count):
            started = time.process_time()
            found = exercise(name, number)
            spent.append(time.process_time() - started)
            game = found.game()
            best = analyse(game.view(game.state.turn), seed=1000 + number, budget=240_000)[0]
            held += any(each.right and each.move == best.move for each in found.answers)
        times = (f"{figure:.2f}" for figure in (statistics.median(spent), max(spent)))
        rows.append([name, *times, f"{held} of {count}"])
    print_columns(["Lesson", "Median s", "Worst s", "Holds"], rows)


if __name__ == "__main__":
    app()
