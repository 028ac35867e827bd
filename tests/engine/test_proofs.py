"""The exact search of small endgames with three seats or more."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.proofs import TABLES, PlainSearch, check, open_endgames
from durak import Game, Rules, analyse, situation
from durak.engine import compare
from durak.rules import DONE
from durak.rules import play as after
from tests.support.tables import play

pytestmark = pytest.mark.slow
PAIRS = Rules(seats=4, teams=True)


def in_pairs(hand, *others):
    sizes = [len(cards.split()) for cards in (hand, *others)]
    return situation(hand, "h", 0, sizes, known=("", *others), rules=PAIRS)


@pytest.mark.parametrize(
    ("hands", "winners"),
    [
        (("8d 8h Jd", "9c 9h", "7d", "7c 10d"), {"8d"}),
        (("7h 7s Jd", "7c 9s", "7d", "9d"), {"7h", "7s"}),
    ],
)
def test_a_win_that_needs_the_partner_is_proven(hands, winners):
    entries = analyse(in_pairs(*hands), seed=0)
    assert {str(entry.move) for entry in entries if entry.score == 1} == winners
    assert all(entry.proven for entry in entries)
    game = Game.from_view(in_pairs(*hands), 0)
    for move in entries[0].line:
        game.play(move)
    assert {0, 2} <= set(game.state.out)


@pytest.mark.parametrize("table", TABLES)
def test_no_forced_escape_is_missed_and_no_certainty_is_false(table):
    total = Counter()
    for each in islice(open_endgames(TABLES[table], 8), 15):
        total.update(check(*each))
    assert total["forced escapes"] > 3
    assert total["missed"] == total["false certainties"] == 0
    assert total["moves too large to check"] == 0


@pytest.mark.parametrize("table", ["Three seats", "Pairs"])
def test_a_proof_holds_wherever_the_hidden_cards_lie(table):
    proofs, rng = 0, random.Random(0)
    for state, shown in islice(open_endgames(TABLES[table], 7), 25):
        view = replace(shown, known=((),) * len(state.hands))
        side = (view.seat, (view.seat + 2) % 4) if view.rules.teams else (view.seat,)
        for entry in analyse(view, seed=0):
            assert entry.proven or 0.01 <= entry.score <= 0.99
            proofs += entry.score == 1
            for _ in range(4 * (entry.score == 1)):
                world = Game.from_view(view, rng.getrandbits(32)).state
                assert PlainSearch(side).escapes(after(world, entry.move)[0], 20)
    assert proofs > 3


def test_a_third_repetition_is_foreseen_at_three_seats():
    # Each hand stays above six, so that nobody draws, and low spades go round the table.
    hands = "6s Kd Ad Ah Kh Qh Jh As | 7s Jd Qd Ks 10d Kc 9h Jc | 8s 9s 10s Js Qs Ac Qc 9d"
    game, scores = play(f"{hands} | 8c 9c 10c 7c 6h | h | 0", seats=3), []
    while game.outcome is None:
        hand = game.view(game.to_move).hand
        game.play(min(str(card) for card in hand if str(card) in ("6s", "7s", "8s")))
        game.play("take")
        while game.state.table:
            view = game.view(game.to_move)
            game.play(DONE)
        scores.append(compare(view, [DONE], 1, 300)[0].score)
    assert game.outcome.reason == "repetition"
    assert scores[0] != 0.5 == scores[-1]
