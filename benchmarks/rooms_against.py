"""A move's CPU time in a room, or the rooms that one process holds, beside a commit in one run.

    python -m benchmarks.rooms_against af47eee              both at once, under the same load
    python -m benchmarks.rooms_against af47eee --capacity   one at a time; needs an idle machine

The rooms are those of benchmarks/rooms.py: two people, a move every three seconds, and a stream
for each that is reopened as the page does.
"""

import argparse
import asyncio
import gc
import random
import statistics
import subprocess
import tempfile
import time

import psutil

from benchmarks.rooms import MOVE_SECONDS, cpu_seconds, open_tables, play, serving
from tests.support.programs import ROOT

MOST_P99 = 0.1
STEP = 1.2
STEP_SECONDS = 2 * MOVE_SECONDS
# For each database, the commit's ramp and today's. The four then take under four minutes.
RAMP_SECONDS = 40, 60


async def costs(servers, options):
    """Milliseconds a move in each web process, and in its database."""

    async def cost(server, database, tables):
        watched = [psutil.Process(server.process.pid), *database.values()]
        before = list(map(cpu_seconds, watched))
        latencies, failures = await play(tables, options.seconds, random.Random(server.port))
        assert not failures, failures
        used = (cpu_seconds(each) - was for each, was in zip(watched, before, strict=True))
        for table in tables:
            table.close()
        return [1e3 * seconds / len(latencies) for seconds in used]

    opened = [
        open_tables(server.port, options.rooms, options.plies, random.Random(1))
        for server, _ in servers
    ]
    tables = await asyncio.gather(*opened)
    return await asyncio.gather(*(cost(*s, t) for s, t in zip(servers, tables, strict=True)))


def compare_cost(kind, source, options):
    with serving(kind, PYTHONPATH=source) as then, serving(kind) as now:
        before, after = asyncio.run(costs([then, now], options))
    for part, old, new in zip(("web process", "database"), before, after, strict=False):
        print(f"{kind}, {part}: {old:.2f} ms a move then, {new:.2f} now, ratio {new / old:.2f}")


async def capacity(server, count, seconds):
    """The most rooms that were held, and whether a larger number was seen to fail."""
    rng, tables, held, too_many = random.Random(1), [], 0, None
    ends = time.monotonic() + seconds
    while time.monotonic() < ends and not (held and too_many):
        tables += await open_tables(server.port, count - len(tables), 0, rng)
        # A collection in the load's own process would be charged to the server.
        gc.disable()
        latencies, failures = await play(tables, STEP_SECONDS, rng)
        gc.enable()
        cuts = statistics.quantiles(latencies, n=100)
        print(
            f"  {count} rooms: median {cuts[49] * 1e3:.0f} ms, p99 {cuts[98] * 1e3:.0f} ms",
            flush=True,
        )
        if cuts[98] < MOST_P99 and not failures:
            held, count = count, round(count * STEP)
        else:
            too_many, count = count, round(count / STEP)
            while len(tables) > count:
                tables.pop().close()
    for table in tables:
        table.close()
    return held, too_many is not None


def compare_capacity(kind, source, options):
    """Today's ramp begins at twice what the commit held, and goes down if that is too many."""
    count, found = options.rooms, []
    for name, env, seconds in zip(
        ("then", "now"), ({"PYTHONPATH": source}, {}), RAMP_SECONDS, strict=True
    ):
        print(f"{kind}, {name}", flush=True)
        with serving(kind, **env) as (server, _):
            held, is_most = asyncio.run(capacity(server, count, seconds))
        found.append(f"{'' if is_most else 'at least '}{held} {name}")
        count = 2 * held or count
    print(f"{kind}: rooms held with a p99 under {MOST_P99 * 1e3:.0f} ms: {', '.join(found)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("commit")
    parser.add_argument("--capacity", action="store_true")
    parser.add_argument("--rooms", type=int, help="for each server, or to begin the ramp with")
    parser.add_argument("--seconds", type=int, default=25, help="of timed play")
    parser.add_argument("--plies", type=int, default=30, help="the most that a room starts at")
    parser.add_argument("--database", choices=["sqlite", "postgres"], help="by default, both")
    options = parser.parse_args()
    options.rooms = options.rooms or (400 if options.capacity else 200)
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", options.commit, "src"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for kind in [options.database] if options.database else ["sqlite", "postgres"]:
            compare = compare_capacity if options.capacity else compare_cost
            compare(kind, f"{folder}/src", options)


if __name__ == "__main__":
    main()
