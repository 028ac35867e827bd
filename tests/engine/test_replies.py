"""Searched replies, against exact play in last bouts where both hands are known."""

import random
from functools import cache

import numpy as np

from durak import analyse, situation
from durak.engine import open_scores
from durak.engine.efforts import LEAST_BUDGET_FOR_REPLIES
from durak.rules import PACK, Attack, fitting_state, legal_moves, play


def last_bout(rng):
    """Two cards are in the deck, and each player has seen the other pick up their whole hand."""
    cards = rng.sample(PACK, len(PACK))
    mine, theirs = cards[:6], cards[6:12]
    return situation(
        hand=mine,
        trump=cards[12],
        deck_size=2,
        hand_sizes=(6, 6),
        known=(mine, theirs),
        discard=cards[14:],
    )


def singles(state):
    return [m for m in legal_moves(state) if not isinstance(m, Attack) or len(m.cards) == 1]


@cache
def exact(state):
    """Seat 0's score, by minimax until the solver can take over."""
    if len(state.deck) < 2:
        return open_scores([state])[0]
    best_for_the_mover = 1 - state.to_move
    scores = []
    for move in singles(state):
        scores.append(exact(play(state, move)[0]))
        if scores[-1] == best_for_the_mover:
            break
    return max(scores) if state.to_move == 0 else min(scores)


def test_searching_the_replies_comes_nearer_to_exact_play_than_trusting_the_policy(monkeypatch):
    monkeypatch.setattr("durak.engine.beliefs.HABIT_AT_FIRST", 1e-9)
    rng, budgets = random.Random(1), (LEAST_BUDGET_FOR_REPLIES - 1, LEAST_BUDGET_FOR_REPLIES)
    misses = {budget: [] for budget in budgets}
    for _ in range(60):
        view = last_bout(rng)
        state = fitting_state(view)
        truth = {move: exact(play(state, move)[0]) for move in singles(state)}
        for budget in budgets:
            entries = [entry for entry in analyse(view, 1, budget) if entry.move in truth]
            misses[budget] += [abs(entry.score - truth[entry.move]) for entry in entries]
    by_policy, searched = (np.mean(misses[budget]) for budget in budgets)
    assert searched < by_policy / 2
