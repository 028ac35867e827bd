import random

import pytest

from durak import Rules
from durak.arena.match import Contest, GameResult, Side
from durak.arena.ratings import ratings
from durak.arena.stats import expected_score

TRUE = {"strong": 150, "middling": -30, "weak": -120}


def imagined(contest, deals, score):
    def rotation(match):
        return tuple(GameResult(n, score(match), "", Side(), Side()) for n in range(match.sides))

    return {match: [rotation(match) for _ in range(deals)] for match in contest.matches}


@pytest.mark.parametrize("seats", [2, 3])
def test_the_margins_hold_the_true_ratings_about_19_times_in_20(seats):
    contest, rng = Contest(tuple(TRUE), Rules(seats=seats)), random.Random(1)

    def score(match):
        return float(rng.random() < expected_score(TRUE[match.a] - TRUE[match.b], seats - 1))

    rated = [each for _ in range(60) for each in ratings(contest, imagined(contest, 30, score))]
    held = sum(abs(each.elo - TRUE[each.player]) < each.margin for each in rated)
    assert 0.9 < held / len(rated) < 0.995


def test_a_clean_sweep_has_finite_ratings_and_wide_margins():
    contest = Contest(tuple(TRUE))
    table = ratings(contest, imagined(contest, 500, lambda match: 1.0))
    assert [(each.player, each.score) for each in table] == [*zip(TRUE, [1, 0.5, 0], strict=True)]
    assert sum(each.elo for each in table) == pytest.approx(0, abs=1e-6)
    assert 500 < table[0].elo < 2000
    assert table[0].margin > 100
