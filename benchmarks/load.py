"""Loads a server of its own on 127.0.0.1. It needs wrk.

python -m benchmarks.load [rate] [long] [memory] [crowded] [levels] [weight] [--seconds N]
"""

import argparse
import collections
import json
import random
import subprocess
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import psutil

from durak import Game, Rules, player
from durak.rules import Defend
from durak.web.settings import Settings
from tests.support.api import Api
from tests.support.games import token
from tests.support.server import Server

CONNECTIONS = 50
USUAL_LENGTH = 80
SECONDS_TO_THINK = 3


class Run(NamedTuple):
    count: int
    rate: float
    p99_ms: float
    cpu_us: float

    def __str__(self):
        return f"{self.rate:,.0f} a second, {self.cpu_us:.0f} µs of CPU each"


def request_body(game, level="club"):
    move = player("club").choose(game.view(game.to_move))
    return {"token": token(game, level, game.to_move), "move": str(move)}


def club_game(seed):
    game = Game.new(seed)
    while game.to_move is not None:
        game.play(player("club").choose(game.view(game.to_move)))
    return game


def mid_game_moves(level="club"):
    games = map(club_game, range(300))
    return [request_body(game.at(game.ply // 2), level) for game in games]


def long_game(seed):
    """A transfer game in which both sides stall: nothing is beaten, so nothing is discarded."""
    rng, game = random.Random(seed), Game.new(seed, Rules(transfer=True))
    while game.ply < 10 * USUAL_LENGTH:
        if game.outcome:
            game = game.at(game.ply - rng.randrange(5, 40))
        moves = [m for m in game.legal_moves() if not isinstance(m, Defend) and len(m.cards) < 2]
        transfers = [m for m in moves if str(m).startswith(">")]
        ahead = len(game.state.hands[game.to_move]) > len(game.state.hands[1 - game.to_move])
        game.play(rng.choice(transfers if transfers and ahead else moves))
    return game


class Bench:
    def __init__(self, server, folder, seconds):
        self.server, self.folder, self.seconds = server, folder, seconds
        self.process = psutil.Process(server.process.pid)

    def cpu_seconds(self):
        return sum(sum(p.cpu_times()[:2]) for p in [self.process, *self.process.children()])

    def wrk(self, route, bodies=(), connections=CONNECTIONS):
        command = ["wrk", "-t1", f"-c{connections}", f"-d{self.seconds}s", "--timeout", "10s"]
        command += ["-s", Path(__file__).with_name("wrk.lua"), self.server.url + route]
        if bodies:
            (self.folder / "bodies").write_text("\n".join(map(json.dumps, bodies)))
            command += ["--", self.folder / "bodies"]
        before = self.cpu_seconds()
        totals = json.loads(subprocess.check_output(command).splitlines()[-1])
        cpu, count = self.cpu_seconds() - before, totals["count"]
        assert not totals["failed"], f"{totals['failed']} requests to {route} failed"
        return Run(count, count / totals["seconds"], totals["p99_ms"], cpu / count * 1e6)

    def rate(self):
        health, moves = self.wrk("healthz"), self.wrk("api/moves", mid_game_moves())
        print(f"/healthz: {health}\nMid-game Club moves: {moves}, p99 {moves.p99_ms:.0f} ms")
        by_cpu = health.cpu_us / moves.cpu_us
        print(f"Ratio: {moves.rate / health.rate:.2f} by rate, {by_cpu:.2f} by CPU time")

    def long(self):
        usual = self.wrk("api/moves", mid_game_moves())
        games = [game for game in map(long_game, range(10)) if not game.outcome]
        # These are replayed from their last draw, in a queue that turns a crowd away.
        long = self.wrk("api/moves", list(map(request_body, games)), connections=10)
        times = long.cpu_us / usual.cpu_us
        print(f"Move {10 * USUAL_LENGTH} of a game: {long}, {times:.1f} times a mid-game move")

    def memory(self):
        bodies = mid_game_moves()
        self.wrk("api/moves", bodies)
        before, count = self.process.memory_info().rss, 0
        while count < 100_000:
            count += self.wrk("api/moves", bodies).count
        after = self.process.memory_info().rss
        print(f"Memory: {before / 1e6:.1f} MB, and {after / 1e6:.1f} MB {count:,} moves later")

    def crowded(self):
        """Club moves while more Master games and reviews are asked for than the queue admits."""
        clubs, masters, done = mid_game_moves(), mid_game_moves("master"), threading.Event()
        review = {"record": club_game(0).to_record()}

        def pester(number):
            route, body = ("moves", masters[number]) if number % 4 else ("review", review)
            statuses = collections.Counter()
            with Api(self.server.url) as api:
                while not done.is_set():
                    response = api.post(f"api/{route}", json=body)
                    statuses[response.status_code] += 1
                    done.wait(int(response.headers.get("retry-after", 0)))
            return statuses

        self.warm_up()
        with ThreadPoolExecutor(32) as threads:
            pests = threads.map(pester, range(32))
            try:
                done.wait(2)
                run = self.wrk("api/moves", clubs)
            finally:
                done.set()
            statuses = dict(sum(pests, collections.Counter()))
        print(f"Club p99 with the pool full: {run.p99_ms:.0f} ms; searches by status: {statuses}")

    def levels(self):
        self.warm_up()
        for level, games in {"beginner": 40, "club": 40, "expert": 5, "master": 3}.items():
            before, moves = self.cpu_seconds(), 0
            with Api(self.server.url) as api:
                for _ in range(games):
                    moves += len(api.play_out(api.ask("games", level=level)))
            each = (self.cpu_seconds() - before) / moves
            players = SECONDS_TO_THINK / each
            print(f"{level}: {each * 1e3:.2f} ms of CPU a move, {players:,.0f} players a core")

    def weight(self):
        """The memory of a server with the default settings, after both workers have searched."""

        def play(rules):
            with Api(server.url) as api:
                api.play_out(api.ask("games", level="master", rules=rules))

        usual = {"DURAK_SEARCH_WORKERS": str(Settings.search_workers), "DURAK_WARM_UP": "1"}
        with tempfile.TemporaryDirectory() as folder, Server(folder, env=usual) as server:
            with ThreadPoolExecutor(2) as threads:
                list(threads.map(play, [{}, {"transfer": True}, {"seats": 4}, {"pack": 52}] * 2))
            web = psutil.Process(server.process.pid)
            sizes = [each.memory_full_info() for each in (web, *web.children(recursive=True))]
        for kind in "rss", "pss":
            own, *others = (getattr(size, kind) / 2**20 for size in sizes)
            print(f"{kind.upper()}: {own + sum(others):.0f} MB, of which the web process {own:.0f}")

    def warm_up(self):
        with Api(self.server.url) as api:
            api.wait_for_engine()


def main():
    parts = ["rate", "long", "memory", "crowded", "levels", "weight"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=parts)
    parser.add_argument("--seconds", type=int, default=5, help="the length of each run of wrk")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    unlimited = {"DURAK_COSTLY_PER_MINUTE": "1000000"}
    with tempfile.TemporaryDirectory() as folder, Server(folder, env=unlimited) as server:
        with Api(server.url) as api:
            api.ask("games")
        for part in options.parts:
            getattr(Bench(server, Path(folder), options.seconds), part)()


if __name__ == "__main__":
    main()
