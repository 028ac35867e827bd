"""The head-to-head search while cards are hidden: playouts by the networks."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..rules import Move, View
from . import MASTER_BUDGET
from .beliefs import Beliefs
from .efforts import effort_for
from .encoding import encode_cards, encode_moves, encode_turns, ranks_of
from .endgames import new_solver
from .evidence import bouts_played_twice
from .kernel.compile.decorators import Bound
from .kernel.networks.evaluation import Networks, rate_first_moves
from .kernel.networks.features import LATE_DECK
from .kernel.search.decisions import DECISION
from .kernel.search.playouts import play_out
from .kernel.search.transpositions import JUDGED_ENDGAME, SEARCH, Search
from .kernel.solver.depth_first import MAX_BARRED
from .kernel.solver.lookahead import LINE_NODE, TREE_SIZE
from .race import Round
from .traces import new_traces
from .turns import Moves, Turn

# A round has more worlds than this only once twice as many have been played.
MIN_WORLDS, MAX_WORLDS = 6, 128
# With three cards or fewer in the deck, so many rounds of so many worlds meet every likely hand.
SEARCHED_ROUNDS, SEARCHED_WORLDS = 10, 28
# With so many cards in the deck or fewer, a recount plays each likely hand several times.
FEW_HANDS = 4
# In a recount, a decision is searched once it has earned so many deals.
FEWEST_DEALS = 4
# A round takes about this share of the budget, so that the last one does not go far past it.
ROUND_SHARE = 1 / 8
# A rehearsal goes on with the moves that are within this of the best, besides noise.
CONTENDING, SPREAD = 0.35, 0.45
# Scores that differ by no more than this leave nothing to rehearse.
SETTLED = 0.03
# With more cards than this in the two hands, each evaluation takes longer, so fewer are made.
USUAL_CARDS = 13
MEMORY_WORDS = 1 << 18
# Early in a game few positions come up twice, and a large table would cost more than it saves.
EARLY_TRANSPOSITIONS, LATE_TRANSPOSITIONS = 1 << 9, 1 << 15


class Playouts:
    def __init__(
        self, view: View, rng: np.random.Generator, budget: int, networks: Networks
    ) -> None:
        self.ranks = ranks_of(view)
        self._effort = effort = effort_for(view.deck_size, budget)
        work = budget * min(1, USUAL_CARDS / sum(view.hand_sizes))
        self.view, self.budget, self.prior = view, work * effort.share, effort.prior
        self._rehearsal, self._recount = work * effort.rehearsal, work * effort.recount
        self.negligible = effort.negligible * math.sqrt(min(MASTER_BUDGET / budget, 1))
        self._rng, self._beliefs, self._size, self._dealt = rng, Beliefs(view), MIN_WORLDS, 0
        self._search, tree = self._new_search(), np.empty(TREE_SIZE, LINE_NODE)
        size = LATE_TRANSPOSITIONS if view.deck_size <= LATE_DECK else EARLY_TRANSPOSITIONS
        self._decisions, endgames = np.zeros(size, DECISION), np.zeros(size, JUDGED_ENDGAME)
        solver = new_solver(MEMORY_WORDS)
        tools = self._search, self._decisions, endgames, *solver, tree
        self._networks, self._play = networks, Bound(play_out, networks, *tools)
        [self._world], _ = self._beliefs.sample(1, rng)

    def rate(self, made: Moves, moves: Sequence[Move]) -> Any:
        ratings = np.zeros(len(moves))
        if self.view.deck_size > 1:
            before, codes = (encode_moves(m, self.view.trump, self.ranks) for m in (made, moves))
            rate_first_moves(self._networks, self._world, before, codes, ratings)
        return ratings

    def play(self, turns: Sequence[Turn], traced: bool) -> Round:
        codes = encode_turns([turn.moves for turn in turns], self.view.trump, self.ranks)
        if not self._dealt:
            self._rehearse(codes[[not turn.better for turn in turns]])
            # The other half is kept for worlds, which large hands could leave too few of.
            self._search["most_work"] = self._search["work"] + self.budget / 2
        start = int(self._search["work"])
        scores, traces, worlds, _ = self._play_out(codes, self._size, traced)
        self._dealt += self._size
        work = int(self._search["work"]) - start
        wanted = self._size * self.budget * ROUND_SHARE / work
        most = min(4 * self._size, max(MAX_WORLDS, self._dealt // 2))
        self._size = int(np.clip(wanted, MIN_WORLDS, most))
        return Round(scores, traces, work, worlds)

    def recount(self, turn: Turn, scores: Any) -> Any:
        """Play the chosen turn in new worlds, with both sides taking equal care.

        In the search, the mover's later decisions come up in world after world, and are searched
        far. The opponent's differ from hand to hand, and seldom are. That helps to choose, but
        flatters the mover, as does picking the turn that met the worst of their replies.
        """
        if not self._recount:
            return scores
        search, deals = self._search, self._effort.recount_deals
        rounds: list[Any] = []
        codes = encode_turns([turn.moves], self.view.trump, self.ranks)
        self._decisions["key"], self._decisions["deals"] = 0, 0
        search["reply_deals"] = search["reply_most_deals"] = deals
        search["reply_fewest_deals"], search["reply_wavering"] = FEWEST_DEALS, 0
        search["most_work"] = end = search["work"] + self._recount
        size, by_critic = SEARCHED_WORLDS if deals else MAX_WORLDS, self.view.deck_size > FEW_HANDS
        while search["work"] < end and (not deals or len(rounds) < SEARCHED_ROUNDS):
            rounds.append(self._play_out(codes, size, by_critic=by_critic))
        scores, _, worlds, by_habit = (np.concatenate(each) for each in zip(*rounds, strict=True))
        if by_critic:
            return scores[:, 0]
        return self._beliefs.sift_scores(worlds, by_habit, scores[:, 0], self._rng)

    def _rehearse(self, codes: Any) -> None:
        """Play worlds that will not count, so that those that do meet replies already searched."""
        self._search["most_work"] = most = self._rehearsal
        worlds = MIN_WORLDS
        while self._search["work"] < most and len(codes) > 1:
            scores = self._play_out(codes, worlds)[0]
            if worlds > MIN_WORLDS and np.ptp(scores, axis=1).max() < SETTLED:
                break
            means = scores.mean(0)
            codes = codes[means.max() - means < CONTENDING + 2 * SPREAD / math.sqrt(worlds)]
            worlds = min(worlds + worlds // 2, MAX_WORLDS)

    def _play_out(
        self, codes: Any, size: int, traced: bool = False, by_critic: bool = True
    ) -> tuple[Any, Any, Any, Any]:
        """The scores, the traces, the worlds, and in which of them the opponent plays by habit."""
        scores, traces = np.empty((size, len(codes))), new_traces((size, len(codes)), traced)
        worlds = self._beliefs.sample(size, self._rng)
        self._search["work"] += self._beliefs.sift(*worlds, self._networks, self._rng, by_critic)
        self._play(*worlds, codes, scores, traces)
        return scores, traces, *worlds

    def _new_search(self) -> Search:
        view, effort, search = self.view, self._effort, np.zeros(1, SEARCH)[0]
        search["rng"] = self._rng.integers(1 << 62)
        search["seat"], search["refills"], search["depth"] = view.seat, effort.refills, effort.depth
        effort.replies.write_to(search)
        if effort.replies.deals:
            search["in_deck"] = self._beliefs.odds_in_deck()
        twice = bouts_played_twice(view)[-MAX_BARRED:]
        for i, (hand, attacker) in enumerate(twice):
            search["barred"][i] = encode_cards(hand, view.trump, self.ranks), attacker
        search["bars"] = len(twice)
        return search
