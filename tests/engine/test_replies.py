"""Searched replies: how near they come to exact play, and that they flatter nobody's chances."""

import math
import random
from functools import cache
from itertools import count, islice

import numpy as np
import pytest

from durak import Game, analyse, situation
from durak.engine import compare, open_scores
from durak.engine.beliefs import STRENGTH, Beliefs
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
        return open_scores([state])[0][0]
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


def close_views(decks):
    """The first such choice of each game, in which the engine plays both seats quickly."""
    for seed in count():
        game = Game.new(seed)
        while (view := game.view(game.to_move)).deck_size >= min(decks):
            best, *others = analyse(view, seed, budget=200)
            if view.deck_size in decks and others and 0.2 < best.score < 0.8:
                yield view
                break
            game.play(best.move)


def test_the_recount_takes_out_what_searching_only_the_movers_replies_adds(monkeypatch):
    views = list(islice(close_views((5, 6)), 20))
    stated = [analyse(view, 1)[0] for view in views]
    by_policy = [
        compare(view, [best.move], 2, LEAST_BUDGET_FOR_REPLIES - 1)[0]
        for view, best in zip(views, stated, strict=True)
    ]
    monkeypatch.setattr("durak.engine.search.Playouts.recount", lambda self, move, scores: scores)
    searched = [analyse(view, 1)[0] for view in views]

    def mean(entries):
        return np.mean([entry.score for entry in entries])

    assert [entry.move for entry in stated] == [entry.move for entry in searched]
    assert mean(stated) == pytest.approx(mean(by_policy), abs=0.012)
    assert mean(searched) > mean(by_policy) + 0.015


def test_the_last_draws_are_recounted_to_lower_chances_and_the_same_move(monkeypatch):
    views = list(islice(close_views((2, 3, 4)), 30))
    stated = [analyse(view, 1)[0] for view in views]
    monkeypatch.setattr("durak.engine.search.Playouts.recount", lambda self, move, scores: scores)
    searched = [analyse(view, 1)[0] for view in views]
    assert [entry.move for entry in stated] == [entry.move for entry in searched]
    assert np.mean([a.score - b.score for a, b in zip(searched, stated, strict=True)]) > 0.04


def test_a_hand_that_wins_its_playouts_is_likelier_but_one_that_was_lucky_is_not():
    view, rng = next(close_views((2,))), np.random.default_rng(0)
    beliefs = Beliefs(view)
    worlds, _ = beliefs.sample(4000, rng)
    hands, sharp = worlds["hands"][:, 1 - view.seat], np.zeros(len(worlds), bool)
    won = (hands != hands[0]).astype(float)
    odds = won.mean() / (1 - won.mean()) / math.exp(STRENGTH)
    sifted = beliefs.sift_scores(worlds, sharp, won, rng).mean()
    assert sifted == pytest.approx(odds / (1 + odds), abs=0.01)
    assert sifted < won.mean() - 0.03

    lucky = rng.integers(2, size=len(worlds)).astype(float)
    assert beliefs.sift_scores(worlds, sharp, lucky, rng).mean() == pytest.approx(0.5, abs=0.025)
    assert beliefs.sift_scores(worlds, ~sharp, won, rng).tolist() == won.tolist()
