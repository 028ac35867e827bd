"""Every move is played out by the general kernel, in the same sampled deals."""

from typing import Any

import numpy as np

from ...rules import View
from ..encoding import ALL_RANKS, encode_move
from ..evaluation import Evaluation
from ..kernel.general.playout import first_choice, play_out
from ..kernel.position import POSITION
from ..race import Race
from ..weights import shipped
from .beliefs import Beliefs

# One unit of the budget, set so that a decision costs about what it does head to head.
MOVES_A_UNIT = 16
# Dealing a world takes about as long as this many moves.
MOVES_A_DEAL = 12
MIN_WORLDS, MAX_FIRST_WORLDS = 16, 256
# Playouts are noisy, so the policy's own move stays best until another is ahead by about one
# standard error. Against the policy itself, that took about a fifth off the losses.
PRIOR = 0.4


def search(view: View, rng: np.random.Generator, budget: int) -> list[Evaluation]:
    codes = np.array([encode_move(move, view.trump, ALL_RANKS) for move in view.legal_moves])
    kernel_rng = rng.integers(1 << 62, size=1)
    beliefs = Beliefs(view, kernel_rng)
    networks, blank = shipped(view.rules.transfer), np.zeros(1, POSITION)[0]
    race = Race(view, PRIOR * (codes == first_choice(beliefs.sample(1)[0])))
    first_size = int(np.clip(budget / (20 * len(codes)), MIN_WORLDS, MAX_FIRST_WORLDS))

    def play_round() -> tuple[Any, float]:
        worlds = beliefs.sample(max(first_size, len(race.scores) // 3))
        scores = np.empty((len(worlds), race.playing.sum()))
        moves = play_out(networks, worlds, codes[race.playing], kernel_rng, blank, scores)
        return scores, (moves + MOVES_A_DEAL * len(worlds)) / MOVES_A_UNIT

    race.run(play_round, budget)
    return race.evaluations(float(race.scores[:, race.best].mean()))
