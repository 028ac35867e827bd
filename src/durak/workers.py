"""Jobs mapped over this process, this machine's cores or a Dask cluster."""

import importlib
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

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
    """Somewhere to run jobs. Without an executor they run in the calling thread."""

    executor: Executor | None = None
    threads: int = 1
    deaths: tuple[type[Exception], ...] = (BrokenExecutor,)
    # Raises PoolError if the workers are out of reach.
    check: Callable[[], None] = lambda: None
    # The jobs whose results nobody has taken.
    unclaimed: set[Future[Any]] = field(default_factory=set)

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield each job's result in the jobs' order. Closing the pool drops any left over."""
        if self.executor is None:
            yield from map(function, jobs)
            return
        running: deque[Future[Result]] = deque()
        try:
            for job in jobs:
                running.append(self.executor.submit(function, job))
                self.unclaimed.add(running[-1])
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
        self.unclaimed.discard(future)
        return future.result()


@contextmanager
def open_pool(
    workers: int | None = None, scheduler: str | None = None, tidy: Callable[[], None] | None = None
) -> Iterator[Pool]:
    """A pool on the Dask scheduler at this address, or of local processes (one a core).

    A cluster's workers outlive the pool, so each of them runs `tidy` when it closes.
    """
    workers = workers or _cores()
    if scheduler is not None:
        with _cluster_pool(scheduler, tidy) as pool:
            yield pool
    elif workers == 1:
        yield Pool()
    else:
        with _local_pool(workers) as pool:
            yield pool


@contextmanager
def _local_pool(workers: int) -> Iterator[Pool]:
    others = multiprocessing.active_children()
    # Forking a process that has threads (a progress bar, JAX) can deadlock the child.
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, _prepare_worker) as executor:
        pool = Pool(executor, workers)
        try:
            yield pool
        finally:
            # A job that is no longer wanted might never end.
            if pool.unclaimed:
                for worker in set(multiprocessing.active_children()).difference(others):
                    worker.kill()
                # Otherwise the executor waits for ever for the rest of a result that was cut short.
                executor._result_queue._writer.close()  # type: ignore[attr-defined]


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _prepare_worker() -> None:
    # Ctrl-C reaches the whole process group, and only the parent should have anything to say.
    # A parent that ignores it, as a script's background job does, must not lose its workers.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # What a job prints must not land in the parent's JSON.
    os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster_pool(address: str, tidy: Callable[[], None] | None) -> Iterator[Pool]:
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
            yield Pool(executor, sum(client.nthreads().values()), (dask.KilledWorker,), check)
        finally:
            if client.status == "running":
                with suppress(OSError):
                    executor.shutdown(wait=False)
                    if tidy:
                        client.run(tidy, on_error="ignore", callback_timeout=CONNECT_SECONDS)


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
