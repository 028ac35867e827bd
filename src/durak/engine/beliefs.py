"""Where the hidden cards may be, given a view."""

from typing import Any

import numpy as np

from ..rules import View
from .encoding import encode_cards, encode_move, encode_state, opening_state
from .kernel.beliefs import sample_worlds
from .kernel.position import POSITION
from .weights import shipped


class Beliefs:
    def __init__(self, view: View) -> None:
        self._evidence = (
            shipped(view.rules.transfer),
            encode_state(opening_state(view)),
            np.array([encode_move(move, view.trump) for move in view.history], np.int64),
            view.seat,
            encode_cards(view.hand, view.trump),
            view.opening.by_lowest,
        )

    def sample(self, deals: int, rng: Any) -> tuple[Any, Any, int]:
        """Positions that fit the view, the chance of each, and the work that took."""
        worlds, weights = np.empty(deals, POSITION), np.empty(deals)
        work = sample_worlds(*self._evidence, rng, worlds, weights)
        return worlds, weights / weights.sum(), work
