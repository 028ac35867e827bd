"""Times the way to the first turn on a slow phone, for `durak serve --site` and an earlier commit.

Run `python -m benchmarks.first_load`. The two are visited in turn, so that their ratio holds even
when the machine's speed drifts.
"""

import argparse
import contextlib
import io
import os
import subprocess
import tarfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from tests.support.chromium import launch
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.site import build

RELEASE = "af47eee"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SLOW_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
CPU_SLOWDOWN = 4
LEADERS = ("player", "computer")

# From inside the page, so that the driver's own round trips are not timed. It uses only names that
# every version of the page has. Who leads is fixed, since the computer's lead takes time to show.
PRESS_PLAY = """
const send = fetch;
window.fetch = (address, options) =>
  String(address).endsWith("api/games")
    ? send(address, { ...options, body: JSON.stringify({ ...JSON.parse(options.body), leader }) })
    : send(address, options);

window.firstTurn = new Promise((resolve) => {
  let pressed, dealt;
  const watch = () => {
    const phase = document.body?.dataset.phase;
    const isPlay = (button) =>
      ["Play", "Играть"].includes(button.textContent.trim()) && button.checkVisibility();
    const play = phase === "idle" && [...document.querySelectorAll("button")].find(isPlay);
    if (!pressed && play) {
      pressed = performance.now();
      play.click();
    }
    const requests = performance.getEntriesByType("resource");
    dealt ??= requests.find(({ name }) => name.endsWith("/api/games"))?.responseEnd;
    if (phase === "your-move") resolve([pressed, dealt, performance.now()]);
    else requestAnimationFrame(watch);
  };
  watch();
});
"""


class Visit(NamedTuple):
    """Bytes on the wire by address, headers included, and seconds from the start of the visit."""

    sizes: dict[str, int]
    play_pressed: float
    dealt: float
    first_turn: float


def visit(context: BrowserContext, url: str, *, slow: bool, leader: int = 0) -> Visit:
    """Arrive, press Play as soon as it shows, and wait for the first turn. The game is then
    forgotten, so that another visit in this context differs only by what the browser has cached."""
    with context.new_page() as page:
        devtools = context.new_cdp_session(page)
        requests, finished = [], []
        devtools.on("Network.requestWillBeSent", lambda event: requests.append(event))
        devtools.on("Network.loadingFinished", lambda event: finished.append(event))
        devtools.send("Network.enable")
        if slow:
            devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        page.add_init_script(f"{{ const leader = {leader}; {PRESS_PLAY} }}")
        page.goto(url, wait_until="commit")
        page.wait_for_function("firstTurn", polling=500)
        times = page.evaluate("firstTurn")
        page.wait_for_load_state("networkidle")
        page.evaluate("localStorage.clear()")
    addresses = {event["requestId"]: event["request"]["url"] for event in requests}
    sizes: dict[str, int] = {}
    for event in finished:
        if size := int(event["encodedDataLength"]):
            address = addresses[event["requestId"]].removeprefix(url)
            sizes[address] = sizes.get(address, 0) + size
    return Visit(sizes, *(milliseconds / 1000 for milliseconds in times))


@contextlib.contextmanager
def server_at(commit: str, folder: Path, *paths: Path) -> Iterator[Server]:
    """Serves a commit's source, with the packages of the present environment and of `paths`."""
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    path = os.pathsep.join(map(str, (folder / "src", *paths)))
    with Server(folder, env={"PYTHONPATH": path}) as server:
        yield server


def summary(visits: list[Visit]) -> str:
    turns = [each.first_turn for each in visits]
    return (
        f"Play {median(each.play_pressed for each in visits):.2f} s, "
        f"deal {median(each.dealt for each in visits):.2f} s, "
        f"first turn {median(turns):.2f} s ({min(turns):.2f} to {max(turns):.2f}); "
        f"{sum(visits[0].sizes.values()) / 1000:.0f} KB in {len(visits[0].sizes)} requests"
    )


def compare(browser: Browser, urls: dict[str, str], locale: str, count: int) -> None:
    """`urls` has the earlier commit first."""
    means = dict.fromkeys(urls, 0.0)
    for leader, who in enumerate(LEADERS):
        firsts: dict[str, list[Visit]] = {name: [] for name in urls}
        returns: dict[str, list[Visit]] = {name: [] for name in urls}
        for _ in range(count):
            for name, url in urls.items():
                with browser.new_context(**PHONE, locale=locale) as context:
                    firsts[name].append(visit(context, url, slow=True, leader=leader))
                    if who == "player":
                        returns[name].append(visit(context, url, slow=True))
        print(f"First visit, the {who} leads")
        times = {name: median(each.first_turn for each in firsts[name]) for name in urls}
        for name in urls:
            print(f"  {name:13}{summary(firsts[name])}")
            means[name] += times[name] / len(LEADERS)
        before, after = times.values()
        print(f"  ratio {after / before:.2f}")
        if who == "player":
            print("Return visit, the player leads")
            for name in urls:
                print(f"  {name:13}{summary(returns[name])}")
    before, after = means.values()
    print(f"First turn of a first visit, over both leads: ratio {after / before:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASE, help="the earlier commit")
    parser.add_argument("--visits", type=int, default=5, help="of each kind")
    parser.add_argument("--locale", default="en-US", choices=["en-US", "ru-RU"])
    parser.add_argument("--as-written", action="store_true", help="serve the page with no site")
    asked = parser.parse_args()

    def joined(folder: Path) -> list[object]:
        return [] if asked.as_written else ["--site", build(folder)]

    print(f"1.6 Mbit/s, 150 ms, CPU slowed {CPU_SLOWDOWN} times; medians of {asked.visits} visits")
    with (
        TemporaryDirectory() as folder,
        server_at(asked.against, Path(folder) / "before") as before,
        Server(Path(folder) / "after", args=joined(Path(folder) / "site")) as after,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        urls = {asked.against: before.url, "working tree": after.url}
        # A server's first answers are slow: it has yet to read and compress the files.
        for url in urls.values():
            with browser.new_context(**PHONE, locale=asked.locale) as context:
                visit(context, url, slow=False)
        compare(browser, urls, asked.locale, asked.visits)


if __name__ == "__main__":
    main()
