"""Every move is played out by the general kernel, in the same sampled deals."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules import Move, View
from ..encoding import ALL_RANKS, encode_move
from ..kernel.general.playout import first_choice, play_out
from ..kernel.position import POSITION
from ..kernel.trace import TRACE
from ..race import Round
from ..weights import shipped
from .beliefs import Beliefs

# One unit of the budget, set so that a decision costs about what it does head to head.
MOVES_A_UNIT = 16
# Dealing a world takes about as long as this many moves.
MOVES_A_DEAL = 12
MIN_WORLDS, MAX_FIRST_WORLDS = 16, 256
# Playouts are noisy, so the policy's own move stays best until another is ahead by about one
# standard error. Against the policy itself, that took about a fifth off the losses.
PRIOR = 0.4


class Playouts:
    ranks, negligible = ALL_RANKS, 0.003

    def __init__(self, view: View, rng: np.random.Generator, budget: float) -> None:
        self.view, self.budget, self._rng = view, budget, rng.integers(1 << 62, size=1)
        self._beliefs, self._dealt = Beliefs(view, self._rng), 0
        codes = self._codes(view.legal_moves)
        self._prior = PRIOR * (codes == first_choice(self._beliefs.sample(1)[0]))
        self._first_size = int(np.clip(budget / (20 * len(codes)), MIN_WORLDS, MAX_FIRST_WORLDS))

    def play(self, moves: Sequence[Move]) -> Round:
        worlds = self._beliefs.sample(max(self._first_size, self._dealt // 3))
        self._dealt += len(worlds)
        shape = len(worlds), len(moves)
        scores, traces = np.empty(shape), np.zeros(shape, TRACE)
        networks, blank = shipped(self.view.rules.transfer), np.zeros(1, POSITION)[0]
        played = play_out(networks, worlds, self._codes(moves), self._rng, blank, scores, traces)
        return Round(scores, traces, (played + MOVES_A_DEAL * len(worlds)) / MOVES_A_UNIT)

    def shrink(self, means: Any, deals: Any) -> Any:
        return means + self._prior / np.sqrt(deals)

    def _codes(self, moves: Sequence[Move]) -> Any:
        return np.array([encode_move(move, self.view.trump, ALL_RANKS) for move in moves])
