"""The general search: every turn is played on for some bouts, in the same worlds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules import Move, View
from .. import weights as duel
from ..encoding import ALL_RANKS, encode_moves, encode_turns
from ..kernel.compile.decorators import Bound
from ..kernel.general.evaluation import General, rate_first_choices
from ..kernel.general.playouts import play_out_table
from ..kernel.general.replies import JUDGED, PLAN
from ..kernel.rules.position import NOBODY
from ..kernel.search.decisions import DECISION
from ..race import Round
from ..traces import new_traces
from ..turns import Moves, Turn
from .beliefs import Beliefs
from .efforts import effort_for
from .repetition import barred_bouts

MIN_WORLDS, MAX_FIRST_WORLDS = 16, 256
# Replies are searched until this part of the work is spent. The rest is kept for worlds.
PART_FOR_REPLIES = 0.8
# A recount has so many playouts, of so many bouts. While its work lasts, each decision in them is
# searched in so many deals.
RECOUNT_WORLDS, RECOUNT_BOUTS, RECOUNT_DEALS = 320, 2, 4


class Playouts:
    ranks, negligible = ALL_RANKS, 0.002

    def __init__(
        self, view: View, rng: np.random.Generator, budget: float, networks: General
    ) -> None:
        self._effort = effort = effort_for(view, budget)
        self._plan = plan = np.zeros(1, PLAN)[0]
        plan["rng"], plan["bouts"], plan["steady"] = rng.integers(1 << 62), effort.bouts, view.seat
        self._beliefs = Beliefs(view, networks, plan["rng"], budget)
        plan["styles"][: view.rules.seats] = self._beliefs.styles
        effort.replies.write_to(plan)
        self.view, self.budget, self.prior, self._dealt = view, budget * effort.share, 0.0, 0
        self.networks, self.barred = networks, barred_bouts(view)
        self._decisions, judged = np.zeros(effort.notes, DECISION), np.zeros(effort.notes, JUDGED)
        both = networks, duel.shipped(view.rules.transfer)
        self._play = Bound(play_out_table, *both, plan, self._decisions, judged, self.barred)
        [self.world] = self._beliefs.sample(1)

    def rate(self, made: Moves, moves: Sequence[Move]) -> Any:
        ratings = np.empty(len(moves))
        before, codes = (encode_moves(each, self.view.trump, ALL_RANKS) for each in (made, moves))
        rate_first_choices(self.networks, self.world, before, codes, ratings)
        return ratings

    def play(self, turns: Sequence[Turn], traced: bool) -> Round:
        if not self._dealt:
            self._plan["most_work"] = self.budget * PART_FOR_REPLIES
            worlds = self.budget / (self._effort.first_playout * len(turns))
            self._first_size = int(np.clip(worlds, MIN_WORLDS, MAX_FIRST_WORLDS))
        played = self._play_out(turns, max(self._first_size, self._dealt // 3), traced)
        if not self._dealt:
            # The ratings count for as many playouts as would be as accurate.
            self.prior = _spread(played.scores) / self._effort.rating_error**2
        self._dealt += len(played.worlds)
        return played

    def recount(self, turn: Turn, scores: Any) -> Any:
        """Play the chosen turn in new worlds, with every seat taking equal care.

        A turn that the networks overrate is the likelier to be chosen, and their errors repeat in
        every playout. So these ones forget the search, and are scored after fewer bouts.
        """
        if not self._effort.recount:
            return scores
        plan = self._plan
        self._decisions["key"], self._decisions["deals"] = 0, 0
        deals = {"deals": RECOUNT_DEALS, "most_deals": RECOUNT_DEALS, "inner_deals": 0}
        self._effort.replies._replace(**deals, refills=0).write_to(plan)
        plan["bouts"], plan["steady"] = RECOUNT_BOUTS, NOBODY
        plan["most_work"] = plan["work"] + self.budget * self._effort.recount
        return self._play_out([turn], RECOUNT_WORLDS).scores[:, 0]

    def _play_out(self, turns: Sequence[Turn], size: int, traced: bool = False) -> Round:
        worlds, start = self._beliefs.sample(size), int(self._plan["work"])
        codes = encode_turns([turn.moves for turn in turns], self.view.trump, ALL_RANKS)
        scores, traces = np.empty((size, len(turns))), new_traces((size, len(turns)), traced)
        self._play(worlds, codes, scores, traces)
        return Round(scores, traces, int(self._plan["work"]) - start, worlds)


def _spread(scores: Any) -> float:
    """The variance of a playout's score, apart from what its deal and its move account for."""
    luck = scores - scores.mean(1, keepdims=True)
    return float(luck.var(0).sum() / max(scores.shape[1] - 1, 1))
