"""What ten times the moves cost, in CPU time and in peak memory, in the library and in each route.

python -m benchmarks.length [--repeats N] [NAME ...]

The routes are called in this process, with searches run in place, so that one clock and one
allocator see all of the work. Memory is what Python allocates; the kernel's own is fixed.
"""

import argparse
import contextlib
import gc
import time
import tracemalloc
from functools import partial
from pathlib import Path
from unittest import mock

from starlette.testclient import TestClient

import durak
from durak import Game
from durak.engine import warm_up
from durak.play import reviews
from durak.web.app import create_app
from durak.web.services import RequestHost
from durak.web.settings import Settings
from tests.support.games import LocalHost, token
from tests.support.server import KEY

RECORDS = Path(__file__).parents[1] / "tests" / "data" / "long"
MOST = 12
# A review searches at each of its decisions, so it is given only so many moves, and one run.
REVIEW_MOVES = 1000


def cases(post):
    """By name: a function from a game to the work to measure, and the longest game it takes."""

    def route(path, body):
        return lambda game: partial(post, path, body(game))

    def in_game(game, level="club"):
        return {"token": token(game, level, game.to_move)}

    def a_move(game):
        return {"move": str(game.legal_moves()[0])}

    def review(record):
        piece = post("review", {"record": record})
        while not piece["summary"]:
            piece = post("review", {"record": record, "marks": piece["marks"]})

    def puzzle_move(game):
        body = {"record": game.to_record()} | a_move(game)
        return partial(post, "puzzles/moves", body, refusal="not_a_puzzle")

    any_length = {
        "play and view": lambda game: partial(play_and_view, game),
        "from_record": lambda game: partial(Game.from_record, game.to_record()),
        "to_record": lambda game: game.to_record,
        "at": lambda game: partial(game.at, game.ply - 1),
        "/games": route("games", lambda game: {"start": game.to_record()}),
        "/moves, Club": route("moves", lambda game: in_game(game) | a_move(game)),
        "/moves, Master": route("moves", lambda game: in_game(game, "master") | a_move(game)),
        "/resign": route("resign", in_game),
        "/take-back": route("take-back", lambda game: in_game(game) | {"to_choice": True}),
        "/hint": route("hint", in_game),
        "/counter": route("counter", lambda game: in_game(game) | {"ply": game.ply - 1}),
        "/replay": route("replay", lambda game: {"record": game.to_record()}),
        "/review/retry": route(
            "review/retry",
            lambda game: {"record": game.to_record(), "ply": game.ply} | a_move(game),
        ),
        "/puzzles/moves": puzzle_move,
    }
    limited = {
        "review": lambda game: partial(durak.review, game),
        "/review, all pieces": lambda game: partial(review, game.to_record()),
    }
    return {name: (case, None) for name, case in any_length.items()} | {
        name: (case, REVIEW_MOVES) for name, case in limited.items()
    }


def play_and_view(game):
    again = Game(game.start)
    for move in game.history:
        again.view(again.to_move)
        again.play(move)


def forget():
    reviews._rules_to_review.cache_clear()
    reviews._reviewer.cache_clear()
    gc.collect()


def seconds(work, runs=1):
    """The mean of so many runs."""
    total = 0
    for _ in range(runs):
        forget()
        began = time.process_time()
        work()
        total += time.process_time() - began
    return total / runs


def peak_bytes(work):
    forget()
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def compare(name, case, game, longest, repeats):
    """Prints a row, and returns the larger ratio. The short game is the first tenth of the long."""
    tenth = min(game.ply - 1, longest or game.ply) // 10
    short, long = case(game.at(tenth)), case(game.at(10 * tenth))
    short()
    # Ten short runs against one long, so that both meet as much of a busy machine's noise.
    runs = [(seconds(short, runs=10), seconds(long)) for _ in range(1 if longest else repeats)]
    times, sizes = (
        [min(side) for side in zip(*runs, strict=True)],
        [*map(peak_bytes, (short, long))],
    )
    ratios = times[1] / times[0], sizes[1] / sizes[0]
    print(
        f"{name:20} {10 * tenth:6} {1e3 * times[1]:9.1f} {ratios[0]:6.1f} "
        f"{sizes[1] / 1e6:7.2f} {ratios[1]:6.1f}",
        flush=True,
    )
    return max(ratios)


@contextlib.contextmanager
def routes():
    """Yields a function that posts to a route."""
    settings = Settings(keys=(KEY,), warm_up=False, costly_per_minute=10**6)

    async def search(self, job, rules, priority):
        return await LocalHost().search(job, rules, priority)

    with (
        mock.patch.object(RequestHost, "search", search),
        TestClient(create_app(settings)) as client,
    ):

        def post(path, body, refusal=None):
            response = client.post(f"/api/{path}", json=body)
            if response.status_code != 200:
                assert response.json()["code"] == refusal, response.text
            # Only a review's reply is read, so that the client's parsing is not counted.
            return response.json() if path == "review" else None

        yield post


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only the rows whose name has one of these")
    parser.add_argument("--repeats", type=int, default=3, help="the least time of so many runs")
    options = parser.parse_args()
    warm_up()
    worst = 0
    with routes() as post:
        for path in sorted(RECORDS.glob("long-*.txt")):
            game = Game.from_record(path.read_bytes())
            print(f"\n{path.name:20}  moves    CPU ms  times      MB  times")
            for name, (case, longest) in cases(post).items():
                # With large hands and no deck, each decision takes the solver a second.
                if longest and not game.state.deck:
                    continue
                if any(part in name for part in options.names or [""]):
                    worst = max(worst, compare(name, case, game, longest, options.repeats))
    print(f"\nAt worst, ten times the moves cost {worst:.1f} times as much; the aim is {MOST}.")
    raise SystemExit(worst > MOST)


if __name__ == "__main__":
    main()
