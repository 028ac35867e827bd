"""Measures how long a player waits for the others at Normal speed, beside an earlier commit.

Run `python -m benchmarks.waiting`. Both versions get the same deals. A thrifty player answers at
once, and watches to the end when out. The page's pauses run on a clock that skips ahead, so a game
takes seconds and the figure does not depend on the machine. `--real-time` sits through them, and so
counts the server's time too.
"""

import argparse
import random
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.first_load import RELEASE, server_at
from tests.browser.table import CARDS, PHONE, Table
from tests.support.chromium import launch
from tests.support.server import Server

# Longer timers are not pauses: they give up on a request, or take a notice away.
SKIPPING_CLOCK = """
let now = 0;
const later = setTimeout;
performance.now = () => now;
window.setTimeout = (work, ms = 0) =>
    ms < 2000 ? later(() => ((now += ms), work())) : later(work, ms);
"""
# Each change to the cards on the table is noted with its time, and with who made it.
STOPWATCH = """() => {
    Object.assign(window, { waited: 0, changes: [] });
    let [since, laid, held] = [null, 0, 0];
    new MutationObserver(() => {
        if (since !== null) waited += performance.now() - since;
        since = document.body.dataset.phase === "busy" ? performance.now() : null;
    }).observe(document.body, { attributeFilter: ["data-phase"] });
    new MutationObserver(() => {
        const [table, hand] = ["table", "hand"].map(
            (zone) => document.querySelectorAll(`#${zone} [data-face]`).length);
        const by = table < laid ? "sweep" : hand < held ? "player" : "computer";
        if (table !== laid) changes.push([performance.now(), by]);
        [laid, held] = [table, hand];
    }).observe(document.getElementById("felt"), { childList: true, subtree: true });
}"""
PATIENCE_MS = 300_000


class Watched(NamedTuple):
    """In seconds. The last two say how long each card of a computer's had the table to itself:
    before a computer laid the next, and before the table was cleared."""

    waited: float
    before_next: list[float]
    before_sweep: list[float]


def watch_game(browser: Browser, url: str, seats: int, seed: int, real_time: bool) -> Watched:
    deal = " ".join(random.Random(seed).sample(CARDS, len(CARDS)))
    with browser.new_context(base_url=url, **PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        if not real_time:
            context.add_init_script(SKIPPING_CLOCK)
        context.route(
            "**/api/games",
            lambda route: route.continue_(post_data=route.request.post_data_json | {"start": deal}),
        )
        table = Table(context.new_page(), speed="normal", seats=seats, muted=True)
        table.page.evaluate(STOPWATCH)
        table.press("play").play_out()
        waited, changes = table.page.evaluate("[waited, changes]")
    gaps: dict[str, list[float]] = {"computer": [], "sweep": [], "player": []}
    for (start, first), (end, second) in pairwise(changes):
        if first == "computer":
            gaps[second].append((end - start) / 1000)
    return Watched(waited / 1000, gaps["computer"], gaps["sweep"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, help="the earlier commit")
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--real-time", action="store_true")
    asked = parser.parse_args()
    print(f"{asked.games} games at {asked.seats} seats against Club")
    medians = []
    with (
        TemporaryDirectory() as folder,
        server_at(asked.against, Path(folder) / "before") as before,
        Server(Path(folder) / "after") as after,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name, server in (asked.against, before), ("working tree", after):
            games = [
                watch_game(browser, server.url, asked.seats, seed, asked.real_time)
                for seed in range(asked.games)
            ]
            waits = [game.waited for game in games]
            medians.append(median(waits))
            card = min(gap for game in games for gap in game.before_next)
            sweep = min(gap for game in games for gap in game.before_sweep)
            print(
                f"{name:13}median {median(waits):.1f} s ({min(waits):.0f} to {max(waits):.0f}); "
                f"a computer's card has at least {card:.2f} s before the next, "
                f"and {sweep:.2f} s before a sweep"
            )
    print(f"Ratio {medians[1] / medians[0]:.2f}")


if __name__ == "__main__":
    main()
