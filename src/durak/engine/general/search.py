"""The general search: every turn is played on for some bouts, in the same worlds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules import Move, View
from .. import weights as duel
from ..encoding import ALL_RANKS, encode_moves, encode_turns
from ..kernel.compile.decorators import Bound
from ..kernel.general.evaluation import General, rate_first_choices
from ..kernel.general.playouts import PLAN, play_out_table
from ..race import Round
from ..traces import new_traces
from ..turns import Moves, Turn
from .beliefs import Beliefs
from .repetition import barred_bouts

# These networks are told more, so that a call of one counts as this much of the budget.
UNITS_A_CALL = 2
MIN_WORLDS, MAX_FIRST_WORLDS, BUDGET_A_FIRST_PLAYOUT = 16, 256, 250
# The bouts in a playout with a deck and without one, and those added where a seat plays by habit.
EARLY_BOUTS, LATE_BOUTS, BOUTS_FOR_HABIT = 2, 3, 4
# How loosely the other seats follow the policy. Without that, a position whose cards are all known
# would have one playout, which would be taken for a certainty.
EARLY_TEMPERATURE, LATE_TEMPERATURE = 0.002, 0.02
# How far the policy's rating of a move is from the mean of very many playouts, early in a game.
# Later it is further off, but the playouts are short, and their number soon outweighs it.
RATING_ERROR = 0.012


class Playouts:
    ranks, negligible = ALL_RANKS, 0.002

    def __init__(
        self, view: View, rng: np.random.Generator, budget: float, networks: General
    ) -> None:
        plan = np.zeros(1, PLAN)[0]
        plan["rng"] = rng.integers(1 << 62)
        self._beliefs = Beliefs(view, networks, plan["rng"], budget)
        plan["styles"][: view.rules.seats] = self._beliefs.styles
        plan["bouts"] = EARLY_BOUTS if view.deck_size else LATE_BOUTS
        plan["bouts_by_habit"] = plan["bouts"] + BOUTS_FOR_HABIT
        plan["temperature"] = EARLY_TEMPERATURE if view.deck_size else LATE_TEMPERATURE
        self.view, self.budget, self.prior, self._dealt = view, budget, 0.0, 0
        self.networks, self.barred = networks, barred_bouts(view)
        both = networks, duel.shipped(view.rules.transfer)
        self._play = Bound(play_out_table, *both, plan, self.barred)
        [self.world] = self._beliefs.sample(1)

    def rate(self, made: Moves, moves: Sequence[Move]) -> Any:
        ratings = np.empty(len(moves))
        before, codes = (encode_moves(each, self.view.trump, ALL_RANKS) for each in (made, moves))
        rate_first_choices(self.networks, self.world, before, codes, ratings)
        return ratings

    def play(self, turns: Sequence[Turn], traced: bool) -> Round:
        if not self._dealt:
            worlds = self.budget / (BUDGET_A_FIRST_PLAYOUT * len(turns))
            self._first_size = int(np.clip(worlds, MIN_WORLDS, MAX_FIRST_WORLDS))
        worlds = self._beliefs.sample(max(self._first_size, self._dealt // 3))
        shape = len(worlds), len(turns)
        codes = encode_turns([turn.moves for turn in turns], self.view.trump, ALL_RANKS)
        scores, traces = np.empty(shape), new_traces(shape, traced)
        work = self._play(worlds, codes, scores, traces)
        if not self._dealt:
            # The ratings count for as many playouts as would be as accurate.
            self.prior = _spread(scores) / RATING_ERROR**2
        self._dealt += len(worlds)
        return Round(scores, traces, work * UNITS_A_CALL, worlds)

    def recount(self, turn: Turn, scores: Any) -> Any:
        return scores


def _spread(scores: Any) -> float:
    """The variance of a playout's score, apart from what its deal and its move account for."""
    luck = scores - scores.mean(1, keepdims=True)
    return float(luck.var(0).sum() / max(scores.shape[1] - 1, 1))
