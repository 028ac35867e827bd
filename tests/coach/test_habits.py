"""Losses of one kind add up to a habit, and sound play has none."""

import pytest

import durak
from durak import Rules
from durak.coach.grading.grades import Figures, is_slip
from durak.coach.grading.kinds import kind_number, kind_of
from durak.coach.reviews.habits import Habit, habits
from durak.rules import parse_move
from tests.coach.helpers import case, view_after
from tests.coach.planted import masters_game


def slip(kind, loss, best_score=0.5):
    return Figures(best_score, loss, 0.005, 0.1, kind_number(kind))


def test_small_losses_of_one_kind_add_up_and_the_costliest_habit_is_first():
    leads = {ply: slip("wrong_lead", 0.03) for ply in (0, 4)}
    takes = {ply: slip("needless_take", 0.03) for ply in (2, 6, 8)}
    assert habits(leads | takes | {9: slip(None, 0.04)}) == (
        Habit("needless_take", (2, 6, 8), 0.09, 9),
        Habit("wrong_lead", (0, 4), 0.06, 6),
    )


def test_one_blunder_is_no_habit_and_trifles_are_one_only_where_little_is_at_stake():
    assert habits({0: slip("endgame", 0.5), 2: slip("wrong_lead", 0.03)}) == ()
    trifles = ({ply: slip("wrong_lead", 0.02, chances) for ply in (0, 2)} for chances in (0.5, 0.1))
    assert [len(habits(each)) for each in trifles] == [0, 1]


def test_a_loss_within_its_noise_is_no_slip():
    assert [is_slip(0.04, error) for error in (0.015, 0.03)] == [True, False]


@pytest.mark.parametrize(
    ("moves", "played", "better", "face_up_gap", "kind"),
    [
        ("", "6d", "7c", 0, "wasted_pair"),
        ("", "Kd", "7c", 0, "wrong_lead"),
        ("", "6d", "7c", 0.5, "face_up"),
        ("7s", "9s/7s", "10s/7s", 0, "wasted_pair"),
        ("7s 10s/7s 10d", "Qd/10d", "Ad/10d", 0, "wrong_defence"),
        ("7s Qs/7s 7c", "9c/7c", "Qc/7c", 0, "fed_rank"),
        ("7s 10s/7s", "10d", "7c+10d", 0, "missed_throw_in"),
        ("7s 10s/7s", "7c+10d", "10d", 0, "costly_throw_in"),
        # Seat 1 has picked up the king of diamonds, and then seat 0 the nine of clubs.
        ("Kd take done", "10d", "Js", 0, "forgot_pickup"),
        ("Kd Ad/Kd done 9c take done 10s Js/10s", "done", "10d", 0, "missed_throw_in"),
        ("Kd Ad/Kd done 9c take done Qs As/Qs done 7s", "9s/7s", "10s/7s", 0, "forgot_pickup"),
    ],
)
def test_the_kinds_that_name_an_idea(moves, played, better, face_up_gap, kind):
    position = "7s 7c Kd 6d 10d Js As | 9s 9c 10s Qs Qc Qd Ad | 6c 8c 8d 6h | h | 0"
    lines = [parse_move(played)], [parse_move(better)]
    assert kind_of(view_after(position, moves), *lines, face_up_gap) == kind


@pytest.mark.slow
def test_trumps_wasted_from_behind_are_graded_and_named_and_not_put_down_to_luck():
    review = durak.review(case("wasted-trumps"))
    habit, by_ply = review.habits[0], {each.ply: each for each in review.decisions}
    assert (habit.kind, habit.plies) == ("early_trump", (1, 7, 22, 30))
    assert habit.loss == pytest.approx(sum(by_ply[ply].loss for ply in habit.plies))
    # From behind, two or three points are a large part of what is left.
    assert by_ply[7].grade and by_ply[30].grade and by_ply[30].loss < 0.05
    assert by_ply[22].judgement != "good"
    assert review.verdict.code in ("lost_by_both", "lost_by_play")
    assert review.ledger.moves <= -sum(each.points for each in review.habits) < -15


@pytest.mark.slow
def test_good_cards_thrown_in_are_a_habit_and_the_draw_let_go_is_the_cause():
    review = durak.review(case("blamed-on-luck"))
    assert ("costly_throw_in", (29, 31)) in [(each.kind, each.plies) for each in review.habits]
    assert review.verdict.code == "lost_by_missed_draw"


@pytest.mark.slow
@pytest.mark.parametrize("rules", [Rules(), Rules(seats=4)], ids=str)
def test_master_has_no_habit(rules):
    assert durak.review(masters_game(0, rules)).habits == ()


@pytest.mark.slow
def test_a_master_who_never_throws_in_has_that_one():
    review = durak.review(masters_game(0, Rules(), "missed_throw_in"))
    assert [each.kind for each in review.habits] == ["missed_throw_in"]
