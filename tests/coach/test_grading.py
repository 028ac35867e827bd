import pytest

from durak import Game
from durak.coach import hint, judge
from durak.coach.grading import Figures, accuracy, grade, turning_point
from durak.play import games
from tests.coach.helpers import after, view_after
from tests.support.games import run, token

ACE_FIRST = "6s Ac | 7s | | h | 0"


@pytest.mark.parametrize(
    ("loss", "error", "expected"),
    [
        (0.0499, 0, None),
        (0.05, 0, "inaccuracy"),
        (0.10, 0.02, "mistake"),
        (0.15, 0.02, "blunder"),
        (0.16, 0.16, None),
    ],
)
def test_grades(loss, error, expected):
    assert grade(loss, error) == expected


def test_a_proven_blunder():
    assert judge(view_after(ACE_FIRST), "6s").to_dict() == {
        "ply": 0,
        "move": "6s",
        "best": "Ac",
        "score": 0,
        "best_score": 1,
        "loss": 1,
        "error": 0,
        "grade": "blunder",
        "proven": True,
        "reason": {
            "code": "attack_unbeatable",
            "params": {"card": "Ac"},
            "text": "Nothing your opponent could hold would have beaten the A♣.",
        },
    }


@pytest.mark.parametrize("move", ["Ac", "Ad"])
def test_a_move_as_good_as_any_is_the_best(move):
    decision = judge(view_after("Ac Ad | 7s | | h | 0"), move)
    assert (str(decision.best), decision.loss, decision.reason) == (move, 0, None)


def test_only_a_legal_move_is_judged():
    with pytest.raises(ValueError, match="7s is not a legal move"):
        judge(view_after(ACE_FIRST), "7s")


def test_a_followed_hint_loses_nothing():
    view = Game.new(4, leader=0).view(0)
    advice = hint(view)
    decision = judge(view, advice.move)
    assert decision.loss == 0
    assert decision.score == pytest.approx(advice.score, abs=1e-4)


def test_a_hint_is_blind_to_hidden_cards():
    """From whole games, since two equal views would agree whatever the hint was shown."""
    one = after("7s 9d Kc | 8s Ah 6c | 6d Qs Jd 6h | h | 0")
    other = after("7s 9d Kc | Qs 6d Jd | Ah 6c 8s 6h | h | 0")
    assert not set(one.state.hands[1]) & set(other.state.hands[1])
    first, second = (run(games.hint, token(game)) for game in (one, other))
    assert first | {"token": None, "game": None} == second | {"token": None, "game": None}


@pytest.mark.parametrize(
    ("position", "moves", "move", "code"),
    [
        (ACE_FIRST, "", "Ac", "attack_unbeatable"),
        (ACE_FIRST, "Ac", "take", "only_move"),
        ("7s | 8s | | h | 0", "7s", "8s/7s", "proven_draw"),
        ("7s 6d | 8s | | h | 0", "7s", "8s/7s", "proven_escape"),
    ],
)
def test_hints(position, moves, move, code):
    advice = hint(view_after(position, moves))
    assert (str(advice.move), advice.reason.code, advice.proven) == (move, code, True)


def test_accuracy_halves_with_each_five_points_lost():
    assert accuracy([Figures(0.5, 0, 0)]) == 100
    assert accuracy([Figures(0.5, 0.05, 0), Figures(0.5, 0.10, 0)]) == 37.5
    assert accuracy([]) is None


def test_the_turning_point_is_the_costliest_error_or_else_the_widest_swing():
    assert (
        turning_point([Figures(0.5, 0.06, 0), Figures(0.5, 0.2, 0), Figures(0.9, 0.3, 0.4)], 0) == 1
    )
    assert turning_point([Figures(0.5, 0, 0), Figures(0.4, 0, 0), Figures(0.9, 0, 0)], 1) == 1
    assert turning_point([Figures(1, 0, 0)], 1) is None
