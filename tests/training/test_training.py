from dataclasses import replace
from functools import partial
from unittest import mock

import numba
import numpy as np
import pytest
from typer.testing import CliRunner

from durak import Game
from durak.cli import app
from durak.engine import belief_network, weights
from durak.engine.encoding import encode_state
from durak.engine.endgames import new_solver
from durak.engine.kernel.networks.evaluation import NETWORKS
from durak.engine.kernel.networks.features import MAX_FEATURES, critic_features
from durak.engine.kernel.networks.layers import STEP
from durak.engine.kernel.solver.open_scores import score_open
from durak.training import beliefs, checkpoints, learner
from durak.training.examples import Job, play_examples
from durak.training.networks import CheckpointError, Plan, train
from durak.workers import Pool

PLAN = Plan(rounds=4, rate=0.003, jobs=2, positions=500, batch=512, uses=1)
NAMES = weights.by_name(weights.blank_networks())


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr("durak.training.checkpoints.SECONDS_BETWEEN", -1)
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    assert [done.rounds for done in train(PLAN, whole, Pool())] == [1, 2, 3, 4]
    next(train(PLAN, parts, Pool()))
    assert [done.rounds for done in train(PLAN, parts, Pool())] == [2, 3, 4]
    first, second = (weights.load(folder / PLAN.file_name) for folder in (whole, parts))
    assert first.tobytes() == second.tobytes()


def test_a_run_begins_from_the_weights_it_is_given(tmp_path):
    still = replace(PLAN, rounds=1, rate=0)
    list(train(replace(still, start=weights.shipped_path(False)), tmp_path, Pool()))
    assert weights.load(tmp_path / still.file_name).tobytes() == weights.shipped(False).tobytes()


def test_a_start_that_is_not_weights_is_named(tmp_path):
    np.savez(tmp_path / "other.npz", version=1)
    with pytest.raises(CheckpointError, match=r"other\.npz is not a file of"):
        next(train(replace(PLAN, start=tmp_path / "other.npz"), tmp_path, Pool()))


def test_a_run_of_one_stage_leaves_the_others_alone(tmp_path):
    arguments = ["--stage", "late", "--rounds", "1", "--workers", "1"]
    start = ["--start", str(weights.shipped_path(False))]
    with mock.patch(
        "durak.training.networks.Plan", partial(Plan, jobs=1, positions=600, batch=128)
    ):
        assert CliRunner().invoke(app, ["train", str(tmp_path), *arguments, *start]).exit_code == 0
    before = weights.by_name(weights.shipped(False))
    after = weights.by_name(weights.load(tmp_path / "standard.npz"))
    changed = {name for name in before if before[name].tobytes() != after[name].tobytes()}
    assert changed == {"late critic", "late policy"}


@pytest.mark.parametrize("name", NAMES)
def test_learning_fits_the_examples(name):
    job = Job(weights.layers(weights.shipped(False)), False, name.split()[0], 1000, (1,))
    examples = play_examples(job).by_network[name][: PLAN.batch]
    student = learner.new_learner(NAMES[name], np.random.default_rng(0))
    losses = []
    for _ in range(40):
        student, loss = learner.learn(student, examples, 0.003)
        losses.append(loss)
    assert losses[-1] < 0.9 * losses[0]


@pytest.mark.parametrize(("stage", "cards"), [("early", 9), ("late", 8), ("endgame", 1)])
def test_the_kernel_computes_the_critic_that_was_learned(stage, cards):
    name = f"{stage} critic"
    student = learner.new_learner(NAMES[name], np.random.default_rng(0))
    student.weights["output"] *= 20
    states = [Game.new(seed, leader=0).state for seed in range(40)]
    positions = np.array([encode_state(s._replace(deck=s.deck[-cards:])) for s in states])
    scores = np.empty(len(states))
    score_open(learner.export({name: student}, NETWORKS), positions, 0, *new_solver(2), scores)

    rows = {"features": np.zeros((len(states), MAX_FEATURES), np.int16)}
    for position, its_rows in zip(positions, rows["features"], strict=True):
        describe(position, its_rows)
    logits = learner.critic_logits(student.weights, learner.sparse_sums(student.weights, rows))
    assert np.abs(logits).mean() > 0.1
    # What is left is the rounding to 16 bits.
    assert np.abs(np.log(scores / (1 - scores)) - logits).mean() < 20 * STEP


@numba.njit
def describe(position, rows):
    critic_features(position, rows)


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_bytes(b"not a checkpoint")
    result = CliRunner().invoke(app, ["train", str(tmp_path), "--workers", "1"])
    assert result.exit_code == 1
    assert "checkpoint.npz is damaged" in result.output
    assert (tmp_path / "checkpoint.npz").read_bytes() == b"not a checkpoint"


def test_a_checkpoint_of_the_first_release_says_how_to_carry_on(tmp_path):
    np.savez(tmp_path / "checkpoint.npz", version=1)
    with pytest.raises(CheckpointError, match=r"another version.*--start"):
        next(train(PLAN, tmp_path, Pool()))


def test_a_run_of_the_other_game_is_not_overwritten(tmp_path):
    (tmp_path / "checkpoint.npz").touch()
    (tmp_path / "transfer.npz").touch()
    with pytest.raises(CheckpointError, match="other game"):
        next(train(PLAN, tmp_path, Pool()))


def test_beliefs_are_learned_and_a_stopped_run_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "SECONDS_BETWEEN", 0)
    monkeypatch.setattr(beliefs, "ROWS_AT_A_TIME", 1 << 16)
    plan = beliefs.Plan(rounds=2)
    first = next(beliefs.train(plan, tmp_path, Pool()))
    [second] = beliefs.train(plan, tmp_path, Pool())
    assert (first.rounds, second.rounds) == (1, 2)
    assert second.losses["belief"] < first.losses["belief"] - 0.1
    assert belief_network.load(tmp_path / plan.file_name).keys() == belief_network.load().keys()
