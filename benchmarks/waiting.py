"""Measures how long a player waits for the others in whole games, at Normal speed.

Run `python -m benchmarks.waiting`. A thrifty player answers at once, and watches to the end when
out. The page's pauses run on a clock that skips ahead, so a game takes seconds and the figure does
not depend on the machine. `--real-time` sits through them, and so counts the server's time too.
"""

import argparse
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from tests.browser.table import PHONE, Table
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
STOPWATCH = """() => {
    window.waited = 0;
    let since = null;
    new MutationObserver(() => {
        if (since !== null) waited += performance.now() - since;
        since = document.body.dataset.phase === "busy" ? performance.now() : null;
    }).observe(document.body, { attributeFilter: ["data-phase"] });
}"""
PATIENCE_MS = 300_000


def seconds_waited(browser: Browser, url: str, seats: int, real_time: bool) -> float:
    with browser.new_context(base_url=url, **PHONE) as context:
        context.set_default_timeout(PATIENCE_MS)
        if not real_time:
            context.add_init_script(SKIPPING_CLOCK)
        table = Table(context.new_page(), speed="normal", seats=seats, muted=True)
        table.page.evaluate(STOPWATCH)
        table.press("play").play_out()
        return float(table.page.evaluate("waited")) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=4)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--real-time", action="store_true")
    asked = parser.parse_args()
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        waits = [
            seconds_waited(browser, server.url, asked.seats, asked.real_time)
            for _ in range(asked.games)
        ]
    print(f"{asked.games} games at {asked.seats} seats against Club")
    print(f"Waiting: median {median(waits):.0f} s, {min(waits):.0f} to {max(waits):.0f} s")


if __name__ == "__main__":
    main()
