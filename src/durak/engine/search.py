"""The search while cards are hidden: every move is played out in the same sampled deals."""

from typing import Any

import numpy as np

from ..rules import Attack, Move, View
from .encoding import encode_cards, encode_move, encode_state, imagine_opening
from .endgames import new_solver
from .evaluation import Evaluation
from .kernel.beliefs import sample_worlds
from .kernel.playout import play_out
from .kernel.position import POSITION
from .weights import shipped

# The share of the budget spent on weighing deals, at the usual cost of a deal.
BELIEF_SHARE, WORK_PER_DEAL = 0.25, 8
MIN_DEALS, MAX_DEALS = 16, 50_000
ROUNDS = 12
MIN_WORLDS_A_ROUND = 4
# A move is dropped when it is this many standard errors behind.
DROP_AT = 2.8
REFILLS = 1
PLAYOUT_NODES = 1500
MEMORY_WORDS = 1 << 16


def search(view: View, random: np.random.Generator, budget: int) -> list[Evaluation]:
    networks, moves = shipped(view.rules.transfer), view.legal_moves
    codes = np.array([encode_move(move, view.trump) for move in moves])
    dice = random.integers(1 << 62, size=1)
    deals = int(np.clip(budget * BELIEF_SHARE / WORK_PER_DEAL, MIN_DEALS, MAX_DEALS))
    worlds, weights, work = believe(view, deals, dice)
    solver, memory = new_solver(MEMORY_WORDS)

    # A set that could as well be laid a card at a time is scored, but is never a contender.
    contending = np.array([not _singles(move, view) for move in moves])
    playing = np.ones(len(moves), bool)
    scores = np.empty((0, len(moves)))
    size = max(MIN_WORLDS_A_ROUND, min(budget // 1000, 48, 1500 // len(moves)))
    while not len(scores) or (work < budget and playing.sum() > 1):
        batch, part = _resample(worlds, weights, size, random), np.empty((size, playing.sum()))
        cost = play_out(
            networks,
            batch,
            codes[playing],
            view.seat,
            REFILLS,
            PLAYOUT_NODES,
            dice,
            solver,
            memory,
            part,
        )
        work += cost
        scores = np.vstack([scores, np.full((size, len(moves)), np.nan)])
        scores[-size:, playing] = part
        best = int(np.argmax(np.where(playing & contending, scores.mean(0), -1)))
        gaps, errors = _gaps(scores, best)
        was_playing = playing.sum()
        playing &= contending & (gaps <= DROP_AT * errors)
        affordable = size * was_playing / playing.sum() * min(budget / ROUNDS, budget - work) / cost
        size = max(MIN_WORLDS_A_ROUND, int(affordable))
    return _evaluations(view, scores, best)


def believe(view: View, deals: int, dice: Any) -> tuple[Any, Any, int]:
    """Positions that fit the view, the chance of each, and the work that took."""
    worlds, weights = np.empty(deals, POSITION), np.empty(deals)
    work = sample_worlds(
        shipped(view.rules.transfer),
        encode_state(imagine_opening(view)),
        np.array([encode_move(move, view.trump) for move in view.history], np.int64),
        view.seat,
        encode_cards(view.hand, view.trump),
        view.opening.by_lowest,
        dice,
        worlds,
        weights,
    )
    return worlds, weights / weights.sum(), work


def _resample(worlds: Any, weights: Any, size: int, random: np.random.Generator) -> Any:
    """Systematic resampling, which follows the weights more closely than independent draws."""
    marks = (np.arange(size) + random.random()) / size
    return worlds.take(np.searchsorted(np.cumsum(weights), marks), mode="clip")


def _gaps(scores: Any, best: int) -> tuple[Any, Any]:
    """How far each move is behind the best in the worlds that both played, and the error."""
    behind = scores[:, [best]] - scores
    played = np.isfinite(behind).sum(0)
    return np.nanmean(behind, 0), np.nanstd(behind, 0, ddof=1) / np.sqrt(played)


def _singles(move: Move, view: View) -> list[Move]:
    """The first steps of laying this set a card at a time, if that loses no option.

    It does lose one for a lead that may be transferred: a set leaves the attacker fewer cards
    to be transferred to.
    """
    if not isinstance(move, Attack) or len(move.cards) == 1:
        return []
    return [] if view.rules.transfer and not view.table else [Attack((c,)) for c in move.cards]


def _evaluations(view: View, scores: Any, best: int) -> list[Evaluation]:
    moves = view.legal_moves
    gaps, errors = _gaps(scores, best)
    errors[best] = scores[:, best].std(ddof=1) / np.sqrt(len(scores))
    gap_of = dict(zip(moves, np.maximum(gaps, 0).tolist(), strict=True))
    for move in moves:
        if singles := _singles(move, view):
            gap_of[move] = max(gap_of[move], min(gap_of[single] for single in singles))
    top = float(scores[:, best].mean())
    order = sorted(range(len(moves)), key=lambda i: (gap_of[moves[i]], i != best))
    return [
        Evaluation(moves[i], max(top - gap_of[moves[i]], 0.0), float(errors[i]), proven=False)
        for i in order
    ]
