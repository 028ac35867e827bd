"""One search process, as the server sees it and from the inside."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

# A third of the web process's share of a core, so that searches still move on a full machine.
_NICENESS = 5


class WorkerLostError(Exception):
    """The process died or stopped answering."""


class Worker:
    def __init__(self, environment: dict[str, str]) -> None:
        # Forking would copy the server's sockets and threads.
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end, environment), daemon=True)
        self._process.start()
        far_end.close()
        # Its own, because asyncio's shared threads may be fewer than the workers.
        self._thread = ThreadPoolExecutor(1)

    async def call(self, job: Callable[[], T], patience: float) -> T:
        """Run `job` in the process, raising here whatever it raises there."""
        result: T
        result, error = await asyncio.wrap_future(
            self._thread.submit(self._exchange, job, patience)
        )
        if error is not None:
            raise error
        return result

    def _exchange(self, job: Callable[[], object], patience: float) -> Any:
        with contextlib.suppress(EOFError, OSError):
            self._pipe.send(job)
            if self._pipe.poll(patience):
                return self._pipe.recv()
        raise WorkerLostError

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._thread.shutdown(wait=False)


def give_way() -> None:
    """A job that lowers its worker's priority, so that cheap moves stay quick on a full machine."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _work(pipe: "Connection", environment: dict[str, str]) -> None:
    # Ctrl-C reaches every process of the terminal; the server stops this one when it is done.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.update(environment)
    # The pipe breaks when the server dies, however it dies, so no worker outlives it.
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        return None, error
