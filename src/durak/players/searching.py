"""Expert and Master, who play the move that the engine's analysis puts first."""

import random
from dataclasses import replace
from pathlib import Path

from ..engine import MASTER_BUDGET, Evaluation, analyse_to_play
from ..rules import Cards, Move, View, without
from .protocol import moves_of


class MasterPlayer:
    """`last_analysis` holds the entries behind the last move, and none for a forced one."""

    budget = MASTER_BUDGET

    def __init__(
        self, seed: int | None = None, budget: int | None = None, weights: Path | None = None
    ) -> None:
        self._rng = random.Random(seed)
        self._weights = weights
        if budget is not None:
            self.budget = budget
        self.last_analysis: list[Evaluation] = []

    def choose(self, view: View) -> Move:
        self.last_analysis = []
        if len(moves := moves_of(view)) == 1:
            return moves[0]
        seed = self._rng.getrandbits(64)
        self.last_analysis = analyse_to_play(self.recall(view), seed, self.budget, self._weights)
        return self.last_analysis[0].move

    def recall(self, view: View) -> View:
        return view


class ExpertPlayer(MasterPlayer):
    """Thinks briefly, reads nothing into others' play, and loses track of plain cards."""

    budget = 6000
    forgetfulness = 0.15

    def recall(self, view: View) -> View:
        """The view as remembered: forgotten cards are confused with those not yet seen."""
        theirs = without(sum(view.known, ()), view.hand)
        picked_up = self._forget(theirs, view)
        discarded = self._forget(without(view.discard, view.opening.discard), view)
        vague = [card for card in view.unseen if card.suit is not view.trump]
        supposed = self._rng.sample([*vague, *picked_up, *discarded], len(discarded))
        return replace(
            view,
            known=tuple(without(cards, picked_up) for cards in view.known),
            discard=without(view.discard, discarded) + tuple(supposed),
            history=(),
            movers=(),
            opening=view.opening._replace(by_lowest=False),
            recent=(),
        )

    def _forget(self, cards: Cards, view: View) -> Cards:
        plain = [card for card in cards if card.suit is not view.trump]
        return tuple(card for card in plain if self._rng.random() < self.forgetfulness)
