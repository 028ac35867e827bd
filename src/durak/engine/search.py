"""The head-to-head search while cards are hidden: playouts by the networks."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..rules import Move, View
from . import MASTER_BUDGET
from .beliefs import Beliefs
from .calibration import calibrated
from .encoding import NETWORK_RANKS, encode_cards, encode_move
from .endgames import new_solver
from .evidence import bouts_played_twice
from .kernel.network import Networks
from .kernel.replies import SEARCH, Search
from .kernel.search import play_out, rate_first_moves
from .kernel.solver import MAX_BARRED
from .kernel.trace import TRACE
from .race import Round
from .stages import stage_of

MIN_WORLDS, MAX_WORLDS = 6, 128
# A round takes about this share of the budget, so that the last one does not go far past it.
ROUND_SHARE = 1 / 8
# With large hands, searching every reply would leave too few worlds. So after half of the budget,
# new replies are searched only if so many worlds have been played.
ENOUGH_WORLDS = 48
MEMORY_WORDS = 1 << 18


class Playouts:
    ranks = NETWORK_RANKS

    def __init__(
        self, view: View, rng: np.random.Generator, budget: int, networks: Networks
    ) -> None:
        self._stage = stage = stage_of(view.deck_size, budget)
        self.view, self.budget, self.prior = view, budget * stage.share, stage.prior
        self.negligible = stage.negligible * math.sqrt(min(MASTER_BUDGET / budget, 1))
        self._rng, self._networks, self._size, self._dealt = rng, networks, MIN_WORLDS, 0
        self._beliefs, self._solver = Beliefs(view), new_solver(MEMORY_WORDS)
        self._search = self._new_search()
        self.ratings = np.zeros(len(view.legal_moves))
        if view.deck_size > 1:
            [world], _ = self._beliefs.sample(1, rng)
            rate_first_moves(networks, world, self._codes(view.legal_moves), self.ratings)

    def play(self, moves: Sequence[Move]) -> Round:
        shape = self._size, len(moves)
        scores, traces = np.empty(shape), np.zeros(shape, TRACE)
        worlds = self._beliefs.sample(self._size, self._rng)
        before = int(self._search["work"])
        self._search["most_work"] = self.budget / (2 if self._dealt < ENOUGH_WORLDS else 1)
        self._dealt += self._size
        tools = self._networks, self._search, *self._solver
        play_out(*tools, *worlds, self._codes(moves), scores, traces)
        work = int(self._search["work"]) - before
        wanted = self._size * self.budget * ROUND_SHARE / work
        self._size = int(np.clip(wanted, MIN_WORLDS, min(4 * self._size, MAX_WORLDS)))
        return Round(scores, traces, work)

    def chance(self, scores: Any) -> float:
        """Playouts that all agree are believed, and so are those that the solver plays alone."""
        mean, deck_size = float(scores.mean()), self.view.deck_size
        return calibrated(mean, deck_size) if np.ptp(scores) and deck_size > 1 else mean

    def _codes(self, moves: Sequence[Move]) -> Any:
        return np.array([encode_move(move, self.view.trump) for move in moves])

    def _new_search(self) -> Search:
        view, stage, search = self.view, self._stage, np.zeros(1, SEARCH)[0]
        search["seat"], search["rng"] = view.seat, self._rng.integers(1 << 62)
        search["refills"], search["nodes"] = stage.refills, stage.nodes
        for name, value in stage.replies._asdict().items():
            search[f"reply_{name}"] = value
        if stage.replies.deals:
            search["in_deck"] = self._beliefs.odds_in_deck()
        twice = bouts_played_twice(view)[-MAX_BARRED:]
        for i, (hand, attacker) in enumerate(twice):
            search["barred"][i] = encode_cards(hand, view.trump), attacker
        search["bars"] = len(twice)
        return search
