"""Bots that misbehave, for the arena to import by name."""

import contextlib
import ctypes
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace


class First:
    def __init__(self, seed=None):
        pass

    def choose(self, view):
        return view.legal_moves[0]


class Raises(First):
    def choose(self, view):
        raise KeyError("\x1b[31m[bold]lost")


class Exits(First):
    def choose(self, view):
        sys.exit(3)


class Cheats(First):
    def choose(self, view):
        return str(view.face_up)


class Silent(First):
    def choose(self, view):
        return None


class Unmade(First):
    def __init__(self):
        pass


class Hopeful(First):
    def choose(self, view):
        self.last_analysis = [SimpleNamespace(move=view.legal_moves[0], score=0.75)]
        return super().choose(view)


class Chatty(First):
    def __init__(self, seed=None):
        print("thinking")
        subprocess.run("echo from a child", shell=True, check=True)


class Tells(First):
    """Raises what it was shown, late in the game."""

    def choose(self, view):
        if view.ply > 20:
            raise ValueError(json.dumps([view.seat, view.ply, repr(view)]))
        return super().choose(view)


class Late(First):
    """Does something fatal, but only in the match's second deal."""

    games = 0

    def __init__(self, seed=None):
        type(self).games += 1

    def choose(self, view):
        # Two players are made for the warm-up, and two for each deal.
        if self.games > 4:
            self.misbehave()
        return super().choose(view)


class Quits(Late):
    def misbehave(self):
        os._exit(0)


class Crashes(Late):
    def misbehave(self):
        ctypes.string_at(0)


class Stuck(Late):
    """It never lets go of the interpreter's lock, and it has a child."""

    def misbehave(self):
        subprocess.Popen(["sleep", "600"])
        if marker := os.environ.get("STUCK_MARKER"):
            Path(marker).touch()
        re.match("(a+)+$", "a" * 99 + "b")


class Stubborn(Late):
    def misbehave(self):
        import signal

        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        while True:
            with contextlib.suppress(BaseException):
                time.sleep(600)
