"""Scoring positions at any table with every hand open."""

import numpy as np

from ..compile.arguments import FloatRows
from ..compile.decorators import entry
from ..compile.primitives import copy, count, scratch, word
from ..networks.evaluation import Networks
from ..rules.position import Positions, is_over
from ..rules.rng import shuffle_into
from .evaluation import General, finish_bout, score_bout_end

# The deck's real order must not count, so the last draws are averaged over so many others.
ORDERS, LAST_DRAWS = 4, 12


@entry
def score_table(networks: General, duel: Networks, positions: Positions, scores: FloatRows) -> None:
    """Add up each seat's score once the policy has finished the bout."""
    rng = scratch(1, np.int64)
    for i in range(len(positions)):
        p, rng[0] = copy(positions[i]), 0
        if not is_over(p):
            finish_bout(networks, p)
        orders = ORDERS if 2 < count(p.deck) <= LAST_DRAWS else 1
        for _ in range(orders):
            shuffle_into(p.deck & ~p.known, p.deck_order, word(1), rng)
            for seat in range(p.seats):
                scores[i, seat] += score_bout_end(networks, duel, p, seat) / orders
