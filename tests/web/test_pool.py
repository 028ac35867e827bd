"""The pool with real processes, and jobs from the standard library in place of searches."""

import asyncio
import contextlib
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from durak.web import replayer
from durak.web.errors import ApiError, TryLater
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


def test_an_engine_that_cannot_start_says_so_instead_of_getting_ready_for_ever(caplog):
    async def scenario():
        pool = SearchPool(1, warm_up=partial(open, "missing.npz"))
        async with contextlib.aclosing(pool), asyncio.timeout(60):
            while True:
                with contextlib.suppress(TryLater):
                    await pool.run(os.getpid, MOVE)
                await asyncio.sleep(0.02)

    with pytest.raises(ApiError, match="cannot start"):
        run_apart(scenario())
    assert "missing.npz" in caplog.text


# One line stands in for the real kernel, which takes long to compile.
KERNEL = """
from durak.engine.kernel.compiler import entry

@entry
def one():
    return 1
"""


async def cache_in_use(pool):
    return await pool.run(partial(os.getenv, "DURAK_CACHE_DIR"), MOVE)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    (tmp_path / "kernel.py").write_text(KERNEL)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def start_kernel():
    return with_pool(cache_in_use, warm_up=partial(exec, "import kernel; kernel.one()"))


def test_a_damaged_compile_cache_does_not_stop_the_workers(cache):
    start_kernel()
    files = list(cache.rglob("*.nb?"))
    for file in files:
        file.write_bytes(b"damaged")
    assert files and start_kernel() == str(cache)


def test_an_unwritable_compile_cache_does_not_stop_the_workers(cache, monkeypatch):
    # Permissions do not bind root, so a file stands wherever Numba would put a folder.
    for place in cache, cache.with_name("__pycache__"):
        place.touch()
    for variable in "HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(variable, str(cache))
    assert start_kernel() == str(cache)


def test_a_cache_that_crashes_the_engine_is_swapped_for_a_temporary_one(cache):
    crash = f"import os; os.environ['DURAK_CACHE_DIR'] == {str(cache)!r} and os._exit(1)"
    spare = with_pool(cache_in_use, warm_up=partial(exec, crash))
    assert spare != str(cache)
    assert not Path(spare).exists()
