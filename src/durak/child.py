"""A Python process that runs the jobs that it is sent: for searches, bots, matches and training.

A job is a function without arguments. It and its answer are pickled, so the process must be able
to import them by name, which rules out whatever `__main__` defines.
"""

import contextlib
import faulthandler
import math
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from typing import TypeVar

T = TypeVar("T")

LOOK_SECONDS = 0.1
PARTING_SECONDS = 1

_POSIX = sys.platform != "win32"
_MAIN = "import sys; sys.path[:] = sys.argv[1:]; from durak.child import serve; serve({}, {})"
# Its input closes when this process dies, however it dies. It then ends the child's whole group.
_GUARD = 'read line; kill -s KILL -- "-$0" 2>/dev/null'


class ChildLostError(Exception):
    """The message follows a name, as in "it took longer than 5 s."."""

    def __init__(self, message: str, frames: list[str], *, timed_out: bool) -> None:
        super().__init__(message)
        # Where it was, most recent call first, if that could be found out.
        self.frames, self.timed_out = frames, timed_out


class Child:
    """It takes one job at a time. With `keyboard` it shares this process's standard input."""

    def __init__(self, environment: Mapping[str, str] = {}, *, keyboard: bool = False) -> None:
        self._stopping, self._busy = threading.Lock(), False
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        with contextlib.ExitStack() as resources:
            self._stacks = resources.enter_context(tempfile.TemporaryFile())
            stacks, terminal = self._stacks.fileno() if _POSIX else None, None
            if _POSIX and keyboard:
                with contextlib.suppress(OSError):
                    resources.callback(os.close, terminal := os.dup(0))
            self._process = subprocess.Popen(
                [sys.executable, "-Pu", "-c", _MAIN.format(stacks, terminal), *sys.path],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                pass_fds=[each for each in (stacks, terminal) if each is not None],
                env={**os.environ, **environment},
                # Out of the reach of Ctrl-C, which is the parent's to answer.
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
            if _POSIX:
                command = ["/bin/sh", "-c", _GUARD, str(self._process.pid)]
                guard = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
                resources.enter_context(guard)
            self._resources = resources.pop_all()
        threading.Thread(target=self._listen, daemon=True).start()
        self.running = True

    def call(self, job: Callable[[], T], seconds: float = math.inf) -> T:
        """Raises what the job raises. After a ChildLostError the process has been stopped."""
        assert self._process.stdin
        # Both ways are pickled twice, so that what cannot be loaded fails only its own job.
        pickled, self._busy = pickle.dumps(job), True
        # A process that is gone is noticed in the wait for its answer.
        with contextlib.suppress(OSError, ValueError):
            pickle.dump(pickled, self._process.stdin)
            self._process.stdin.flush()
        answer, self._busy = self._answer(seconds), False
        result: T
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def wait(self, seconds: float | None = None) -> None:
        """Until the process has ended, or for so long."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)

    def stop(self, patience: float = PARTING_SECONDS) -> None:
        """End it and all that it started, from any thread. If idle, it may first exit by itself."""
        assert self._process.stdin
        with self._stopping, self._resources:
            self.running = False
            if self._busy:
                self._process.kill()
            with contextlib.suppress(OSError):
                self._process.stdin.close()
            self.wait(patience)
            self._process.kill()
            self.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as answers, contextlib.suppress(Exception):
            while True:
                self._answers.put(pickle.load(answers))

    def _answer(self, seconds: float) -> bytes:
        """A child of the child may hold the pipe open, so its closing cannot be waited for."""
        deadline = time.monotonic() + seconds
        while (code := self._process.poll()) is None:
            left = deadline - time.monotonic()
            with contextlib.suppress(queue.Empty):
                return self._answers.get(timeout=max(0, min(left, LOOK_SECONDS)))
            if left <= 0:
                self._process.terminate()
                self.wait(PARTING_SECONDS)
                raise self._lost(f"took longer than {seconds:g} s.", timed_out=True)
        if code >= 0:
            raise self._lost(f"ended its own process, with exit code {code}.")
        raise self._lost(f"crashed or was killed, by signal {-code} ({signal.strsignal(-code)}).")

    def _lost(self, message: str, *, timed_out: bool = False) -> ChildLostError:
        lines = []
        # Another thread may have stopped it, and closed the file.
        with contextlib.suppress(ValueError):
            self._stacks.seek(0)
            lines = self._stacks.read().decode(errors="replace").splitlines(keepends=True)
        self.stop()
        frames = [line for line in lines if line.startswith("  File ")]
        return ChildLostError(message, frames, timed_out=timed_out)


def serve(stacks: int | None, terminal: int | None) -> None:
    """The process from the inside.

    Its pipes move off standard input and output, so nothing that a job prints or reads meets them.
    They are read only between jobs: on Windows, importing NumPy hangs while a thread reads piped
    standard input (numpy/numpy#24290).
    """
    jobs, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY) if terminal is None else terminal, 0)
    os.dup2(2, 1)
    faulthandler.enable(sys.stderr if stacks is None else stacks, all_threads=False)
    if stacks is not None:
        # This needs no turn of the interpreter, so it shows a job that is stuck in C code too.
        faulthandler.register(signal.SIGTERM, stacks, all_threads=False, chain=True)
    with contextlib.suppress(EOFError, pickle.UnpicklingError, BrokenPipeError), answers:
        while True:
            pickle.dump(_run(pickle.load(jobs)), answers)
            answers.flush()


def _run(job: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Exception as error:
        # A traceback is not pickled.
        error.add_note("In a child process:\n" + "".join(traceback.format_tb(error.__traceback__)))
        return pickle.dumps((None, error))
