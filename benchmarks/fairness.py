"""How long one client waits for hints and a review, alone and then beside the greediest other.

python -m benchmarks.fairness [--seconds N] [--search-workers N]

It starts a server of its own on 127.0.0.1, with the default limits. The two clients are told apart
by X-Forwarded-For. It fails if a hint takes a second, or if the modest one is ever refused.
"""

import argparse
import collections
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.load import club_game
from durak import Game
from durak.situations import read_situation
from durak.web.settings import Settings
from tests.support.api import Api
from tests.support.games import token
from tests.support.programs import ROOT
from tests.support.rooms import Seat
from tests.support.server import Server

GREEDY, MODEST = ({"x-forwarded-for": f"192.0.2.{n}"} for n in (1, 2))
MOST_SECONDS = 1
ROOMS = 100
# Two hands of 16 cards give the most moves to rank.
COSTLY = """Rules: 2 seats, transfer
Hand: 6d Js Kh 6s Kc 9h Jd 6c 9d 7s Qd 9c Qh 9s Ah Jc
Trump: As
Deck: 4
Seat 1: 16 cards"""
LONG = (ROOT / "tests" / "data" / "long" / "long-with-deck.txt").read_text(encoding="utf-8")


def greedy_requests():
    """More of each costly kind than a client may have waiting."""
    costly, long = Game.from_view(read_situation(COSTLY), seed=0), Game.from_record(LONG)
    worst = str(costly.legal_moves()[-1])
    return [
        *[("analysis", {"text": COSTLY, "effort": 4})] * 10,
        *[("review", {"record": club_game(1).to_record()})] * 10,
        *[("hint", {"token": token(costly)})] * 20,
        *[("review/retry", {"record": costly.to_record(), "ply": 0, "move": worst})] * 20,
        *[("replay", {"record": LONG})] * 36,
        *[("counter", {"token": token(long.at(long.ply - 1)), "ply": long.ply - 2})] * 4,
    ]


def open_rooms(api):
    """Masters play in each, against a host who has left."""
    for _ in range(ROOMS):
        host = Seat.host(api, rules={"transfer": True})
        host.ask("start", level="master")
        host.ask("leave")


def pester(api, route, body, done, answers):
    """It ends with an error once the server is gone."""
    while not done.is_set():
        response = api.post(f"api/{route}", json=body)
        answers.append(f"{route} {response.status_code}")
        done.wait(int(response.headers.get("retry-after", 0)))


def timed(api, route, **body):
    began = time.monotonic()
    response = api.post(f"api/{route}", json=body)
    if response.status_code != 200:
        sys.exit(f"The modest client's {route} was refused: {response.text}")
    return time.monotonic() - began, response.json()


def measure(api, label, seconds):
    """Returns the longest wait for a hint."""
    games = (game.at(game.ply // 2) for game in map(club_game, range(10_000)))
    hints, deadline = [], time.monotonic() + seconds
    while time.monotonic() < deadline:
        game = next(games)
        hints.append(timed(api, "hint", token=token(game, seat=game.to_move))[0])
        time.sleep(0.1)
    review, piece = 0, {"marks": [], "summary": None}
    while not piece["summary"]:
        waited, piece = timed(api, "review", record=club_game(0).to_record(), marks=piece["marks"])
        review += waited
    figures = f"median {statistics.median(hints):.2f} s, worst {max(hints):.2f} s"
    print(f"{label}: {len(hints)} hints, {figures}; a whole review {review:.1f} s", flush=True)
    return max(hints)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="for how long hints are asked")
    parser.add_argument("--search-workers", type=int, default=Settings.search_workers)
    options, requests, done = parser.parse_args(), greedy_requests(), threading.Event()
    env = {
        "DURAK_TRUSTED_PROXIES": "127.0.0.1",
        "DURAK_SEARCH_WORKERS": str(options.search_workers),
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        Api("", headers=GREEDY) as greedy,
        ThreadPoolExecutor(len(requests)) as threads,
        Server(folder, env=env) as server,
        Api(server.url, headers=MODEST) as modest,
    ):
        greedy.base_url = server.url
        modest.wait_for_engine()
        measure(modest, "Alone", options.seconds)
        open_rooms(greedy)
        answers = []
        for request in requests:
            threads.submit(pester, greedy, *request, done, answers)
        try:
            worst = measure(modest, "Beside the greedy client", options.seconds)
        finally:
            done.set()
            # Or it would first finish all that the greedy client has waiting.
            server.process.kill()
    print("Its answers:", dict(sorted(collections.Counter(answers).items())))
    sys.exit(f"A hint took {MOST_SECONDS} s or more." if worst >= MOST_SECONDS else 0)


if __name__ == "__main__":
    main()
