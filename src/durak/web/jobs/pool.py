"""The processes that work through a queue of searches, for every kind of table.

Each starts with the head-to-head search. When a larger table first needs the general one, a single
worker compiles it while the others search on. They then load it from the cache as they need it.
"""

import asyncio
import itertools
import logging
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Literal

from durak.child import Child
from durak.engine import needs_general_kernel
from durak.play.host import Priority
from durak.rules import STANDARD, DurakError, Rules
from durak.web.jobs.queue import Errand, JobQueue

log = logging.getLogger("uvicorn.error")

WARM_UP_SECONDS = 900
SEARCH_SECONDS = 60
PAUSE_AFTER_FAILURE = 30
# A third of the web process's share of a core, so that searches still move on a full machine.
NICENESS = 5


class SearchPool:
    def __init__(self, size: int, warm_up: Callable[[Rules], object]) -> None:
        self.queue = JobQueue(size)
        self._size = size
        self._warm_up = partial(warm_up, STANDARD)
        self._warm_up_general = partial(warm_up, Rules(seats=3))
        self._warm_workers = 0
        self._broken = False
        self._general: Literal["cold", "warming", "broken", "ready"] = "cold"
        self._tasks: list[asyncio.Task[None]] = []
        self._starting = asyncio.Lock()
        # One waits for each worker's answers and one for its end. asyncio's own may be too few.
        self._threads = ThreadPoolExecutor(2 * size)
        self._spare_cache: tempfile.TemporaryDirectory[str] | None = None

    @property
    def ready(self) -> bool:
        return self._warm_workers > 0

    def start(self) -> None:
        """Begin warming the workers up, unless that has begun already."""
        if not self._tasks:
            self._tasks = [asyncio.create_task(self._keep_a_worker()) for _ in range(self._size)]

    def check_ready(self, rules: Rules) -> None:
        self.start()
        if not self.ready:
            raise _not_ready(broken=self._broken)
        if needs_general_kernel(rules) and self._general != "ready":
            if self._general == "cold":
                self._general = "warming"
                self._tasks.append(asyncio.create_task(self._warm_general()))
            raise _not_ready(broken=self._general == "broken")

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False)
        if self._spare_cache:
            self._spare_cache.cleanup()

    async def _warm_general(self) -> None:
        """A damaged cache can crash each worker once, so only a further failure is the engine's."""
        for failures in itertools.count():
            try:
                await Errand("").put(self.queue, self._warm_up_general, Priority.MOVE)
            except Exception as error:
                log.warning("The engine for larger tables did not start. %r", error)
                if failures >= self._size:
                    self._general = "broken"
                    await asyncio.sleep(PAUSE_AFTER_FAILURE)
            else:
                self._general = "ready"
                return

    async def _keep_a_worker(self) -> None:
        while True:
            worker = await self._start_worker()
            self._warm_workers += 1
            serving = asyncio.create_task(self.queue.serve(partial(self._call, worker)))
            ended = asyncio.wrap_future(self._threads.submit(worker.wait))
            try:
                await asyncio.wait([serving, ended], return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._warm_workers -= 1
                serving.cancel()
                worker.stop(patience=0)
            log.warning("A search worker was lost. Starting another.")
            if self._general == "warming" and not self._spare_cache:
                self._spare_cache = _new_cache()
            if not self.ready:
                self.queue.fail_all(_not_ready(broken=False))

    async def _call(self, worker: Child, job: Callable[[], Any]) -> Any:
        is_warm_up = job in (self._warm_up, self._warm_up_general)
        seconds = WARM_UP_SECONDS if is_warm_up else SEARCH_SECONDS
        return await asyncio.wrap_future(self._threads.submit(worker.call, job, seconds))

    async def _start_worker(self) -> Child:
        # One at a time: the first compiles the kernel, and the rest load what it cached.
        async with self._starting:
            while (worker := await self._warmed_worker()) is None:
                if self._spare_cache:
                    self._broken = True
                    await asyncio.sleep(PAUSE_AFTER_FAILURE)
                    self._spare_cache.cleanup()
                self._spare_cache = _new_cache()
        self._broken = False
        return worker

    async def _warmed_worker(self) -> Child | None:
        worker = Child({"DURAK_CACHE_DIR": self._spare_cache.name} if self._spare_cache else {})
        try:
            await self._call(worker, self._warm_up)
            if self._general == "ready":
                await self._call(worker, self._warm_up_general)
            if hasattr(os, "nice"):
                await self._call(worker, partial(os.nice, NICENESS))
        except asyncio.CancelledError:
            worker.stop(patience=0)
            raise
        except Exception as error:
            worker.stop(patience=0)
            log.warning("The engine did not start. %s: %s", type(error).__name__, error)
            return None
        return worker


def _new_cache() -> tempfile.TemporaryDirectory[str]:
    """The engine forgives an unreadable cache, but damaged code in one can crash it."""
    return tempfile.TemporaryDirectory(prefix="durak-cache-")


def _not_ready(*, broken: bool) -> DurakError:
    if broken:
        sentence = "The engine cannot start, and the server's log says why. Club still plays."
        return DurakError("engine_broken", sentence)
    return DurakError("engine_warming", "The computer is getting ready.", {"seconds": 1})
