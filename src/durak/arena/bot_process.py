"""A bot's process, from the outside.

In a process of its own, a bot is sent nothing but views, cannot write among the figures, and can
be stopped whatever it is doing.
"""

import contextlib
import itertools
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
from pathlib import Path
from typing import Any

from ..rules import View
from .answers import Answer
from .errors import EntrantError, FaultError

# Where moves have a limit, importing has this one, unless that is the longer.
IMPORT_SECONDS = 60
# Making a player, or warming up, may take this much longer than a move.
EXTRA_SECONDS = 5
LOOK_SECONDS = 0.1
PARTING_SECONDS = 1

_POSIX = sys.platform != "win32"
_MAIN = (
    "import sys; sys.path[:] = sys.argv[1:]; from durak.arena.bot_main import main; main({}, {})"
)
# Its input closes when this process dies, however it dies. It then ends the bot's whole group.
_GUARD = 'read line; kill -s KILL -- "-$0" 2>/dev/null'


def names_a_bot(name: str) -> bool:
    module, _, class_name = name.partition(":")
    return bool(module and class_name)


class BotProcess:
    """A call that fails raises FaultError. After a timeout or a death, `running` is false."""

    def __init__(self, name: str, folder: Path, move_time: float | None = None) -> None:
        module, _, class_name = name.partition(":")
        if module.endswith(".py") or "/" in module or "\\" in module:
            meant = f"{Path(module).stem}:{class_name}"
            raise EntrantError(f"Name the module and not its file, from its folder: {meant}.")
        self.name, self._folder, self._move_time = name, folder, move_time or math.inf
        self._stopping, self._busy = threading.Lock(), False
        self._replies: queue.SimpleQueue[Any] = queue.SimpleQueue()
        with contextlib.ExitStack() as resources:
            self._start(resources)
            self._resources = resources.pop_all()
        self.running, self._loaded = True, False

    def load(self) -> None:
        """Import the bot, unless that is done. Raises EntrantError if it cannot be."""
        if self._loaded:
            return
        seconds = max(IMPORT_SECONDS, self._move_time)
        try:
            self._call(seconds, "load", self.name, str(self._folder))
        except FaultError as error:
            self.stop()
            message = f"Cannot import {self.name}: it {error}"
            said = str(error) if error.fault == "raised" else message
            raise EntrantError(said, error.traceback) from error
        self._loaded = True

    def sit(self, seat: int, seed: int) -> None:
        """Make a new player for this seat."""
        self._call(self._move_time + EXTRA_SECONDS, "sit", seat, seed)

    def ask(self, view: View, extra_seconds: float = 0) -> Answer:
        """The move is text, and may not be legal."""
        return Answer(*self._call(self._move_time + extra_seconds, "choose", view))

    def stop(self) -> None:
        """End it and all that it started, from any thread. An idle bot first exits by itself."""
        with self._stopping:
            if self.running:
                if self._busy:
                    self._process.kill()
                self.running = False
                self._resources.close()

    def _start(self, resources: contextlib.ExitStack) -> None:
        self._stacks = resources.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        stacks, keyboard = None, None
        if _POSIX:
            stacks = self._stacks.fileno()
            # For breakpoint(), if this process has any input.
            with contextlib.suppress(OSError):
                resources.callback(os.close, keyboard := os.dup(0))
        self._process = subprocess.Popen(
            [sys.executable, "-Pu", "-c", _MAIN.format(stacks, keyboard), *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[each for each in (stacks, keyboard) if each is not None],
            # Out of the reach of Ctrl-C, which would look like the bot's own fault.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        if _POSIX:
            command = ["/bin/sh", "-c", _GUARD, str(self._process.pid)]
            guard = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
            resources.enter_context(guard)
        resources.callback(self._end)
        assert self._process.stdin
        # It lasts from move to move, and so sends a card or a past move once, not in every view.
        self._pickler = pickle.Pickler(self._process.stdin)
        threading.Thread(target=self._listen, daemon=True).start()

    def _end(self) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._wait()
        self._process.kill()
        self._process.wait()

    def _wait(self) -> None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(PARTING_SECONDS)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as replies, contextlib.suppress(Exception):
            while True:
                self._replies.put(pickle.load(replies))

    def _call(self, seconds: float, *request: object) -> Any:
        assert self._process.stdin
        self._busy = True
        # A process that is gone is noticed below.
        with contextlib.suppress(OSError, ValueError):
            self._pickler.dump(request)
            self._process.stdin.flush()
        fault, *rest = self._reply(seconds)
        self._busy = False
        if request[0] != "choose":
            self._pickler.clear_memo()
        if fault:
            raise FaultError(fault, *rest)
        return rest[0]

    def _reply(self, seconds: float) -> Any:
        """A child of the bot may hold the pipe open, so its closing cannot be waited for."""
        deadline = time.monotonic() + seconds
        while self._process.poll() is None:
            left = deadline - time.monotonic()
            with contextlib.suppress(queue.Empty):
                return self._replies.get(timeout=max(0, min(left, LOOK_SECONDS)))
            if left <= 0:
                self._process.terminate()
                self._wait()
                message = f"took longer than {seconds:g} s."
                raise FaultError("timed_out", message, self._last_stack())
        raise FaultError("died", _cause_of_death(self._process.returncode), self._last_stack())

    def _last_stack(self) -> str | None:
        """Stop it, and say where it was, as far as that is in the bot's own code."""
        text = ""
        with contextlib.suppress(ValueError):
            self._stacks.seek(0)
            text = self._stacks.read().decode(errors="replace")
        self.stop()
        frames = (line for line in text.splitlines(keepends=True) if line.startswith("  File "))
        own = list(itertools.takewhile(lambda line: str(Path(__file__).parent) not in line, frames))
        return "".join(["Stopped at (most recent call last):\n", *reversed(own)]) if own else None


def _cause_of_death(code: int) -> str:
    if code >= 0:
        return f"ended its own process, with exit code {code}."
    return f"crashed or was killed, by signal {-code} ({signal.strsignal(-code)})."
