"""Jobs mapped over this process, this machine's cores or a Dask cluster."""

import importlib
import logging
import os
import queue
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from .child import Child, ChildLostError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Results are handed over in order, so a slow job must not leave the other workers idle.
JOBS_AHEAD_PER_THREAD = 8
CONNECT_SECONDS = 10
LOOK_SECONDS = 1


class PoolError(RuntimeError):
    """The workers cannot be reached, or one of them died."""


@dataclass(frozen=True)
class Pool:
    """Somewhere to run jobs. With no `submit` they run in the calling thread."""

    submit: Callable[[Callable[[Any], Any], Any], Future[Any]] | None = None
    threads: int = 1
    deaths: tuple[type[Exception], ...] = (ChildLostError,)
    # Raises PoolError if the workers are out of reach.
    check: Callable[[], None] = lambda: None

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield each job's result in the jobs' order. Closing the pool drops any left over."""
        if self.submit is None:
            yield from map(function, jobs)
            return
        running: deque[Future[Result]] = deque()
        try:
            for job in jobs:
                running.append(self.submit(function, job))
                if len(running) >= self.threads * JOBS_AHEAD_PER_THREAD:
                    yield self._result(running.popleft())
            while running:
                yield self._result(running.popleft())
        except self.deaths as error:
            raise PoolError("A worker process died: it crashed or ran out of memory.") from error
        except Exception as error:
            self.check()
            if isinstance(error, CancelledError):
                raise PoolError("The scheduler dropped the work that it was given.") from error
            raise

    def _result(self, future: Future[Result]) -> Result:
        while not (wait([future], LOOK_SECONDS).done or future.cancelled()):
            self.check()
        return future.result()


@contextmanager
def open_pool(
    workers: int | None = None,
    scheduler: str | None = None,
    clean_up: Callable[[], None] | None = None,
) -> Iterator[Pool]:
    """A pool on the Dask scheduler at this address, or of local processes (one a core).

    A cluster's workers outlive the pool, so each of them runs `clean_up` when it closes.
    """
    workers = workers or _cores()
    if scheduler is not None:
        with _cluster_pool(scheduler, clean_up) as pool:
            yield pool
    elif workers == 1:
        yield Pool()
    else:
        with _local_pool(workers) as pool:
            yield pool


@contextmanager
def _local_pool(workers: int) -> Iterator[Pool]:
    """Each of its threads hands its job to a process that is idle, and waits for the result."""
    children, idle = [Child() for _ in range(workers)], queue.SimpleQueue[Child]()
    for child in children:
        idle.put(child)

    def call(job: Callable[[], Any]) -> Any:
        child = idle.get()
        try:
            return child.call(job)
        finally:
            idle.put(child)

    with ThreadPoolExecutor(workers) as threads:
        try:
            yield Pool(lambda function, job: threads.submit(call, partial(function, job)), workers)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            # Before the threads are waited for, since a job might never end.
            with ThreadPoolExecutor(workers) as stoppers:
                stoppers.map(Child.stop, children)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _cluster_pool(address: str, clean_up: Callable[[], None] | None) -> Iterator[Pool]:
    try:
        dask = importlib.import_module("distributed")
    except ImportError as error:
        raise PoolError("A scheduler needs Dask: install Durak's `cluster` extra.") from error
    # They log a traceback for each thing that a lost scheduler breaks, which one sentence covers.
    for library in "asyncio", "distributed", "distributed.client", "tornado.application":
        logging.getLogger(library).setLevel(logging.CRITICAL)
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PoolError(f"No Dask scheduler answers at {address}: {error}") from error
    check = partial(_check_cluster, client, address)
    with client:
        check()
        executor = client.get_executor(pure=False)
        try:
            yield Pool(
                executor.submit, sum(client.nthreads().values()), (dask.KilledWorker,), check
            )
        finally:
            if client.status == "running":
                with suppress(OSError):
                    executor.shutdown(wait=False)
                    if clean_up:
                        client.run(clean_up, on_error="ignore", callback_timeout=CONNECT_SECONDS)


def _check_cluster(client: Any, address: str) -> None:
    deadline = time.monotonic() + CONNECT_SECONDS
    with suppress(OSError):
        while client.status == "running":
            if client.nthreads(callback_timeout=CONNECT_SECONDS):
                return
            if time.monotonic() > deadline:
                raise PoolError(f"The Dask scheduler at {address} has no workers.")
            time.sleep(LOOK_SECONDS)
    raise PoolError(f"The Dask scheduler at {address} no longer answers.")
