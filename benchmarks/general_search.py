"""A bot that plays two seats by the general search, to set it against the head-to-head one.

durak arena benchmarks.general_search:General master
"""

import numpy as np

from durak import Move, View, player
from durak.engine import MASTER_BUDGET
from durak.engine.general import analysis, weights


class General:
    def __init__(self, seed: int | None = None) -> None:
        self._rng, self._master = np.random.default_rng(seed), player("master", seed)

    def choose(self, view: View) -> Move:
        """Both searches hand an endgame to the solver."""
        if view.deck_size <= 1 or len(view.legal_moves) == 1:
            return self._master.choose(view)
        return analysis.analyse(view, self._rng, MASTER_BUDGET, weights.shipped(), False)[0].move
