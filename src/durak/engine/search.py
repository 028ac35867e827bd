"""The search while cards are hidden: every move is played out in the same sampled deals."""

import math
from typing import Any

import numpy as np

from ..rules import View
from .beliefs import Beliefs
from .dominance import dominating_moves
from .encoding import encode_move
from .endgames import new_solver
from .evaluation import Evaluation
from .kernel.playout import play_out
from .weights import shipped

# Weights are uneven enough that it takes a few deals to make one world's worth.
DEALS_A_WORLD = 3
MIN_WORLDS, MAX_WORLDS = 6, 96
# A move is dropped once it is unlikely, by so many standard errors, to be better by so much.
CONFIDENCE, NEGLIGIBLE = 2.3, 0.003
ENOUGH_TO_DROP = 48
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


def search(view: View, rng: np.random.Generator, budget: int) -> list[Evaluation]:
    networks, moves = shipped(view.rules.transfer), view.legal_moves
    refills, share = (LATE_DECK, 1) if view.deck_size <= LATE_DECK else (EARLY_REFILLS, EARLY_SHARE)
    codes = np.array([encode_move(move, view.trump) for move in moves])
    beliefs, kernel_rng = Beliefs(view), rng.integers(1 << 62, size=1)
    solver, memory = new_solver(MEMORY_WORDS)

    # A dominated move is scored, but is never a contender.
    contending = np.array([not dominating_moves(move, view) for move in moves])
    playing = np.ones(len(moves), bool)
    scores, left = np.empty((0, len(moves))), budget * share
    size = int(np.clip(left / (100 * len(moves)), MIN_WORLDS, MAX_WORLDS))
    while not len(scores) or (left > 0 and playing.sum() > 1):
        deals, weights, work = beliefs.sample(DEALS_A_WORLD * size, kernel_rng)
        worlds, part = _resample(deals, weights, size, rng), np.empty((size, playing.sum()))
        left -= work + play_out(
            networks,
            worlds,
            codes[playing],
            view.seat,
            refills,
            PLAYOUT_NODES,
            kernel_rng,
            solver,
            memory,
            part,
        )
        scores = np.vstack([scores, np.full((size, len(moves)), np.nan)])
        scores[-size:, playing] = part
        best = int(np.argmax(np.where(playing & contending, scores.mean(0), -1)))
        gaps, errors = _gaps(scores, best)
        if len(scores) >= ENOUGH_TO_DROP:
            playing &= gaps + NEGLIGIBLE < CONFIDENCE * errors
        playing &= contending
        playing[best] = True
    return _evaluations(view, scores, best)


def _resample(worlds: Any, weights: Any, size: int, rng: np.random.Generator) -> Any:
    """Systematic resampling, which follows the weights more closely than independent draws."""
    points = (np.arange(size) + rng.random()) / size
    return worlds.take(np.searchsorted(np.cumsum(weights), points), mode="clip")


def _gaps(scores: Any, best: int) -> tuple[Any, Any]:
    """How far each move is behind the best in the worlds that both played, and the error."""
    behind = scores[:, [best]] - scores
    played = np.isfinite(behind).sum(0)
    return np.nanmean(behind, 0), np.nanstd(behind, 0, ddof=1) / np.sqrt(played)


def calibrated_mean(scores: Any, deck_size: int) -> float:
    """A move's mean score less the playouts' optimism, unless they all agree."""
    mean = float(scores.mean())
    excess = OPTIMISM / (deck_size + 1) if np.ptp(scores) else 0
    return mean / (mean + (1 - mean) * math.exp(excess))


def _evaluations(view: View, scores: Any, best: int) -> list[Evaluation]:
    moves = view.legal_moves
    gaps, errors = _gaps(scores, best)
    errors[best] = scores[:, best].std(ddof=1) / np.sqrt(len(scores))
    gap_of = dict(zip(moves, np.maximum(gaps, 0).tolist(), strict=True))
    for move in moves:
        if plainer := dominating_moves(move, view):
            gap_of[move] = max(gap_of[move], min(gap_of[each] for each in plainer))
    top = calibrated_mean(scores[:, best], view.deck_size)
    order = sorted(range(len(moves)), key=lambda i: (gap_of[moves[i]], i != best))
    return [
        Evaluation(moves[i], max(top - gap_of[moves[i]], 0.0), float(errors[i]), proven=False)
        for i in order
    ]
