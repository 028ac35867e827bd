"""The beginner: the club player's habits, with a newcomer's lapses."""

import random

from ..rules import DONE, Attack, Defend, Move, View
from .club import ClubPlayer, is_top_trump

# How often each lapse happens when there is a chance of it.
OVERRATES_A_PAIR = 0.7
OVERLOOKS_A_MATCH = 0.5
FORGETS_TO_SAVE_TRUMPS = 0.8


class BeginnerPlayer(ClubPlayer):
    """Leads its best pair, misses cards that match, and spends small trumps like small cards."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def lead(self, view: View) -> Move:
        pairs = [
            move
            for move in view.legal_moves
            if isinstance(move, Attack)
            and len(move.cards) == 2
            and not any(is_top_trump(card, view) for card in move.cards)
        ]
        if pairs and self._lapses(OVERRATES_A_PAIR):
            return max(pairs, key=lambda pair: pair.cards[0].rank)
        return super().lead(view)

    def add(self, view: View) -> Move:
        """Misses a card that it could add, unless its hand is too small to miss one in."""
        if len(view.hand) > 2 and self._lapses(OVERLOOKS_A_MATCH):
            return DONE
        return super().add(view)

    def defend(self, view: View) -> Move:
        overlooks = len(view.hand) > 2 and self._lapses(OVERLOOKS_A_MATCH)
        move = self.cover(view) if overlooks else super().defend(view)
        if isinstance(move, Defend) and self._lapses(FORGETS_TO_SAVE_TRUMPS):
            defences = [m for m in view.legal_moves if isinstance(m, Defend)]
            if len({defence.attack for defence in defences}) == 1:
                return min(defences, key=lambda defence: defence.card)
        return move

    def _lapses(self, chance: float) -> bool:
        return self._rng.random() < chance
