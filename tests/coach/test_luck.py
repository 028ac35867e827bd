from itertools import permutations

import pytest

from durak import Game, Rules
from durak.coach.reviews.luck import Split, split
from tests.coach.helpers import after, play_out


@pytest.mark.parametrize("seed", range(4))
def test_the_parts_add_up_and_mirror_between_the_seats(seed):
    game = play_out(Game.new(seed, Rules(transfer=bool(seed % 2))))
    mine, theirs = split(game, 0), split(game, 1)
    assert 0.5 + mine.luck + mine.player + mine.opponent == pytest.approx(game.outcome.score(0))
    assert (mine.deal, mine.draws, mine.player) == pytest.approx(
        (-theirs.deal, -theirs.draws, -theirs.opponent), abs=1e-6
    )


def test_over_all_orders_of_the_deck_the_draws_come_to_nothing():
    draws = {
        order: split(
            after(
                f"7s 7d 8d 9d 10d | 8s 6c 7c 8c 9c 10c | {' '.join(order)} 6h | h | 0",
                "7s 8s/7s done",
            ),
            0,
        ).draws
        for order in permutations(["Ah", "Kh", "6s", "6d"])
    }
    assert sum(draws.values()) == pytest.approx(0, abs=1e-5)
    assert draws["Ah", "Kh", "6s", "6d"] > 0 > draws["6s", "6d", "Ah", "Kh"]


def test_throwing_away_a_won_endgame_is_no_bad_luck():
    parts = split(after("6s Ac | 7s | | h | 0", "6s 7s/6s done"), 0)
    assert parts == Split(deal=0.5, draws=0, player=-1, opponent=0)


def test_resigning_is_the_resigners_choice():
    game = Game.new(1)
    game.resign(1)
    parts = split(game, 0)
    assert (parts.player, parts.draws) == (0, 0)
    assert parts.deal + parts.opponent == pytest.approx(0.5)
