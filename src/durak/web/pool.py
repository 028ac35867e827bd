"""The processes that work through a queue of searches."""

import asyncio
import logging
import tempfile
from collections.abc import Callable
from typing import Any

from durak.play.host import Priority
from durak.web.errors import ApiError, TryLater
from durak.web.job_queue import JobQueue, Ticket
from durak.web.worker import Worker, WorkerLostError, give_way

log = logging.getLogger("uvicorn.error")

WARM_UP_SECONDS = 900
SEARCH_SECONDS = 60
PAUSE_AFTER_FAILURE = 30
# Jobs that may wait, for each worker. Study is turned away first, which leaves room for moves.
QUEUE_BOUND = {Priority.MOVE: 16, Priority.STUDY: 4}


class SearchPool:
    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self.queue = JobQueue({priority: size * each for priority, each in QUEUE_BOUND.items()})
        self._size = size
        self._warm_up = warm_up
        self._warm_workers = 0
        self._broken = False
        self._tasks: list[asyncio.Task[None]] = []
        self._starting = asyncio.Lock()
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
        if self._spare_cache:
            self._spare_cache.cleanup()

    def _not_ready(self) -> ApiError:
        if self._broken:
            sentence = "The engine cannot start, and the server's log says why. Club still plays."
            return ApiError(500, "engine_broken", sentence)
        return TryLater(503, "engine_warming", "The computer is getting ready.", seconds=1)

    async def _keep_a_worker(self) -> None:
        while True:
            worker = await self._start_worker()
            self._warm_workers += 1
            serving: asyncio.Future[Any] = asyncio.create_task(self._serve(worker))
            try:
                await asyncio.wait([serving, worker.exited], return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._warm_workers -= 1
                serving.cancel()
                worker.stop()
            log.warning("A search worker was lost. Starting another.")
            if not self.ready:
                self.queue.fail_all(self._not_ready())

    async def _serve(self, worker: Worker) -> None:
        """Returns when the worker is lost."""
        while await _run(await self.queue.take(), worker):
            pass

    async def _start_worker(self) -> Worker:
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

    async def _warmed_worker(self) -> Worker | None:
        worker = Worker({"DURAK_CACHE_DIR": self._spare_cache.name} if self._spare_cache else {})
        try:
            await worker.call(self._warm_up, WARM_UP_SECONDS)
            await worker.call(give_way, SEARCH_SECONDS)
        except asyncio.CancelledError:
            worker.stop()
            raise
        except Exception as error:
            worker.stop()
            log.warning("The engine did not start. %s: %s", type(error).__name__, error)
            return None
        return worker


async def _run(ticket: Ticket, worker: Worker) -> bool:
    """Whether the worker can take another job."""
    try:
        ticket.succeed(await worker.call(ticket.job, SEARCH_SECONDS))
    except (WorkerLostError, asyncio.CancelledError):
        sentence = "The computer was interrupted. Ask again."
        ticket.fail(TryLater(503, "engine_failed", sentence, seconds=1))
        return False
    except Exception as error:
        ticket.fail(error)
    return True
