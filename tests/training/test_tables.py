"""The larger tables' playout policy, and its training."""

from itertools import islice

import numba
import numpy as np
import pytest
from typer.testing import CliRunner

from durak import Game, Rules, player
from durak.cli import app
from durak.engine.encoding import ALL_RANKS, encode_move, encode_state
from durak.engine.general import weights
from durak.engine.kernel.networks import general_features as features
from durak.engine.kernel.networks.general_policy import STEP, rate_moves
from durak.training import checkpoints, tables
from durak.workers import Pool
from tests.support.tables import LARGER_TABLES, random_game, reshuffled

PLAN = tables.Plan(rounds=3, steps=2, games=2)


@numba.njit
def rate(policy, p, codes, rated):
    rate_moves(policy, p, codes, rated)


def ratings(policy, game):
    codes = np.array([encode_move(m, game.state.trump, ALL_RANKS) for m in game.legal_moves()])
    rated = np.empty(len(codes))
    rate(policy, encode_state(game.state, ALL_RANKS), codes, rated)
    return rated


def turns(rules, step):
    return (game for game in islice(random_game(0, rules), 0, None, step) if not game.outcome)


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_the_policy_rates_moves_alike_wherever_the_hidden_cards_lie(rules):
    policy = weights.shipped_policy()
    for game in turns(rules, 9):
        twin = reshuffled(game, game.to_move, 1)
        assert ratings(policy, game).tolist() == ratings(policy, twin).tolist()


def test_each_feature_stays_within_its_own_block_of_rows():
    """Each block has a digit of its own in base four, so the sum counts the rows read from each."""
    blocks = np.repeat(np.arange(len(features.BLOCK_SIZES)), features.BLOCK_SIZES)
    for first in range(0, len(features.BLOCK_SIZES), 7):
        policy = np.zeros_like(weights.shipped_policy())
        policy[:, 0] = np.where((first <= blocks) & (blocks < first + 7), 4 ** (blocks % 7), 0)
        for rules in LARGER_TABLES[1::2]:
            for game in turns(rules, 1):
                assert set(ratings(policy, game) / STEP) == {int("1" * 7, 4)}


def test_the_shipped_policy_alone_is_seldom_the_fool_among_clubs():
    policy, club, fools = weights.shipped_policy(), player("club"), 0
    for seed in range(300):
        game = Game.new(seed, Rules(seats=3))
        while game.outcome is None and 0 not in game.state.out:
            if game.to_move:
                game.play(club.choose(game.view(game.to_move)))
            else:
                game.play(game.legal_moves()[ratings(policy, game).argmax()])
        fools += 0 not in game.state.out
    # Its fair share is 100, and it is the fool about half as often.
    assert fools < 70


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN", -1)
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    assert [done.rounds for done in tables.train(PLAN, whole, Pool())] == [1, 2, 3]
    next(tables.train(PLAN, parts, Pool()))
    early = weights.load(parts / PLAN.file_name)
    assert [done.rounds for done in tables.train(PLAN, parts, Pool())] == [2, 3]
    first, second = (weights.load(folder / PLAN.file_name) for folder in (whole, parts))
    assert first.tobytes() == second.tobytes() != early.tobytes()


def test_a_short_run_learns_to_lead_a_plain_card_before_a_trump(tmp_path):
    plan = tables.Plan(rounds=4, games=6, rate=0.0005)
    list(tables.train(plan, tmp_path, Pool()))
    policy, gaps = weights.load(tmp_path / PLAN.file_name), []
    for seed in range(60):
        game = Game.new(seed, Rules(seats=3))
        trumps = np.array([move.cards[0].suit is game.state.trump for move in game.legal_moves()])
        if trumps.any() and not trumps.all():
            rated = ratings(policy, game)
            gaps.append(rated[~trumps].mean() - rated[trumps].mean())
    assert np.mean(gaps) > 0.02


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (checkpoint := tmp_path / "tables-checkpoint.npz").write_bytes(b"not a checkpoint")
    result = CliRunner().invoke(app, ["train", str(tmp_path), "--learn", "tables", "--workers=1"])
    assert result.exit_code == 1
    assert "checkpoint.npz is damaged" in result.output
    assert checkpoint.read_bytes() == b"not a checkpoint"


def test_weights_of_another_version_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", version=2, policy=weights.shipped_policy())
    with pytest.raises(ValueError, match="version 2"):
        weights.load(tmp_path / "later.npz")
