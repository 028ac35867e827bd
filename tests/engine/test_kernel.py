"""The kernel against `rules`, which is the reference."""

import random
import statistics

import numpy as np
import pytest

from durak import Game
from durak.engine.encoding import encode_move, encode_state
from durak.engine.kernel.bench import random_games, successors
from durak.engine.kernel.position import MAX_MOVES, POSITION
from durak.rules import Defend, legal_moves, play
from tests.support.tables import RULE_SETS

POSITIONS_FOR_EACH_RULE_SET = 25_000
FIELDS = [name for name in POSITION.names if name != "deck_order"]


def facts(position):
    return position[FIELDS].item()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_legal_moves_and_their_results_agree(rules):
    """The kernel follows each game in its own position, so that a slip cannot be papered over."""
    rng = random.Random(1)
    codes, results = np.zeros(MAX_MOVES, np.int64), np.zeros(MAX_MOVES, POSITION)
    state = None
    for _ in range(POSITIONS_FOR_EACH_RULE_SET):
        if state is None or state.outcome:
            state = Game.new(rng.getrandbits(32), rules).state
            position = encode_state(state)
        found = codes[: successors(position, codes, results)].tolist()
        moves = {encode_move(move, state.trump): move for move in legal_moves(state)}
        assert sorted(found) == sorted(moves)
        code = rng.choice(found)
        state, _ = play(state, moves[code])
        position = results[found.index(code)].copy()
        assert facts(position) == facts(encode_state(state))
        if state.outcome and state.outcome.reason == "cards":
            assert successors(position, codes, results) == 0


def test_the_benchmark_plays_games_as_long_as_the_rules_do():
    def length(seed):
        game, rng = Game.new(seed), random.Random(seed)
        while game.outcome is None:
            lowest_open = min((p.attack for p in game.state.table if not p.defence), default=None)
            moves = [
                move
                for move in game.legal_moves()
                if len(move.cards) < 2
                and (not isinstance(move, Defend) or move.attack == lowest_open)
            ]
            game.play(rng.choice(moves))
        return len(game.history)

    moves = random_games(np.zeros(1, POSITION)[0], 50_000, np.array([1]))
    assert moves / 50_000 == pytest.approx(statistics.mean(map(length, range(300))), rel=0.04)
