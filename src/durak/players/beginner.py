"""The beginner: the club player's habits, without its thrift."""

import random

from ..rules import Attack, Card, Defend, Move, View
from .club import LOWEST_TOP_TRUMP, ClubPlayer, cost

# How often the beginner falls for each temptation that comes up.
TEMPTATION = 0.7


class BeginnerPlayer(ClubPlayer):
    """Overrates pairs, hates to take, and cannot resist adding a card that matches."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def lead(self, view: View) -> Move:
        pairs = [
            move
            for move in view.legal_moves
            if isinstance(move, Attack)
            and len(move.cards) == 2
            and all(self._can_spare(card, view) for card in move.cards)
        ]
        if pairs and self._is_tempted():
            return min(pairs, key=lambda pair: max(cost(card, view.trump) for card in pair.cards))
        return super().lead(view)

    def is_cheap(self, card: Card, view: View) -> bool:
        if super().is_cheap(card, view):
            return True
        # Even a beginner sees that a card thrown to a player who is taking is a gift.
        return not view.taking and self._can_spare(card, view) and self._is_tempted()

    def is_wasteful(self, defence: Defend, view: View) -> bool:
        return False

    def _can_spare(self, card: Card, view: View) -> bool:
        return card.suit is not view.trump or card.rank < LOWEST_TOP_TRUMP

    def _is_tempted(self) -> bool:
        return self._random.random() < TEMPTATION
