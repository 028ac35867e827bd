"""The processes that work through a queue of searches, for every kind of table.

A worker starts with the head-to-head search. When a larger table first needs the general one, a
process of its own compiles that, and the workers then load it from the cache.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from durak.child import Child
from durak.engine import needs_general_kernel
from durak.rules import STANDARD, DurakError, Rules
from durak.web.jobs.queue import JobQueue

log = logging.getLogger("uvicorn.error")

WARM_UP_SECONDS = 900
SEARCH_SECONDS = 60
PAUSE_AFTER_FAILURE = 10
# A third of the web process's share of a core, so that searches still move on a full machine.
NICENESS = 5
LARGER_TABLE = Rules(seats=3)


class SearchPool:
    def __init__(self, size: int, warm_up: Callable[[Rules], object]) -> None:
        self.queue = JobQueue(size)
        self._size = size
        self._warm_up = warm_up
        self._warm_workers = 0
        # The tables whose warm-up has failed.
        self._broken: set[Rules] = set()
        self._general: asyncio.Task[None] | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._starting = asyncio.Lock()
        # One waits for each worker's answers and one for its end. asyncio's own may be too few.
        self._threads = ThreadPoolExecutor(2 * size + 1)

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
            raise self._not_ready(STANDARD)
        if needs_general_kernel(rules):
            if self._general is None:
                self._general = asyncio.create_task(self._compile_general())
                self._tasks.append(self._general)
            if not self._general.done():
                raise self._not_ready(LARGER_TABLE)

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._threads.shutdown(wait=False)

    def _not_ready(self, rules: Rules) -> DurakError:
        if rules in self._broken:
            sentence = "The engine cannot start, and the server's log says why. Club still plays."
            return DurakError("engine_broken", sentence)
        return DurakError("engine_warming", "The computer is getting ready.", {"seconds": 1})

    async def _compile_general(self) -> None:
        (await self._warmed(LARGER_TABLE)).stop(patience=0)

    async def _keep_a_worker(self) -> None:
        while True:
            # One at a time: the first compiles the kernel, and the rest load what it cached.
            async with self._starting:
                worker = await self._warmed(STANDARD)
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
                self.queue.fail_all(self._not_ready(STANDARD))

    async def _call(self, worker: Child, job: Callable[[], Any], seconds: float = 0) -> Any:
        call = self._threads.submit(worker.call, job, seconds or SEARCH_SECONDS)
        return await asyncio.wrap_future(call)

    async def _warmed(self, rules: Rules) -> Child:
        """A process that is ready for that table, however many tries that takes."""
        while True:
            worker = Child()
            try:
                await self._call(worker, partial(self._warm_up, rules), WARM_UP_SECONDS)
                if hasattr(os, "nice"):
                    await self._call(worker, partial(os.nice, NICENESS))
            except asyncio.CancelledError:
                worker.stop(patience=0)
                raise
            except Exception as error:
                worker.stop(patience=0)
                log.warning("The engine did not start. %s: %s", type(error).__name__, error)
                self._broken.add(rules)
                await asyncio.sleep(PAUSE_AFTER_FAILURE)
            else:
                self._broken.discard(rules)
                return worker
