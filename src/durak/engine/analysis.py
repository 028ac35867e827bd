"""Handing a view to the solver, or to one of the two searches."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..rules import Move, State, View
from . import needs_general_kernel, open_cards, search
from .encoding import NETWORK_RANKS, ranks_of
from .endgames import Endgame
from .evaluation import Evaluation
from .race import compare_moves, rank_moves
from .weights import is_for_tables, kept, shipped

# Every head-to-head entry is imported through this module, so that all are compiled together. The
# general ones are imported only for a table that needs them.


def analyse(
    view: View, seed: int | None, budget: int, weights: Path | None = None, to_show: bool = True
) -> list[Evaluation]:
    if _can_deduce(view):
        return Endgame(view, budget).analyse(_rng(seed), lines=to_show)
    head_to_head = _fits_head_to_head(view)
    if weights and is_for_tables(weights) == head_to_head:
        weights = None
    if not head_to_head:
        from .general import analysis as general
        from .general import weights as general_weights

        own = general_weights.kept(weights or general_weights.SHIPPED_PATH)
        return general.analyse(view, _rng(seed), budget, own, to_show)
    networks = kept(weights) if weights else shipped(view.rules.transfer)
    return rank_moves(search.Playouts(view, _rng(seed), budget, networks), to_show)


def compare(view: View, moves: Sequence[Move], seed: int, budget: int) -> list[Evaluation]:
    if _can_deduce(view):
        entries = {entry.move: entry for entry in analyse(view, seed, budget)}
        return [entries[move] for move in moves]
    if not _fits_head_to_head(view):
        from .general import analysis as general

        return general.compare(view, moves, _rng(seed), budget)
    networks = shipped(view.rules.transfer)
    return compare_moves(search.Playouts(view, _rng(seed), budget, networks), moves)


def open_scores(states: Sequence[State]) -> list[list[float]]:
    if needs_general_kernel(states[0].rules):
        from .general import analysis as general

        rows = general.open_scores(states)
    else:
        rows = [[score, 1 - score] for score in open_cards.open_scores(states)]
    return [
        row if state.outcome is None else [state.outcome.score(seat) for seat in range(len(row))]
        for state, row in zip(states, rows, strict=True)
    ]


def _fits_head_to_head(view: View) -> bool:
    return view.rules.seats == 2 and len(ranks_of(view)) <= len(NETWORK_RANKS)


def _can_deduce(view: View) -> bool:
    """Whether two seats are left, and every card unseen by this one is in the other's hand."""
    two_left = view.rules.seats - len(view.out) == 2
    return two_left and view.deck_size <= (view.face_up is not None) and not view.forgotten


def _rng(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(seed if seed is None else seed % (1 << 128))
