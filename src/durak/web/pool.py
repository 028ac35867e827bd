"""A bounded queue of searches, and the processes that work through it."""

import asyncio
import contextlib
import enum
import itertools
import logging
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from durak.web.errors import ApiError, TryLater, busy
from durak.web.worker import Worker, WorkerLostError, give_way

T = TypeVar("T")

log = logging.getLogger("uvicorn.error")

_WARM_UP_PATIENCE = 900
_JOB_PATIENCE = 60
_PAUSE_AFTER_FAILURE = 30


class Priority(enum.IntEnum):
    MOVE = 0
    REVIEW = 1


# Jobs that may wait, for each worker. Reviews are turned away first, which leaves room for moves.
QUEUE_BOUND = {Priority.MOVE: 16, Priority.REVIEW: 4}


@dataclass(order=True)
class _Ticket:
    priority: Priority
    arrival: int
    job: Callable[[], Any] = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)


class SearchPool:
    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self.ready = False
        self._broken = False
        self._size = size
        self._warm_up = warm_up
        self._queue: asyncio.PriorityQueue[_Ticket] = asyncio.PriorityQueue()
        self._arrivals = itertools.count()
        self._tasks: list[asyncio.Task[None]] = []
        self._hiring = asyncio.Lock()
        self._spare_cache: tempfile.TemporaryDirectory[str] | None = None

    def start(self) -> None:
        """Begin warming the workers up, unless that has begun already."""
        if not self._tasks:
            self._tasks = [asyncio.create_task(self._keep_a_worker()) for _ in range(self._size)]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if self._spare_cache:
            self._spare_cache.cleanup()

    async def run(self, job: Callable[[], T], priority: Priority) -> T:
        """The result of `job`, which must be picklable. Refuses at once if it would wait long."""
        self.start()
        if self._broken and not self.ready:
            sentence = "The engine cannot start, and the server's log says why. Club still plays."
            raise ApiError(500, "engine_broken", sentence)
        if not self.ready:
            raise TryLater(503, "engine_warming", "The computer is getting ready.", seconds=1)
        if self._queue.qsize() >= QUEUE_BOUND[priority] * self._size:
            raise busy()
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait(_Ticket(priority, next(self._arrivals), job, answer))
        return await answer

    async def _keep_a_worker(self) -> None:
        while True:
            worker = await self._hire()
            try:
                while True:
                    await _serve(await self._queue.get(), worker)
            except WorkerLostError:
                log.warning("A search worker was lost. Starting another.")
            finally:
                worker.stop()

    async def _hire(self) -> Worker:
        # One at a time: the first compiles the kernel, and the rest load what it cached.
        async with self._hiring:
            while (worker := await self._warmed_worker()) is None:
                if self._spare_cache:
                    self._broken = True
                    await asyncio.sleep(_PAUSE_AFTER_FAILURE)
                    self._spare_cache.cleanup()
                # The engine forgives an unreadable cache, but damaged code in one can crash it.
                self._spare_cache = tempfile.TemporaryDirectory(prefix="durak-cache-")
        self.ready = True
        return worker

    async def _warmed_worker(self) -> Worker | None:
        worker = Worker({"DURAK_CACHE_DIR": self._spare_cache.name} if self._spare_cache else {})
        try:
            await worker.call(self._warm_up, _WARM_UP_PATIENCE)
            await worker.call(give_way, _JOB_PATIENCE)
        except asyncio.CancelledError:
            worker.stop()
            raise
        except Exception as error:
            worker.stop()
            log.warning("The engine did not start. %s: %s", type(error).__name__, error)
            return None
        return worker


async def _serve(ticket: _Ticket, worker: Worker) -> None:
    # The answer is cancelled if its request is, as when a shutdown runs out of patience.
    with contextlib.suppress(asyncio.InvalidStateError):
        try:
            result = await worker.call(ticket.job, _JOB_PATIENCE)
        except WorkerLostError:
            sentence = "The computer was interrupted. Ask again."
            ticket.answer.set_exception(TryLater(503, "engine_failed", sentence, seconds=1))
            raise
        except Exception as error:
            ticket.answer.set_exception(error)
        else:
            ticket.answer.set_result(result)
