"""Weighs a static site and times its start, each beside Pyodide as it is published.

Run `python -m benchmarks.static_site`. The host is Python's file server, which compresses nothing.
The baselines are counted as a good host would send them, gzipped.
"""

import argparse
import gzip
import shutil
import threading
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from durak.device.site import tools
from durak.device.site.stages import PACKAGE
from tests.support.chromium import launch
from tests.support.site import build, described, static_host

PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));
"""
BARE_PAGE = """<script>
window.done = new Promise((resolve) => {
  new Worker("worker.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>"""
# From inside the page, so that the driver's own round trips are not timed. It presses Play, makes
# a move, and stops the clock when Club has answered. Events are shown at once.
FIRST_MOVE = """
localStorage.clear();
localStorage["durak.settings"] = '{"version": 1, "data": {"speed": "instant"}}';
window.done = new Promise((resolve) => {
  let pressed, moved;
  const watch = () => {
    const phase = document.body?.dataset.phase;
    if (phase === "idle" && !pressed) {
      pressed = true;
      document.getElementById("play").click();
    } else if (phase === "your-move" && moved) {
      return resolve(performance.now());
    } else if (phase === "your-move") {
      const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled])`);
      (usable("#take") ?? usable("#hand [data-card]")).click();
      moved = document.body.dataset.phase !== "your-move";
    }
    setTimeout(watch, 5);
  };
  watch();
});
"""
PATIENCE_MS = 120_000


def gzipped(paths) -> int:
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())


def seconds(context: BrowserContext, url: str, script: str = "") -> float:
    with context.new_page() as page:
        page.add_init_script(script)
        page.goto(url, wait_until="commit")
        return page.wait_for_function("window.done", timeout=PATIENCE_MS).json_value() / 1000


def bytes_before_club_moves(browser: Browser, site: Path) -> int:
    """The later stages are held back, which shows that the move does not wait for them."""
    stages = described(site)["stages"]
    later = {file["url"] for stage in stages.keys() - {"club"} for file in stages[stage]}
    sent, moved = [], threading.Event()

    def on_request(path: str) -> None:
        name = path.partition("?")[0].removeprefix("/") or "index.html"
        if name in later:
            moved.wait()
        elif (site / name).is_file():
            sent.append((site / name).stat().st_size)

    with static_host(site, on_request) as url, browser.new_context(locale="en-US") as context:
        try:
            seconds(context, url, FIRST_MOVE)
            return sum(sent)
        finally:
            moved.set()


def starts(browser: Browser, folder: Path, count: int) -> tuple[list[float], list[float]]:
    with static_host(folder) as url, browser.new_context(locale="en-US") as context:
        with context.new_page() as page:
            page.goto(f"{url}site/")
            page.wait_for_selector("[data-device=ready]", timeout=PATIENCE_MS)
        visits = [(f"{url}bare/", ""), (f"{url}site/", FIRST_MOVE)]
        # The first of each fills the browser's caches.
        times = [seconds(context, *visit) for _ in range(count + 1) for visit in visits]
    return times[2::2], times[3::2]


def report(what: str, ours: float, bare: float, unit: str) -> None:
    print(f"{what:48}{ours:8.2f} {unit:3}{bare:8.2f} {unit:3}{ours / bare:7.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5, help="of each kind")
    asked = parser.parse_args()
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site, browser = build(Path(scratch, "site")), launch(playwright)
        bare = shutil.copytree(tools.npm_packages() / "pyodide", Path(scratch, "bare"))
        (bare / "worker.js").write_text(BARE_WORKER)
        (bare / "index.html").write_text(BARE_PAGE)
        pyodide = gzipped(bare / name for name in PYODIDE)
        packages = gzipped([*tools.wheels().rglob("*"), *PACKAGE.glob("engine/networks/*")])
        whole = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())

        print(f"{'':48}{'The site':>11}{'Baseline':>12}{'Ratio':>8}")
        first = bytes_before_club_moves(browser, site)
        report("Before Club's first move, beside Pyodide alone", first / 1e6, pyodide / 1e6, "MB")
        report(
            "All, beside Pyodide, the wheels and the weights",
            whole / 1e6,
            (pyodide + packages) / 1e6,
            "MB",
        )
        bare_starts, site_starts = starts(browser, Path(scratch), asked.starts)
        report(
            "Stored site to Club's move, beside a bare start",
            median(site_starts),
            median(bare_starts),
            "s",
        )


if __name__ == "__main__":
    main()
