"""Analysis at any table: the search's estimates, put right by what can be proven."""

from collections.abc import Sequence

import numpy as np

from ...rules import Move, State, View
from .. import weights as duel
from ..encoding import ALL_RANKS, encode_state
from ..evaluation import Evaluation
from ..kernel.general.evaluation import General
from ..kernel.general.open_scores import score_table
from ..kernel.rules.position import POSITION
from ..race import compare_moves, rank_moves
from . import weights
from .proofs import Proofs, can_be_proven
from .search import Playouts


def analyse(
    view: View, rng: np.random.Generator, budget: int, networks: General, to_show: bool
) -> list[Evaluation]:
    playouts = Playouts(view, rng, budget, networks)
    if not can_be_proven(view):
        return rank_moves(playouts, to_show)
    proofs = Proofs(playouts, view.legal_moves, budget)
    ratings = dict(zip(view.legal_moves, playouts.rate((), view.legal_moves), strict=True))
    escapes = {move: proof.bouts for move, proof in proofs.found.items() if proof.score == 1}
    if escapes and not to_show:
        playouts.budget = 1
    entries = [proofs.applied(entry, to_show) for entry in rank_moves(playouts, to_show)]
    # The quickest escape goes first, so that the game does not go round in circles.
    return sorted(
        entries,
        key=lambda e: (
            (-e.score, escapes[e.move], -ratings[e.move]) if e.move in escapes else (-e.score,)
        ),
    )


def compare(
    view: View, moves: Sequence[Move], rng: np.random.Generator, budget: int
) -> list[Evaluation]:
    playouts = Playouts(view, rng, budget, weights.shipped())
    entries = compare_moves(playouts, moves)
    if not can_be_proven(view):
        return entries
    proofs = Proofs(playouts, moves, budget)
    return [proofs.applied(entry, lines=True) for entry in entries]


def forced(view: View, budget: int) -> list[Evaluation]:
    playouts = Playouts(view, np.random.default_rng(0), budget, weights.shipped())
    proofs = Proofs(playouts, view.legal_moves, budget, hostile=True)
    unknown = (Evaluation(move, 0.5, 0.5, False, (move,)) for move in view.legal_moves)
    bouts = {move: proof.bouts for move, proof in proofs.found.items()}
    entries = (proofs.applied(entry, lines=True) for entry in unknown)
    return sorted(entries, key=lambda entry: (-entry.score, bouts.get(entry.move, 0)))


def open_scores(states: Sequence[State]) -> list[list[float]]:
    rules = states[0].rules
    positions = np.array([encode_state(state, ALL_RANKS) for state in states], POSITION)
    scores = np.zeros((len(states), rules.seats))
    score_table(weights.shipped(), duel.shipped(rules.transfer), positions, scores)
    rows: list[list[float]] = scores.tolist()
    return rows
