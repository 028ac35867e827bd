"""Measures how long each of five people waits in a game in a room, beside an earlier commit.

Run `python -m benchmarks.throwing_in`. Both versions play the same deals at the same time, each
person in a page of their own at Normal speed, so a game takes minutes. A person takes `--think`
seconds over each choice, plays thriftily, and acts only when the page says that it is their move.
Waiting is all the rest of the time from the deal to the end. The table is idle while it waits for
nobody's choice, but only for pauses and for cards in flight.
"""

import argparse
import contextlib
import json
import os
from itertools import chain
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.first_load import RELEASE, server_at
from tests.browser.table import PHONE
from tests.support.api import Api
from tests.support.chromium import launch
from tests.support.programs import ROOT
from tests.support.rooms import Seat
from tests.support.server import Server

NAMES = "Anna", "Boris", "Vera", "Gleb", "Dasha", "Egor"
PATIENCE_MS = 1_200_000
# A room's deal cannot be chosen, so each server is started with its shuffles numbered.
SAME_DEALS = """import itertools, random, secrets
seeds = itertools.count()
random.SystemRandom = lambda: random.Random(next(seeds))
"""
PLAY = """(thinkMs) => {
  const ranks = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
  const rank = (card) => ranks.indexOf(card.dataset.card.slice(0, -1));
  const all = (selector) => [...document.querySelectorAll(`${selector}:not([aria-disabled])`)];
  function press() {
    if (!all("#table [aria-pressed]").length) all("#table [data-card]")[0]?.click();
    const cards = all("#hand [data-card]:not([aria-pressed])").sort((a, b) => rank(a) - rank(b));
    const plain = cards.find((card) => !card.matches(".trump"));
    (plain ?? all("#done")[0] ?? cards[0] ?? all("#take")[0]).click();
  }
  let [dealt, asked] = [null, null];
  const choices = [];
  const watch = setInterval(() => {
    const [now, { phase }] = [Date.now(), document.body.dataset];
    if (dealt === null && !document.querySelector("#hand [data-card]")) return;
    dealt ??= now;
    const isAsked = phase === "your-move";
    if (isAsked) asked ??= now;
    if (asked !== null && (!isAsked || now - asked >= thinkMs)) {
      choices.push([asked, now]);
      asked = null;
      if (isAsked) press();
    }
    if (phase === "over") [window.times] = [{ game: [dealt, now], choices }, clearInterval(watch)];
  }, 50);
}"""


class Waits(NamedTuple):
    """In seconds a game."""

    person: float
    idle: float


def sit_down(browser: Browser, server: Server, api: Api, asked: argparse.Namespace) -> list[Page]:
    """Each person's page, with the game just dealt."""
    host = Seat.host(api, rules={"seats": asked.seats})
    pages = []
    for seat in host, *map(host.invite, NAMES[1 : asked.seats]):
        page = browser.new_page(**PHONE)
        entry = json.dumps({"version": 1, "data": {"at": 0, "key": seat.key}})
        page.add_init_script(f"localStorage['durak.room.{seat.room}'] ??= {entry!r}")
        page.goto(f"{server.url}?room={seat.room}", timeout=PATIENCE_MS)
        page.locator("#lobby .roster").first.wait_for(timeout=PATIENCE_MS)
        page.evaluate(PLAY, asked.think * 1000)
        pages.append(page)
    host.ask("start")
    return pages


def waits(pages: list[Page]) -> Waits:
    times = [
        page.wait_for_function("() => window.times", polling=1000, timeout=PATIENCE_MS).json_value()
        for page in pages
    ]
    for page in pages:
        page.close()
    game = mean(len(range(*each["game"])) for each in times)
    choosing = [{*chain(*(range(*span) for span in each["choices"]))} for each in times]
    own, anyone = mean(map(len, choosing)), len(set().union(*choosing))
    return Waits((game - own) / 1000, (game - anyone) / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, help="the earlier commit")
    parser.add_argument("--seats", type=int, default=5)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--think", type=float, default=1.0, help="seconds for each choice")
    asked = parser.parse_args()
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "sitecustomize.py").write_text(SAME_DEALS, encoding="utf-8")
        path = os.pathsep.join(map(str, (ROOT / "src", folder)))
        servers = [
            stack.enter_context(server_at(asked.against, folder / "then", folder)),
            stack.enter_context(Server(folder / "now", env={"PYTHONPATH": path})),
        ]
        apis = [stack.enter_context(Api(server.url)) for server in servers]
        browser = launch(stack.enter_context(sync_playwright()))
        games = []
        for number in range(1, asked.games + 1):
            tables = [sit_down(browser, *each, asked) for each in zip(servers, apis, strict=True)]
            games.append([waits(pages) for pages in tables])
            print(f"Game {number}, then and now: {games[-1]}", flush=True)
    for index, name in enumerate(("A person waits", "The table is idle")):
        then, now = (mean(game[index] for game in version) for version in zip(*games, strict=True))
        print(f"{name} {then:.0f} s a game then, and {now:.0f} s now: ratio {now / then:.2f}")


if __name__ == "__main__":
    main()
