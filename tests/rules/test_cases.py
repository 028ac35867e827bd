"""Cases whose expected values come from a referee written apart from this project."""

import json
from pathlib import Path

import pytest

from durak import Game, Rules
from durak.rules import legal_moves, play

CASES = Path(__file__).parents[1] / "data" / "cases"


def load(name):
    return json.loads((CASES / name).read_text())


def begin(case):
    rules = Rules(**case.get("rules", {}))
    if "deal" in case:
        return Game.from_deal(case["deal"], rules)
    return Game.from_position(case["position"], rules)


@pytest.mark.parametrize(
    "case",
    load("rules.json") + load("tables.json") + load("more-rules.json"),
    ids=lambda case: case["name"],
)
def test_case(case):
    game = begin(case)
    for move in case["moves"].split():
        game.play(move)
    before = game.state, game.history
    for move in case.get("refused", "").split():
        with pytest.raises(ValueError, match="Cannot play"):
            game.play(move)
        assert (game.state, game.history) == before
    if "legal" in case:
        assert sorted(map(str, game.legal_moves())) == sorted(case["legal"].split())
    for seat, hand in enumerate(case.get("hands", [])):
        assert sorted(map(str, game.view(seat).hand)) == sorted(hand.split())
    if "to_move" in case:
        assert game.to_move == case["to_move"]
    if "fool" in case:
        assert game.outcome.fool == case["fool"]
    if "fools" in case:
        assert list(game.outcome.fools) == case["fools"]
    if "epaulettes" in case:
        assert game.outcome.epaulettes == case["epaulettes"]


@pytest.mark.parametrize(
    "case", load("perft.json") + load("tables-perft.json") + load("more-perft.json")
)
def test_move_counts(case):
    counts = [0] * len(case["counts"])

    def walk(state, depth):
        moves = legal_moves(state)
        counts[depth] += len(moves)
        if depth + 1 < len(counts):
            for move in moves:
                walk(play(state, move)[0], depth + 1)

    walk(begin(case).state, 0)
    assert counts == case["counts"]
