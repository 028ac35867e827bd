"""Runs blocking calls off the event loop."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    """Daemons, unlike an executor's, so that a database that hangs cannot hold up Ctrl-C."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]] | None]
        self._jobs = queue.SimpleQueue()
        for _ in range(count):
            threading.Thread(target=self._work, name="rooms", daemon=True).start()

    def run(self, job: Callable[[], T]) -> asyncio.Future[T]:
        """A job whose answer is cancelled before it begins is never run."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((job, answer))
        return answer

    def close(self) -> None:
        for _ in range(self._count):
            self._jobs.put(None)

    def _work(self) -> None:
        for job, answer in iter(self._jobs.get, None):
            if answer.cancelled():
                continue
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
