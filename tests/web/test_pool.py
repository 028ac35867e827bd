"""The pool with real processes, and jobs from the standard library in place of searches."""

import asyncio
import contextlib
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from durak.play.host import Priority
from durak.rules import STANDARD, DurakError, Rules
from durak.web.jobs import pool as pool_module
from durak.web.jobs.pool import SearchPool
from durak.web.jobs.queue import Errand
from tests.web.warm_ups import run_code

LARGER = Rules(seats=4)


def run_apart(coroutine):
    """On a thread of its own, since Playwright leaves an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


async def search(pool, job, rules=STANDARD):
    pool.check_ready(rules)
    return await Errand("client").put(pool.queue, job, Priority.MOVE)


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


def with_pool(scenario, warm_up=""):
    async def run():
        pool = SearchPool(1, partial(run_code, warm_up))
        async with contextlib.aclosing(pool), asyncio.timeout(60):
            with pytest.raises(DurakError, match="getting ready"):
                pool.check_ready(STANDARD)
            await until(lambda: pool.ready)
            return await scenario(pool)

    return run_apart(run())


def test_a_worker_killed_during_a_job_is_replaced_and_those_waiting_are_told():
    async def scenario(pool):
        first = await search(pool, os.getpid)
        jobs = search(pool, partial(os.kill, first, signal.SIGTERM)), search(pool, os.getpid)
        errors = await asyncio.gather(*jobs, return_exceptions=True)
        assert [error.code for error in errors] == ["engine_failed", "engine_warming"]
        await until(lambda: pool.ready)
        assert await search(pool, os.getpid) not in (first, os.getpid())

    with_pool(scenario)


def test_the_pool_is_not_ready_while_a_worker_that_died_idle_is_replaced():
    async def scenario(pool):
        first = await search(pool, os.getpid)
        os.kill(first, signal.SIGTERM)
        await until(lambda: not pool.ready)
        await until(lambda: pool.ready)
        assert await search(pool, os.getpid) != first

    with_pool(scenario, warm_up="import time; time.sleep(0.2)")


def test_a_search_that_runs_too_long_loses_its_worker(monkeypatch):
    async def scenario(pool):
        first = await search(pool, os.getpid)
        monkeypatch.setattr(pool_module, "SEARCH_SECONDS", 0.1)
        with pytest.raises(DurakError, match="Ask again"):
            await search(pool, partial(time.sleep, 600))
        await until(lambda: not psutil.pid_exists(first))

    with_pool(scenario)


def test_what_a_job_prints_does_not_spoil_its_answer():
    assert with_pool(lambda pool: search(pool, partial(os.write, 1, b"noise"))) == 5


def test_a_job_that_raises_does_not_cost_its_worker():
    async def scenario(pool):
        first = await search(pool, os.getpid)
        with pytest.raises(ValueError, match="seven"):
            await search(pool, partial(int, "seven"))
        assert await search(pool, os.getpid) == first

    with_pool(scenario)


def test_an_engine_that_cannot_start_says_so_instead_of_getting_ready_for_ever(caplog):
    async def scenario():
        pool = SearchPool(1, partial(run_code, "open('missing.npz')"))
        async with contextlib.aclosing(pool), asyncio.timeout(60):
            while True:
                try:
                    await search(pool, os.getpid)
                except DurakError as error:
                    if error.code != "engine_warming":
                        raise
                await asyncio.sleep(0.02)

    with pytest.raises(DurakError, match="cannot start"):
        run_apart(scenario())
    assert "missing.npz" in caplog.text


async def when_warm(pool, job, rules):
    while True:
        try:
            return await search(pool, job, rules)
        except DurakError as error:
            if error.code != "engine_warming":
                raise
        await asyncio.sleep(0.01)


def test_head_to_head_searches_go_on_while_the_general_search_compiles(tmp_path):
    begun, go = tmp_path / "begun", tmp_path / "go"
    wait = f"""
import os, pathlib, time
if rules.seats > 2:
    pathlib.Path({str(begun)!r}).touch()
    while not os.path.exists({str(go)!r}):
        time.sleep(0.01)
"""

    async def scenario(pool):
        await search(pool, os.getpid)
        assert not begun.exists()
        larger = asyncio.create_task(when_warm(pool, os.getpid, LARGER))
        await until(begun.exists)
        assert await search(pool, partial(int, "7")) == 7
        assert not larger.done()
        go.touch()
        await larger

    with_pool(scenario, wait)


def test_a_general_search_that_cannot_start_says_so_and_spares_the_head_to_head_game(caplog):
    async def scenario(pool):
        with pytest.raises(DurakError, match="cannot start"):
            await when_warm(pool, os.getpid, LARGER)
        assert await search(pool, partial(int, "7")) == 7

    with_pool(scenario, "rules.seats > 2 and open('missing.npz')")
    assert "missing.npz" in caplog.text


def test_an_engine_that_failed_to_start_is_tried_again(monkeypatch, tmp_path):
    async def scenario(pool):
        with pytest.raises(DurakError, match="cannot start"):
            await when_warm(pool, os.getpid, LARGER)
        mended.touch()
        while True:
            with contextlib.suppress(DurakError):
                return await search(pool, partial(int, "7"), LARGER)
            await asyncio.sleep(0.01)

    mended = tmp_path / "weights"
    monkeypatch.setattr(pool_module, "PAUSE_AFTER_FAILURE", 0.05)
    assert with_pool(scenario, f"rules.seats > 2 and open({str(mended)!r}).close()") == 7


# One line stands in for the real kernel, which takes long to compile.
KERNEL = """
from durak.engine.kernel.compile.decorators import entry

@entry
def one() -> int:
    return 1
"""


async def cache_in_use(pool):
    return await search(pool, partial(os.getenv, "DURAK_CACHE_DIR"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    (tmp_path / "kernel.py").write_text(KERNEL)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("DURAK_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def start_kernel():
    return with_pool(cache_in_use, warm_up="import kernel; kernel.one()")


def test_a_damaged_compile_cache_does_not_stop_the_workers(cache):
    start_kernel()
    files = list(cache.rglob("*.zip"))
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
