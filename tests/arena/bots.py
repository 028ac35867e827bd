"""Bots that misbehave, for the arena to import by name."""

import os
import sys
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


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Crashes(First):
    def choose(self, view):
        os._exit(1)


class Hopeful(First):
    def choose(self, view):
        self.last_analysis = [SimpleNamespace(move=view.legal_moves[0], score=0.75)]
        return super().choose(view)
