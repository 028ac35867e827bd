"""The best-first estimate of an endgame, against the solver's proofs."""

import random

import numba
import numpy as np
import pytest

from durak import Game, Rules
from durak.engine import open_scores
from durak.engine.encoding import encode_state
from durak.engine.endgames import new_solver
from durak.engine.kernel.rules.moves import MAX_MOVES
from durak.engine.kernel.solver.lookahead import LINE_NODE, TREE_SIZE, look_ahead
from durak.engine.weights import blank_networks, shipped
from durak.rules import PACK


@numba.njit
def search(networks, solver, memory, tree, p, work):
    return look_ahead(networks, solver, memory, tree, p, work, work)


def estimate(networks, state, work, nodes=TREE_SIZE):
    tree = np.zeros(nodes, LINE_NODE)
    search(networks, *new_solver(1 << 14), tree, encode_state(state), work)
    return tree[0]["score"], tree[0]["exact"]


def endgames(count, transfer):
    """Those that the solver proves, and the critic is not sure of."""
    rng, found = random.Random(transfer), []
    while len(found) < count:
        cards = list(map(str, rng.sample(PACK, 11)))
        position = f"{' '.join(cards[:5])} | {' '.join(cards[5:])} | | h | {rng.randrange(2)}"
        state = Game.from_position(position, Rules(transfer=transfer)).state
        [[truth, _]] = open_scores([state])
        if truth in (0, 0.5, 1) and 0.1 < estimate(shipped(transfer), state, 0)[0] < 0.9:
            found.append((state, truth))
    return found


@pytest.mark.parametrize("transfer", [False, True])
def test_searching_improves_on_the_critic_and_an_exact_score_is_the_solver_s(transfer):
    networks, misses, exact_ones = shipped(transfer), {0: 0.0, 300: 0.0}, 0
    for state, truth in endgames(60, transfer):
        for work in misses:
            score, exact = estimate(networks, state, work)
            assert score == truth or not exact
            misses[work] += (score - truth) ** 2
            exact_ones += exact
    assert misses[300] < misses[0] / 3
    assert 30 < exact_ones <= 60


def test_even_a_blank_critic_gets_to_the_truth_and_a_full_tree_stops_the_search():
    state, truth = next(
        (state, truth)
        for state, truth in endgames(20, False)
        if not estimate(blank_networks(), state, 2)[1]
    )
    assert estimate(blank_networks(), state, 10**6) == (truth, True)
    assert estimate(blank_networks(), state, 10**6, nodes=MAX_MOVES) == (0.5, False)
