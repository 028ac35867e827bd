"""Runs blocking calls off the event loop."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    """Daemons, unlike an executor's, so that a database that hangs cannot hold up Ctrl-C."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, name="rooms", daemon=True).start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """A job whose answer is cancelled before it begins is never run."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.start(partial(_answer, job, answer))
        return answer

    def start(self, job: Callable[[], None]) -> None:
        """For a job that gives its own answers, and raises nothing."""
        self._jobs.put(job)

    def close(self) -> None:
        for _ in range(self._count):
            self._jobs.put(None)

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            job()


def _answer(job: Callable[[], T], answer: asyncio.Future[T]) -> None:
    if answer.cancelled():
        return
    result = failure = None
    try:
        result = job()
    except Exception as error:
        failure = error
    call_in_loop(answer.get_loop(), settle, answer, result, failure)


def settle(answer: asyncio.Future[Any], result: object, failure: BaseException | None) -> None:
    if answer.done():
        return
    if failure:
        answer.set_exception(failure)
    else:
        answer.set_result(result)


def call_in_loop(loop: asyncio.AbstractEventLoop, call: Callable[..., None], *args: object) -> None:
    """From another thread, which may have outlived the loop."""
    with contextlib.suppress(RuntimeError):
        loop.call_soon_threadsafe(call, *args)
