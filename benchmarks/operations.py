"""Times every operation through the library, over HTTP and in a browser's worker.

Run `python -m benchmarks.operations`. Each way is given the same requests in turn. Every round has
new ones, so that nothing is answered from memory, and the first round, in which modules and
weights are loaded, is shown apart for the worker. "Library" is the use case called in this
process, with no JSON on either side.
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from durak.play.operations import OPERATIONS, operation_named
from tests.support.api import Api
from tests.support.chromium import launch
from tests.support.games import LocalHost, finish
from tests.support.requests import SIZES, Request, requests
from tests.support.server import Server
from tests.support.site import build, static_host

# A way to ask gives the seconds taken, and the reply.
Ask = Callable[[str, dict], tuple[float, dict]]

IN_THE_PAGE = """async ([name, body]) => {
  const { perform } = await loadModule("js/connection/requests.js");
  const began = performance.now();
  const reply = await perform(name, body, { quiet: true });
  return [(performance.now() - began) / 1000, { token: reply.token, decisions: reply.decisions }];
}"""


def in_this_process(name: str, body: dict) -> tuple[float, dict]:
    operation = operation_named(name)
    arguments = operation.arguments(json.dumps(body).encode())
    began = time.perf_counter()
    reply = finish(operation.use_case(LocalHost(), **arguments))
    return time.perf_counter() - began, reply


def over_http(api: Api) -> Ask:
    def ask(name: str, body: dict) -> tuple[float, dict]:
        began = time.perf_counter()
        is_get = OPERATIONS[name].method == "GET"
        reply = api.get(f"api/{name}").json() if is_get else api.ask(name, **body)
        return time.perf_counter() - began, reply

    return ask


def in_the_worker(page: Page) -> Ask:
    return lambda name, body: page.evaluate(IN_THE_PAGE, [name, body])


def milliseconds(ask: Ask, request: Request) -> float:
    token = {"token": ask("games", request.game)[1]["token"]} if request.game else {}
    seconds, reply = ask(request.operation, request.body | token)
    # A piece of a review ends when its time is up, so it is timed by the decision.
    return 1000 * seconds / (len(reply["decisions"]) if request.operation == "review" else 1)


def measure(ways: list[Ask], rounds: int, only: list[str]) -> None:
    times = defaultdict(list)
    for seed in range(rounds + 1):
        for size in SIZES:
            for request in requests(size, seed):
                if request.operation in only:
                    row = [milliseconds(ask, request) for ask in ways]
                    times[request.operation, size].append(row)
    print(f"Milliseconds, and times the library's: medians of {rounds} rounds")
    print(f"{'Operation':18}{'Input':7}{'Library':>9}{'HTTP':>9}{'':8}{'Worker':>9}{'First':>17}")
    for (name, size), (first, *rows) in sorted(times.items(), key=lambda entry: entry[0][0]):
        library, *others = map(median, zip(*rows, strict=True))
        ratios = (median(row[way] / row[0] for row in rows) for way in (1, 2))
        cells = (f"{each:9.1f}{ratio:7.1f}x" for each, ratio in zip(others, ratios, strict=True))
        print(f"{name:18}{size:7}{library:9.2f}{''.join(cells)}{first[-1]:9.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=OPERATIONS, default=list(OPERATIONS))
    asked = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(folder, env={"DURAK_COSTLY_PER_MINUTE": "100000"}) as server,
        Api(server.url) as api,
        static_host(build(Path(folder, "site"))) as url,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page()
        page.goto(url)
        page.wait_for_selector("[data-device=ready]", timeout=120_000)
        measure([in_this_process, over_http(api), in_the_worker(page)], asked.rounds, asked.only)


if __name__ == "__main__":
    main()
