"""The player that knows nothing but the rules."""

import random

from ..rules import Move, View
from .protocol import moves_of


class RandomPlayer:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        return self._rng.choice(moves_of(view))
