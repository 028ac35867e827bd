"""The processes that work through a queue of searches."""

import asyncio
import logging
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from durak.child import Child
from durak.rules import DurakError
from durak.web.jobs.queue import JobQueue

log = logging.getLogger("uvicorn.error")

WARM_UP_SECONDS = 900
SEARCH_SECONDS = 60
PAUSE_AFTER_FAILURE = 30
# A third of the web process's share of a core, so that searches still move on a full machine.
NICENESS = 5


class SearchPool:
    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self.queue = JobQueue(size)
        self._size = size
        self._warm_up = warm_up
        self._warm_workers = 0
        self._broken = False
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

    def check_ready(self) -> None:
        self.start()
        if not self.ready:
            raise self._not_ready()

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False)
        if self._spare_cache:
            self._spare_cache.cleanup()

    def _not_ready(self) -> DurakError:
        if self._broken:
            sentence = "The engine cannot start, and the server's log says why. Club still plays."
            return DurakError("engine_broken", sentence)
        return DurakError("engine_warming", "The computer is getting ready.", {"seconds": 1})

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
            if not self.ready:
                self.queue.fail_all(self._not_ready())

    async def _call(self, worker: Child, job: Callable[[], Any], seconds: float = 0) -> Any:
        call = self._threads.submit(worker.call, job, seconds or SEARCH_SECONDS)
        return await asyncio.wrap_future(call)

    async def _start_worker(self) -> Child:
        # One at a time: the first compiles the kernel, and the rest load what it cached.
        async with self._starting:
            while (worker := await self._warmed_worker()) is None:
                if self._spare_cache:
                    self._broken = True
                    await asyncio.sleep(PAUSE_AFTER_FAILURE)
                    self._spare_cache.cleanup()
                # The engine forgives an unreadable cache, but damaged code in one can crash it.
                self._spare_cache = tempfile.TemporaryDirectory(prefix="durak-cache-")
        self._broken = False
        return worker

    async def _warmed_worker(self) -> Child | None:
        worker = Child({"DURAK_CACHE_DIR": self._spare_cache.name} if self._spare_cache else {})
        try:
            await self._call(worker, self._warm_up, WARM_UP_SECONDS)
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
