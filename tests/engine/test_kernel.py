"""The kernel against `rules`, which is the reference."""

import json
import random
import statistics
from pathlib import Path

import numpy as np
import pytest

from durak import Game, Rules
from durak.engine import open_scores
from durak.engine.encoding import (
    ALL_RANKS,
    NETWORK_RANKS,
    decode_move,
    encode_cards,
    encode_move,
    encode_state,
)
from durak.engine.evaluation import estimate
from durak.engine.general import weights
from durak.engine.general.search import Playouts
from durak.engine.kernel import bench
from durak.engine.kernel.rules.moves import MAX_MOVES
from durak.engine.kernel.rules.position import NOBODY, POSITION
from durak.engine.race import rank_moves
from durak.rules import DONE, Defend, legal_moves, play
from tests.support.tables import every_table
from tests.support.tables import play as play_position

PERFT = json.loads((Path(__file__).parents[1] / "data/cases/tables-perft.json").read_text())
TWO_SEATS = [rules for rules in every_table() if rules.seats == 2 and not rules.neighbours_only]


def facts(p):
    """Every field that means something now."""
    fields = {name: p[name].tolist() for name in p.dtype.names}
    fields["deck_order"] = fields["deck_order"][: fields["deck"].bit_count()]
    if p["mover"] == p["defender"] or not p["table"]:
        del fields["unasked"]
    return fields


def follow(rules, positions, ranks):
    """Random play, which the kernel follows in its own position so that a slip cannot be hidden."""
    rng, state = random.Random(repr(rules)), None
    codes, results = np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES, POSITION)
    while positions > 0 or state:
        if state is None:
            state = Game.new(rng.getrandbits(32), rules).state
            p = encode_state(state, ranks)
        found = codes[: bench.successors(p, codes, results)].tolist()
        moves = {encode_move(move, state.trump, ranks): move for move in legal_moves(state)}
        assert sorted(found) == sorted(moves)
        code = rng.choice(found)
        assert decode_move(code, state.trump, ranks) == moves[code]
        state, _ = play(state, moves[code])
        p, positions = results[found.index(code)].copy(), positions - 1
        if state.outcome:
            assert bench.successors(p, codes, results) == 0
            assert p["mover"] == NOBODY
            hands = [encode_cards(hand, state.trump, ranks) for hand in state.hands]
            assert p["hands"][: rules.seats].tolist() == hands
            state = None
        else:
            assert facts(p) == facts(encode_state(state, ranks))


@pytest.mark.parametrize("rules", TWO_SEATS, ids=repr)
def test_the_kernel_agrees_with_the_rules_head_to_head(rules):
    follow(rules, 4000, ALL_RANKS if rules.pack == 52 else NETWORK_RANKS)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_kernel_agrees_with_the_rules_at_every_table(seats):
    for rules in (rules for rules in every_table() if rules.seats == seats):
        follow(rules, 1, ALL_RANKS)


@pytest.mark.parametrize(
    ("position", "moves", "options", "score"),
    [
        ("7s | 8s | 7c | | h | 0", "7s 8s/7s", {"seats": 3}, 1),
        ("7s 6c | 8s | | | h | 0", "7s 8s/7s", {"seats": 3}, 0),
        ("7s | 8s | 9c | | | h | 0", "7s 8s/7s", {"seats": 4, "teams": True}, 0),
        ("7s | 8s | | 9c | | h | 0", "7s 8s/7s", {"seats": 4, "teams": True}, 1),
        ("7s | 8s | | | h | 0", "7s 8s/7s", {"seats": 3}, 0.5),
        ("7s | 8s | | | | h | 0", "7s 8s/7s", {"seats": 4, "teams": True}, 0.5),
    ],
)
def test_a_playout_that_ends_at_once_scores_as_the_rules_do(position, moves, options, score):
    game = play_position(position, moves, **options)
    [entry] = rank_moves(Playouts(game.view(0), np.random.default_rng(0), 1, weights.shipped()))
    game.play(DONE)
    assert game.outcome.score(0) == score
    assert entry.score == estimate(score)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("trumps", ["5h 9h Jh", "2h 3h 4h"])
def test_the_critic_scores_the_last_two_for_their_partners_too(trumps, seat):
    """Seats 0 and 1 go out. The trumps, which no other card beats, must win for seat 2."""
    position = f"7s | 8s | {trumps} | 2c 3d 10s Qd | | h | 0"
    game = play_position(position, "7s 8s/7s", seats=4, pack=52, teams=True)
    score = open_scores([game.state])[0][seat]
    assert abs(score - (seat == 0)) < 0.1


@pytest.mark.parametrize("case", PERFT, ids=lambda case: str(case["rules"]))
def test_the_kernel_counts_the_move_sequences(case):
    level = [encode_state(Game.from_deal(case["deal"], Rules(**case["rules"])).state, ALL_RANKS)]
    codes, results = np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES, POSITION)
    for count in case["counts"]:
        level = [q for p in level for q in results[: bench.successors(p, codes, results)].copy()]
        assert len(level) == count


def random_length(seed, rules):
    game, rng = Game.new(seed, rules), random.Random(seed)
    while game.outcome is None:
        lowest_open = min((p.attack for p in game.state.table if not p.defence), default=None)
        moves = [
            move
            for move in game.legal_moves()
            if len(move.cards) < 2 and (not isinstance(move, Defend) or move.attack == lowest_open)
        ]
        game.play(rng.choice(moves))
    return game.ply


@pytest.mark.parametrize("seats", [2, 4])
def test_the_benchmark_plays_games_as_long_as_the_rules_do(seats):
    rules = Rules(seats=seats)
    starts = np.array([encode_state(Game.new(seed, rules).state) for seed in range(150)])
    moves = bench.random_games(starts, 100, np.array([1]))
    expected = statistics.mean(random_length(seed, rules) for seed in range(150))
    assert moves / 15_000 == pytest.approx(expected, rel=0.04)
