"""Jobs mapped over this process, this machine's cores or a Dask cluster."""

import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Results are handed over in order, so a slow job must not leave the other workers idle.
JOBS_AHEAD_PER_THREAD = 8
CONNECT_SECONDS = 10


class PoolError(RuntimeError):
    """The workers cannot be reached, or one of them died."""


@dataclass(frozen=True)
class Pool:
    """Somewhere to run jobs. Without an executor they run in the calling thread."""

    executor: Executor | None = None
    threads: int = 1
    deaths: tuple[type[Exception], ...] = (BrokenExecutor,)

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield each job's result in the jobs' order. Closing the pool drops any left over."""
        if self.executor is None:
            yield from map(function, jobs)
            return
        running: deque[Future[Result]] = deque()
        try:
            for job in jobs:
                running.append(self.executor.submit(function, job))
                if len(running) >= self.threads * JOBS_AHEAD_PER_THREAD:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except self.deaths as error:
            raise PoolError("A worker process died: it crashed or ran out of memory.") from error


@contextmanager
def open_pool(workers: int | None = None, scheduler: str | None = None) -> Iterator[Pool]:
    """A pool on the Dask scheduler at this address, or of local processes (one a core)."""
    workers = workers or _cores()
    if scheduler is not None:
        with _cluster_pool(scheduler) as pool:
            yield pool
    elif workers == 1:
        yield Pool()
    else:
        # Forking a process that has threads (a progress bar, JAX) can deadlock the child.
        context = multiprocessing.get_context("spawn")
        executor = ProcessPoolExecutor(workers, context, _prepare_worker)
        try:
            yield Pool(executor, workers)
        finally:
            executor.shutdown(cancel_futures=True)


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
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster_pool(address: str) -> Iterator[Pool]:
    try:
        dask = importlib.import_module("distributed")
    except ImportError as error:
        raise PoolError("A scheduler needs Dask: install Durak's `cluster` extra.") from error
    try:
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise PoolError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError as error:
            raise PoolError(f"The Dask scheduler at {address} has no workers.") from error
        threads = sum(client.nthreads().values())
        executor = client.get_executor(pure=False)
        try:
            yield Pool(executor, threads, (dask.KilledWorker,))
        finally:
            executor.shutdown(wait=False)
