"""The pool with real processes, and jobs from the standard library in place of searches."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from durak.web import replayer
from durak.web.errors import TryLater
from durak.web.pool import QUEUE_BOUND, Priority, SearchPool

MOVE, REVIEW = Priority.MOVE, Priority.REVIEW


def run_apart(coroutine):
    """On a thread of its own, since Playwright leaves an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def with_pool(scenario, warm_up=os.getpid):
    async def run():
        async with contextlib.aclosing(SearchPool(1, warm_up)) as pool, asyncio.timeout(60):
            with pytest.raises(TryLater, match="getting ready"):
                await pool.run(os.getpid, MOVE)
            while not pool.ready:
                await asyncio.sleep(0.02)
            return await scenario(pool)

    return run_apart(run())


def test_moves_overtake_reviews_and_the_queue_is_bounded():
    async def scenario(pool):
        asked = [REVIEW] * (QUEUE_BOUND[REVIEW] + 1) + [MOVE] * QUEUE_BOUND[MOVE]
        jobs = (pool.run(time.perf_counter_ns, priority) for priority in asked)
        return list(zip(asked, await asyncio.gather(*jobs, return_exceptions=True), strict=True))

    answers = with_pool(scenario)
    served = sorted((at, priority) for priority, at in answers if isinstance(at, int))
    moves = QUEUE_BOUND[MOVE] - QUEUE_BOUND[REVIEW]
    assert [priority for _, priority in served] == [MOVE] * moves + [REVIEW] * QUEUE_BOUND[REVIEW]
    refusals = [error for _, error in answers if isinstance(error, TryLater)]
    assert len(refusals) == len(answers) - len(served)
    assert {(e.status, e.body["code"], *e.headers) for e in refusals} == {
        (503, "busy", "Retry-After")
    }


def test_replays_queue_only_so_far():
    async def scenario():
        queue = replayer.Replayer()
        jobs = (queue.run(int) for _ in range(replayer.QUEUE_BOUND + 1))
        *served, refused = await asyncio.gather(*jobs, return_exceptions=True)
        assert (set(served), refused.status) == ({0}, 503)
        assert await queue.run(int) == 0

    run_apart(scenario())


def test_a_worker_killed_during_a_job_is_replaced():
    async def scenario(pool):
        first = await pool.run(os.getpid, MOVE)
        with pytest.raises(TryLater, match="Ask again"):
            await pool.run(partial(os.kill, first, signal.SIGTERM), MOVE)
        assert await pool.run(os.getpid, MOVE) not in (first, os.getpid())

    with_pool(scenario)


def test_a_job_that_raises_does_not_cost_its_worker():
    async def scenario(pool):
        first = await pool.run(os.getpid, MOVE)
        with pytest.raises(ValueError, match="seven"):
            await pool.run(partial(int, "seven"), MOVE)
        assert await pool.run(os.getpid, MOVE) == first

    with_pool(scenario)


@pytest.mark.parametrize("fault", ["damaged", "unwritable"])
def test_a_bad_compile_cache_does_not_stop_the_workers(fault, tmp_path, monkeypatch):
    """A one-line kernel stands in for the real one, which takes long to compile."""
    kernel, cache = tmp_path / "kernel.py", tmp_path / "cache"
    kernel.write_text(
        "import numba\n@numba.njit(cache=True)\ndef one(): return 1\ndef warm(): one()"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(cache))
    if fault == "damaged":
        subprocess.run(
            [sys.executable, "-c", "import kernel; kernel.warm()"], cwd=tmp_path, check=True
        )
        for file in cache.rglob("*.nb?"):
            file.write_bytes(b"damaged")
    else:
        # Permissions do not bind root, so a file stands where each folder would have to go.
        for place in cache, tmp_path / "__pycache__":
            place.touch()
        for variable in "HOME", "XDG_CACHE_HOME":
            monkeypatch.setenv(variable, str(cache))

    async def scenario(pool):
        return await pool.run(partial(os.getenv, "NUMBA_CACHE_DIR"), MOVE)

    spare = with_pool(scenario, warm_up=partial(exec, "import kernel; kernel.warm()"))
    assert spare != str(cache)
    assert not Path(spare).exists()
