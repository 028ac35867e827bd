"""Handing a view to the solver, or to one of the two searches."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..rules import Move, View
from . import needs_general_kernel, search
from .endgames import Endgame
from .evaluation import Evaluation
from .open_cards import open_scores
from .race import Playouts, compare_moves, rank_moves
from .weights import kept, shipped

# Every head-to-head entry is imported through this module, so that all are compiled together.
__all__ = ["analyse", "compare", "open_scores"]


def analyse(
    view: View, seed: int | None, budget: int, weights: Path | None = None, to_show: bool = True
) -> list[Evaluation]:
    if _can_deduce(view):
        return Endgame(view, budget).analyse(_rng(seed), lines=to_show)
    return rank_moves(_playouts(view, seed, budget, weights), to_show)


def compare(view: View, moves: Sequence[Move], seed: int, budget: int) -> list[Evaluation]:
    if _can_deduce(view):
        entries = {entry.move: entry for entry in analyse(view, seed, budget)}
        return [entries[move] for move in moves]
    return compare_moves(_playouts(view, seed, budget, None), moves)


def _can_deduce(view: View) -> bool:
    """Whether two seats are left, and every card unseen by this one is in the other's hand."""
    two_left = view.rules.seats - len(view.out) == 2
    return two_left and view.deck_size <= (view.face_up is not None) and not view.forgotten


def _playouts(view: View, seed: int | None, budget: int, weights: Path | None) -> Playouts:
    if needs_general_kernel(view.rules):
        from .general import search as general

        return general.Playouts(view, _rng(seed), budget)
    networks = kept(weights) if weights else shipped(view.rules.transfer)
    return search.Playouts(view, _rng(seed), budget, networks)


def _rng(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(seed if seed is None else seed % (1 << 128))
