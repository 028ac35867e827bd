"""No two words or figures in one review disagree, whoever played and however the game ended."""

import random
from dataclasses import replace

import pytest

import durak
from durak import Game, Rules
from durak.coach.reviews import reviewer as reviews
from durak.coach.reviews.verdicts import word_verdict
from tests.coach.agreement import disagreements
from tests.coach.helpers import TRANSFER, case

pytestmark = pytest.mark.slow
TABLES = [
    Rules(),
    TRANSFER,
    Rules(pack=24),
    Rules(pack=52),
    Rules(seats=3),
    Rules(seats=4, teams=True),
    Rules(seats=5, transfer=True),
]
# The reviewed seat's level, and the others'.
PLAYERS = [("beginner", "club"), ("club", "beginner"), ("random", "club"), ("club", "club")]


def played(seed, rules, own, others):
    game, seat = Game.new(seed, rules), seed % rules.seats
    players = durak.player(others, seed), durak.player(own, seed)
    while game.to_move is not None:
        game.play(players[game.to_move == seat].choose(game.view(game.to_move)))
    return game, seat


@pytest.fixture
def each_move_judged_once(monkeypatch):
    """A game's other endings repeat its decisions."""
    judge, judged = reviews.judge, {}

    def remembering(view, move):
        if view.ply not in judged:
            judged[view.ply] = judge(view, move)
        return judged[view.ply]

    monkeypatch.setattr(reviews, "judge", remembering)


@pytest.mark.usefixtures("each_move_judged_once")
@pytest.mark.parametrize("players", PLAYERS, ids="-".join)
@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_review_agrees_with_itself(rules, players):
    seed = len(PLAYERS) * TABLES.index(rules) + PLAYERS.index(players)
    (game, seat), rng = played(seed, rules, *players), random.Random(seed)
    own = [ply for ply, mover in enumerate(game.movers) if mover == seat]
    unfinished, given_up = game.at(rng.choice(own)), game.at(rng.choice(own))
    given_up.resign(seat)
    stood_in = rng.sample(own, rng.randint(1, len(own)))
    for ending, plies in (game, ()), (game, stood_in), (unfinished, ()), (given_up, ()):
        assert disagreements(ending, durak.review(ending, seat, plies)) == []


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("blamed-on-luck", "lost_by_missed_draw"),
        ("opponents-defence", "lost_by_blunder"),
        ("defence-order", "lost_by_both"),
        ("defence-then-take", "won_by_play"),
    ],
)
def test_so_do_the_reviews_that_once_did_not(name, code):
    review = durak.review(game := case(name))
    assert (review.verdict.code, disagreements(game, review)) == (code, [])
    # The same figures with other words are caught.
    sound = next(each.ply for each in review.decisions if not each.grade)
    wrong = replace(review, verdict=word_verdict("lost_by_cards"), turning_point=sound)
    claims = {claim for _, claim in disagreements(game, wrong)}
    assert claims >= {"lost_by_cards", "it is the costliest error"}
