"""The general networks: what they are told, their files, and their training."""

from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from durak import Game, Rules, player
from durak.cli import app
from durak.engine import weights as duel
from durak.engine.encoding import ALL_RANKS, encode_moves, encode_state
from durak.engine.general import weights
from durak.engine.kernel.general.evaluation import rate_first_choices
from durak.training import checkpoints, learner, tables
from durak.training.table_examples import Job, play_examples
from durak.workers import Pool
from tests.support.tables import LARGER_TABLES, play, random_game, reshuffled

pytestmark = pytest.mark.slow
PLAN = tables.Plan(rounds=3, jobs=1, positions=500, batch=256, uses=1)
SAMPLES = Path(__file__).parents[1] / "data/weights"


def ratings(networks, game):
    codes = encode_moves(game.legal_moves(), game.state.trump, ALL_RANKS)
    rated = np.empty(len(codes))
    rate_first_choices(networks, encode_state(game.state, ALL_RANKS), codes[:0], codes, rated)
    return rated


@pytest.fixture(scope="module")
def examples():
    layers = duel.layers(weights.shipped())
    return play_examples(Job(layers, layers, True, 8000, (1,))).by_network


@pytest.mark.parametrize("rules", LARGER_TABLES, ids=repr)
def test_the_policy_rates_moves_alike_wherever_the_hidden_cards_lie(rules):
    networks = weights.shipped()
    for game in islice(random_game(0, rules), 0, None, 5):
        if not game.outcome:
            twin = reshuffled(game, game.to_move, 1)
            assert ratings(networks, game).tolist() == ratings(networks, twin).tolist()


def test_every_feature_has_a_row_and_every_list_ends(examples):
    for name, network in duel.by_name(weights.shipped()).items():
        assert not examples[name]["rows"][:, -1].any()
        for layer, rows in learner.sparse_rows(examples[name]).items():
            assert 0 <= rows.min() < rows.max() < len(network[layer])


@pytest.mark.parametrize("name", ["early critic", "late critic", "early policy", "late policy"])
def test_learning_fits_the_examples(name, examples):
    network = duel.by_name(weights.shipped())[name]
    student, losses = learner.new_learner(network, np.random.default_rng(0)), []
    for _ in range(30):
        student, loss = learner.learn(student, examples[name][: PLAN.batch], 0.003)
        losses.append(loss)
    assert losses[-1] < 0.9 * losses[0]


def test_the_shipped_policy_alone_is_seldom_the_fool_among_clubs():
    networks, club, fools = weights.shipped(), player("club"), 0
    for seed in range(300):
        game = Game.new(seed, Rules(seats=3))
        while game.outcome is None and 0 not in game.state.out:
            if game.to_move:
                game.play(club.choose(game.view(game.to_move)))
            else:
                rated = zip(game.legal_moves(), ratings(networks, game), strict=True)
                game.play(max(rated, key=lambda each: (each[1], -len(each[0].cards)))[0])
        fools += 0 not in game.state.out
    # Its fair share is 100.
    assert fools < 55


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN", -1)
    # A checkpoint keeps no older versions.
    monkeypatch.setattr(tables, "ROUNDS_BETWEEN_VERSIONS", 1)
    monkeypatch.setattr(tables, "OLDER_VERSIONS", 1)
    whole, parts, plan = tmp_path / "whole", tmp_path / "parts", replace(PLAN, rounds=2)
    assert [done.rounds for done in tables.train(plan, whole, Pool())] == [1, 2]
    next(tables.train(plan, parts, Pool()))
    early = weights.load(parts / PLAN.file_name)
    assert [done.rounds for done in tables.train(plan, parts, Pool())] == [2]
    first, second = (weights.load(folder / PLAN.file_name) for folder in (whole, parts))
    assert first.tobytes() == second.tobytes() != early.tobytes()


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (checkpoint := tmp_path / "tables-checkpoint.npz").write_bytes(b"not a checkpoint")
    result = CliRunner().invoke(app, ["train", str(tmp_path), "--learn", "tables", "--workers=1"])
    assert result.exit_code == 1
    assert "checkpoint.npz is damaged" in result.output
    assert checkpoint.read_bytes() == b"not a checkpoint"


def sample_game():
    hands = "6s 10c 10d Jc Ah 9h | Qc Qs 6d 7d Jh 8d | Kc Ks 7c 8c 9c Qh"
    return play(f"{hands} | 7s 8s 9s Ac Kd 7h 8h 6h | h | 0", seats=3)


@pytest.mark.parametrize(
    ("sample", "first_given"),
    [
        ("tables-v1.npz", {"6s": -0.02545, "10c": 0.0, "Ah": -0.3241}),
        # To be small, this sample keeps only the rows that this position uses.
        ("tables-v2.npz", {"6s": 0.0, "10c": -0.00105, "Ah": -0.29488}),
    ],
)
def test_weights_of_each_version_rate_moves_as_they_first_did(sample, first_given):
    game = sample_game()
    rated = ratings(weights.load(SAMPLES / sample), game)
    by_move = dict(zip(map(str, game.legal_moves()), rated, strict=True))
    assert {move: by_move[move] for move in first_given} == pytest.approx(first_given, abs=0.001)


def test_weights_of_another_version_or_for_the_other_search_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", version=3)
    with pytest.raises(ValueError, match="version 3"):
        weights.load(tmp_path / "later.npz")
    for sample in "v1.npz", "v2.npz":
        with pytest.raises(ValueError, match="not for larger tables"):
            weights.load(SAMPLES / sample)
