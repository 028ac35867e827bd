"""The head-to-head search while cards are hidden: playouts by the networks."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..rules import Move, View
from .beliefs import Beliefs
from .encoding import NETWORK_RANKS, encode_cards, encode_move
from .endgames import new_solver
from .kernel.network import Networks
from .kernel.replies import MAX_BARRED, SEARCH
from .kernel.search import play_out, rate_first_moves
from .kernel.trace import TRACE
from .race import Round

MIN_WORLDS, MAX_WORLDS = 6, 96
MEMORY_WORDS = 1 << 17
LATE_DECK = 8


class Stage(NamedTuple):
    share: float
    prior: float
    refills: int = LATE_DECK
    nodes: int = 1200
    redraws: int = 0
    reply_deck: int = 0
    their_deals: int = 0
    my_deals: int = 0
    reply_nodes: int = 0
    reply_margin: float = 0
    reply_prior: float = 0
    peek: int = 0


def stage_of(view: View) -> Stage:
    return Stage(1, 20) if view.deck_size <= LATE_DECK else Stage(0.3, 60, refills=2)


class Playouts:
    ranks = NETWORK_RANKS

    def __init__(
        self,
        view: View,
        rng: np.random.Generator,
        budget: int,
        networks: Networks,
        stage: Stage | None = None,
    ) -> None:
        self._stage = stage = stage or stage_of(view)
        self.view, self.budget, self._rng, self._networks = (
            view,
            budget * stage.share,
            rng,
            networks,
        )
        self._beliefs, self._solver = Beliefs(view), new_solver(MEMORY_WORDS)
        self._search = search = np.zeros(1, SEARCH)[0]
        search["seat"], search["rng"] = view.seat, rng.integers(1 << 62)
        for name in set(stage._fields) & set(SEARCH.names):
            search[name] = getattr(stage, name)
        search["reply_deals"][[view.seat, 1 - view.seat]] = stage.my_deals, stage.their_deals
        self._bar_third_repetitions()
        self._ratings = np.zeros(len(view.legal_moves))
        if view.deck_size > 1:
            world = self._beliefs.sample(1, rng)[0][0]
            rate_first_moves(networks, world, self._codes(view.legal_moves), self._ratings)
        cost = 40 * (1 + stage.their_deals)
        self._size = int(
            np.clip(self.budget / (cost * len(view.legal_moves)), MIN_WORLDS, MAX_WORLDS)
        )

    def play(self, moves: Sequence[Move]) -> Round:
        shape = self._size, len(moves)
        scores, traces = np.empty(shape), np.zeros(shape, TRACE)
        worlds = self._beliefs.sample(self._size, self._rng)
        self._search["work"] = 0
        tools = self._networks, self._search, *self._solver
        play_out(*tools, *worlds, self._codes(moves), scores, traces)
        return Round(scores, traces, int(self._search["work"]))

    def shrink(self, means: Any, deals: Any) -> Any:
        # The means are gaps to one move, so the ratings are put on the same footing.
        ratings = self._ratings + np.average(means - self._ratings, weights=deals)
        return (deals * means + self._stage.prior * ratings) / (deals + self._stage.prior)

    def _codes(self, moves: Sequence[Move]) -> Any:
        return np.array([encode_move(move, self.view.trump) for move in moves])

    def _bar_third_repetitions(self) -> None:
        twice = [bout for bout, times in Counter(self.view.recent).items() if times > 1]
        for i, (hand, attacker) in enumerate(twice[-MAX_BARRED:]):
            self._search["barred"][i] = encode_cards(hand, self.view.trump), attacker
        self._search["bars"] = min(len(twice), MAX_BARRED)
