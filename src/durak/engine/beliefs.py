"""Where the hidden cards may be, given a view."""

from typing import Any

import numpy as np

from ..rules import View
from .encoding import encode_cards, encode_move, encode_state
from .evidence import evidence
from .kernel.beliefs import sample_worlds
from .kernel.position import POSITION
from .weights import shipped


class Beliefs:
    def __init__(self, view: View) -> None:
        start, history, by_lowest = evidence(view)
        self._evidence = (
            shipped(view.rules.transfer),
            encode_state(start),
            np.array([encode_move(move, view.trump) for move in history], np.int64),
            view.seat,
            encode_cards(view.hand, view.trump),
            by_lowest,
        )

    def sample(self, deals: int, rng: Any) -> tuple[Any, Any, int]:
        """Positions that fit the view, the chance of each, and the work that took."""
        worlds, weights = np.empty(deals, POSITION), np.empty(deals)
        work = sample_worlds(*self._evidence, rng, worlds, weights)
        return worlds, weights / weights.sum(), work
