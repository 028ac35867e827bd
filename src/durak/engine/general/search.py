"""The general search: every turn is played out to the end, in the same worlds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules import Move, View
from ..encoding import ALL_RANKS, encode_moves, encode_turns
from ..kernel.networks.general_policy import rate_first_moves
from ..kernel.search.general_playouts import play_out
from ..race import Round
from ..traces import new_traces
from ..turns import Moves, Turn
from ..weights import shipped
from .beliefs import Beliefs
from .weights import shipped_policy

# One unit of the budget, set so that a decision costs about what it does head to head.
MOVES_A_UNIT = 3
# Dealing a world takes about as long as this many moves.
MOVES_A_DEAL = 2
MIN_WORLDS, MAX_FIRST_WORLDS = 16, 256
# How far the policy's rating of a move is from the mean of very many playouts, early in a game.
# Later it is further off, but the playouts are short, and their number soon outweighs it.
RATING_ERROR = 0.03


class Playouts:
    ranks, negligible = ALL_RANKS, 0.003

    def __init__(self, view: View, rng: np.random.Generator, budget: float) -> None:
        self.view, self.budget, self._rng = view, budget, rng.integers(1 << 62, size=1)
        self._beliefs, self._dealt, self.prior = Beliefs(view, self._rng), 0, 0.0
        [self._world] = self._beliefs.sample(1)

    def rate(self, made: Moves, moves: Sequence[Move]) -> Any:
        ratings = np.empty(len(moves))
        before, codes = (encode_moves(each, self.view.trump, ALL_RANKS) for each in (made, moves))
        rate_first_moves(shipped_policy(), self._world, before, codes, ratings)
        return ratings

    def play(self, turns: Sequence[Turn], traced: bool) -> Round:
        if not self._dealt:
            worlds = self.budget / (100 * len(turns))
            self._first_size = int(np.clip(worlds, MIN_WORLDS, MAX_FIRST_WORLDS))
        worlds = self._beliefs.sample(max(self._first_size, self._dealt // 3))
        shape = len(worlds), len(turns)
        codes = encode_turns([turn.moves for turn in turns], self.view.trump, ALL_RANKS)
        scores, traces = np.empty(shape), new_traces(shape, traced)
        players = shipped(self.view.rules.transfer), shipped_policy()
        played = play_out(*players, worlds, codes, self._rng, scores, traces)
        if not self._dealt:
            # The ratings count for as many playouts as would be as accurate.
            self.prior = _spread(scores) / RATING_ERROR**2
        self._dealt += len(worlds)
        return Round(scores, traces, (played + MOVES_A_DEAL * len(worlds)) / MOVES_A_UNIT, worlds)

    def recount(self, turn: Turn, scores: Any) -> Any:
        return scores


def _spread(scores: Any) -> float:
    """The variance of a playout's score, apart from what its deal and its move account for."""
    luck = scores - scores.mean(1, keepdims=True)
    return float(luck.var(0).sum() / max(scores.shape[1] - 1, 1))
