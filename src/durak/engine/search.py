"""The head-to-head search while cards are hidden: playouts by the networks."""

import math
from pathlib import Path
from typing import Any

import numpy as np

from ..rules import View
from .beliefs import Beliefs
from .encoding import encode_move
from .endgames import new_solver
from .evaluation import Evaluation
from .kernel.playout import play_out
from .race import Race
from .weights import kept, shipped

# Weights are uneven enough that it takes a few deals to make one world's worth.
DEALS_A_WORLD = 3
MIN_WORLDS, MAX_WORLDS = 6, 96
PLAYOUT_NODES = 1200
MEMORY_WORDS = 1 << 17
# The critic is at its weakest just before the endgame. From this size of deck down, playouts go
# on to where the solver can stand in for it, and are given the whole budget.
LATE_DECK = 8
EARLY_REFILLS, EARLY_SHARE = 2, 0.3
# Playouts flatter the mover, whose move is searched while the replies are not, and sampled hands
# are a little weaker than a good player's. This is the fitted excess in log-odds, before it is
# divided by one more than the size of the deck.
OPTIMISM = 2.7


def search(
    view: View, rng: np.random.Generator, budget: int, weights: Path | None
) -> list[Evaluation]:
    networks, moves = kept(weights) if weights else shipped(view.rules.transfer), view.legal_moves
    refills, share = (LATE_DECK, 1) if view.deck_size <= LATE_DECK else (EARLY_REFILLS, EARLY_SHARE)
    codes = np.array([encode_move(move, view.trump) for move in moves])
    beliefs, kernel_rng = Beliefs(view), rng.integers(1 << 62, size=1)
    solver, memory = new_solver(MEMORY_WORDS)
    size = int(np.clip(budget * share / (100 * len(moves)), MIN_WORLDS, MAX_WORLDS))
    race = Race(view)

    def play_round() -> tuple[Any, float]:
        deals, weights, work = beliefs.sample(DEALS_A_WORLD * size, kernel_rng)
        worlds, scores = _resample(deals, weights, size, rng), np.empty((size, race.playing.sum()))
        work += play_out(
            networks,
            worlds,
            codes[race.playing],
            view.seat,
            refills,
            PLAYOUT_NODES,
            kernel_rng,
            solver,
            memory,
            scores,
        )
        return scores, work

    race.run(play_round, budget * share)
    return race.evaluations(calibrated_mean(race.scores[:, race.best], view.deck_size))


def _resample(worlds: Any, weights: Any, size: int, rng: np.random.Generator) -> Any:
    """Systematic resampling, which follows the weights more closely than independent draws."""
    points = (np.arange(size) + rng.random()) / size
    return worlds.take(np.searchsorted(np.cumsum(weights), points), mode="clip")


def calibrated_mean(scores: Any, deck_size: int) -> float:
    """A move's mean score less the playouts' optimism, unless they all agree."""
    mean = float(scores.mean())
    excess = OPTIMISM / (deck_size + 1) if np.ptp(scores) else 0
    return mean / (mean + (1 - mean) * math.exp(excess))
