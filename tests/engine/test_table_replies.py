"""Searched replies at larger tables: nearer to exact play, blind to hidden cards, and fair."""

import random
from itertools import count, islice

import numpy as np
import pytest

from durak import Game, Rules, analyse, situation
from durak.engine import MASTER_BUDGET, forced
from durak.engine.efforts import LEAST_BUDGET_FOR_REPLIES
from durak.engine.general import weights
from durak.engine.general.efforts import SEARCHED, effort_for
from durak.engine.general.search import Playouts
from durak.engine.race import rank_moves
from durak.rules import PACK
from tests.support.tables import LARGER_TABLES, reshuffled

PAIRS = Rules(seats=4, teams=True)


def open_endgame(rng):
    cards = rng.sample(PACK, len(PACK))
    hands = [cards[at : at + 3] for at in range(0, 12, 3)]
    return situation(
        hand=hands[0],
        trump="h",
        deck_size=0,
        hand_sizes=(3, 3, 3, 3),
        known=hands,
        discard=cards[12:],
        rules=PAIRS,
    )


def searched_views(rules):
    """The first close choice of each game in which replies are searched."""
    for seed in count():
        game = Game.new(seed, rules)
        while game.outcome is None:
            view = game.view(game.to_move)
            best, *others = analyse(view, seed, budget=200)
            searched = effort_for(view, MASTER_BUDGET) is SEARCHED
            if searched and others and not view.out and 0.3 < best.score < 0.85:
                yield game, view
                break
            game.play(best.move)


def test_searching_the_replies_comes_nearer_to_what_can_be_proven_than_trusting_the_policy():
    rng, misses = random.Random(1), {LEAST_BUDGET_FOR_REPLIES - 1: [], MASTER_BUDGET: []}
    for _ in range(250):
        view = open_endgame(rng)
        truth = {entry.move: entry.score for entry in forced(view) if entry.proven}
        if len(truth) < len(view.legal_moves) or len(set(truth.values())) == 1:
            continue
        for budget, its in misses.items():
            playouts = Playouts(view, np.random.default_rng(1), budget, weights.shipped())
            its += [(entry.score - truth[entry.move]) ** 2 for entry in rank_moves(playouts)]
    by_policy, searched = map(np.mean, misses.values())
    assert searched < 0.9 * by_policy


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_searched_replies_do_not_depend_on_where_the_hidden_cards_really_are(rules):
    game, view = next(searched_views(rules))
    other = reshuffled(game, view.seat, 1).view(view.seat)
    entries = analyse(view, 4, LEAST_BUDGET_FOR_REPLIES)
    assert entries == analyse(other, 4, LEAST_BUDGET_FOR_REPLIES)
    assert {entry.move for entry in entries} == set(view.legal_moves)


def test_the_recount_takes_out_the_hope_that_choosing_the_best_turn_adds(monkeypatch):
    views = [view for _, view in islice(searched_views(PAIRS), 40)]
    stated = [analyse(view, 1, LEAST_BUDGET_FOR_REPLIES)[0] for view in views]
    monkeypatch.setattr(Playouts, "recount", lambda self, turn, scores: scores)
    searched = [analyse(view, 1, LEAST_BUDGET_FOR_REPLIES)[0] for view in views]
    assert np.mean([a.score - b.score for a, b in zip(searched, stated, strict=True)]) > 0.01
