import random

import pytest

from durak.arena.stats import Estimate, SequentialTest, elo, expected_score, score_margin


def test_the_margin_is_1_96_standard_errors():
    estimate = Estimate.of([0.0, 0.5, 1.0, 1.0])
    assert estimate.mean == 0.625
    assert score_margin(estimate) == pytest.approx(1.96 * 0.478714 / 2, abs=1e-6)


@pytest.mark.parametrize(
    ("rotations", "margin"), [([1.0] * 100, 0.03), ([1.0], 1), ([0.5] * 10, 0.15)]
)
def test_identical_rotations_are_not_certainty(rotations, margin):
    assert score_margin(Estimate.of(rotations)) == pytest.approx(margin)


def test_elo_and_score_are_inverses():
    assert elo(10 / 11) == pytest.approx(400)
    assert expected_score(-400) == pytest.approx(1 / 11)
    assert elo(0) is elo(1) is None


def run(test, true_elo, rng):
    rotations, chance = Estimate(), expected_score(true_elo)
    while not (verdict := test.verdict(rotations)):
        rotations = rotations.plus(sum(rng.random() < chance for _ in range(2)) / 2)
    return verdict


@pytest.mark.parametrize(("true_elo", "wrong"), [(0, "high"), (80, "low")])
def test_the_sequential_test_errs_about_one_time_in_twenty(true_elo, wrong):
    rng = random.Random(1)
    verdicts = [run(SequentialTest(0, 80), true_elo, rng) for _ in range(300)]
    assert 0.01 < verdicts.count(wrong) / len(verdicts) < 0.08


def test_two_won_rotations_decide_nothing():
    assert SequentialTest(0, 20).verdict(Estimate.of([1.0, 1.0])) is None


@pytest.mark.parametrize("bounds", [(10, 0), (5, 5), (float("nan"), 5)])
def test_the_bounds_must_be_in_order(bounds):
    with pytest.raises(ValueError, match="below"):
        SequentialTest(*bounds)


def test_elo_among_several_opponents_is_zero_at_the_fair_share():
    assert elo(0.75, opponents=3) == pytest.approx(0)
    assert expected_score(400, opponents=3) == pytest.approx(1 - 1 / 31)
    assert elo(expected_score(-120, 5), 5) == pytest.approx(-120)
