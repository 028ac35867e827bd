"""The bouts that a third time would draw, for the kernel."""

import random
from collections import Counter
from typing import Any

import numpy as np

from ...rules import View, play
from ...rules.worlds import deal_world
from ..encoding import ALL_RANKS, encode_cards, encode_state
from ..evidence import bouts_played_twice
from ..kernel.general.repetition import BOUT


def barred_bouts(view: View) -> Any:
    if not bouts_played_twice(view):
        return np.zeros(0, BOUT)
    ply, state = deal_world(view, random.Random(0)).checkpoint
    unseen = encode_cards(view.unseen, view.trump, ALL_RANKS)
    times: Counter[Any] = Counter()
    for move in (*view.history[ply:], None):
        if not state.table:
            hands = encode_state(state, ALL_RANKS)["hands"] & ~unseen
            times[tuple(hands.tolist()), unseen, view.deck_size, state.chair] += 1
        state = play(state, move)[0] if move else state
    return np.array([bout for bout in times if times[bout] > 1], BOUT)
