"""Random games a CPU second through the public library, beside those of an earlier commit.

python -m benchmarks.library [--against COMMIT] [--games N] [--rounds N]

Both run in this process, turn about, on the same seeds, and must play the very same games.
"""

import argparse
import random
import statistics
import sys
import time

import durak
from durak.arena.commits import package_at

RELEASE = "af47eee"


def from_the_game(library, game, seed):
    rng = random.Random(seed)
    while game.outcome is None:
        game.play(rng.choice(game.legal_moves()))


def from_views(library, game, seed):
    rng = random.Random(seed)
    while (seat := game.to_move) is not None:
        game.play(rng.choice(game.view(seat).legal_moves))


def by_players(library, game, seed):
    players = [library.player("random", seed + seat) for seat in (0, 1)]
    while game.outcome is None:
        game.play(players[game.to_move].choose(game.view(game.to_move)))


def as_text(library, game, seed):
    rng = random.Random(seed)
    while game.outcome is None:
        game.play(str(rng.choice(game.legal_moves())))


LOOPS = {
    "game.legal_moves()": from_the_game,
    "view.legal_moves": from_views,
    "random players": by_players,
    "moves as text": as_text,
}


def timed(library, loop, transfer, seeds):
    """The CPU seconds that these games take, dealing included, and their moves."""
    rules, histories = library.Rules(transfer=transfer), []
    began = time.process_time()
    for seed in seeds:
        game = library.Game.new(seed, rules)
        loop(library, game, seed)
        histories.append(game.history)
    return time.process_time() - began, str(histories)


def compare(earlier, loop, transfer, games, rounds):
    """Games a CPU second then and now, and how many times as fast: each a median of the rounds."""
    figures = []
    for first in range(0, games * rounds, games):
        seeds = range(first, first + games)
        then, moves_then = timed(earlier, loop, transfer, seeds)
        now, moves_now = timed(durak, loop, transfer, seeds)
        if moves_now != moves_then:
            sys.exit("The two commits played different games.")
        figures.append((games / then, games / now, then / now))
    return map(statistics.median, zip(*figures, strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", default=RELEASE, metavar="COMMIT")
    parser.add_argument("--games", type=int, default=50, help="in each round")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    earlier = package_at(options.against)
    print(f"{'Loop':20}{'Rules':10}{options.against:>9}{'Now':>9}{'Ratio':>7}")
    for rules in "standard", "transfer":
        for name, loop in LOOPS.items():
            figures = compare(earlier, loop, rules == "transfer", options.games, options.rounds)
            print(f"{name:20}{rules:10}" + "{:9.0f}{:9.0f}{:7.2f}".format(*figures))


if __name__ == "__main__":
    main()
