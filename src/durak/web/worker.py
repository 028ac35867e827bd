"""One search process, as the server sees it. Jobs and answers are pickled through its pipes."""

import asyncio
import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

# A third of the web process's share of a core, so that searches still move on a full machine.
_NICENESS = 5
# Ctrl-C reaches every process of the terminal's group, even one too young to ignore it.
_OWN_GROUP: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _OWN_GROUP = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}


class WorkerLostError(Exception):
    """The process died or stopped answering."""


class Worker:
    def __init__(self, environment: dict[str, str]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("worker_main.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
            **_OWN_GROUP,
        )
        # Its own, because asyncio's shared threads may be fewer than the workers.
        self._threads = ThreadPoolExecutor(2)
        self.exited: asyncio.Future[Any] = asyncio.wrap_future(
            self._threads.submit(self._process.wait)
        )

    async def call(self, job: Callable[[], T], seconds: float) -> T:
        """Run `job` in the process, raising here whatever it raises there."""
        result: T
        try:
            async with asyncio.timeout(seconds):
                result, error = await asyncio.wrap_future(self._threads.submit(self._exchange, job))
        except (EOFError, OSError, pickle.UnpicklingError) as cause:
            raise WorkerLostError from cause
        if error is not None:
            raise error
        return result

    def _exchange(self, job: Callable[[], object]) -> Any:
        assert self._process.stdin and self._process.stdout
        # Pickled twice, so that a job that cannot be loaded fails as that job.
        pickle.dump(pickle.dumps(job), self._process.stdin)
        self._process.stdin.flush()
        return pickle.load(self._process.stdout)

    def stop(self) -> None:
        # Leaving the process closes its pipes, one of which may hold half a job.
        with contextlib.suppress(OSError), self._process:
            self._process.kill()
        self._threads.shutdown(wait=False)


def give_way() -> None:
    """A job that lowers its worker's priority, so that cheap moves stay quick on a full machine."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
