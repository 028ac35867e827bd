from dataclasses import replace

import pytest

from durak import Game, Rules, analyse
from durak.coach import hint, judge, rank
from durak.coach.grading.decisions import turning_point
from durak.coach.grading.grades import STEPS, Figures, grade, judgement, word_judgement
from durak.coach.grading.kinds import kind_of
from durak.coach.grading.search import FIRST_BUDGET, ROUNDS, Round, _pooled
from durak.coach.reviews.accuracy import accuracy, blind_loss, nearest_level
from durak.game import choices
from durak.play import coaching
from durak.rules import parse_move
from durak.situations import read_situation
from tests.coach.helpers import CASES, SHOWING, TRANSFER, after, case, view_after
from tests.support.games import run, token

ACE_FIRST = "6s Ac | 7s | | h | 0"
LATE = "6c 7d 9s Kh Jc Ad | 8c 10d Js 6h Qd As | Qc 7s 8d 7h | h | 0"
SLIP = ("7c/Kd", "8c/Ks")


@pytest.mark.parametrize(
    ("loss", "error", "expected"),
    [
        (0, 0.1, "best"),
        (0.03, 0.01, "good"),
        (0.04, 0.02, "unsure"),
        (0.075, 0.02, "unsure"),
        (0.10, 0.11, "unsure"),
        (0.05, 0, "inaccuracy"),
        (0.10, 0.02, "mistake"),
        (0.15, 0.02, "blunder"),
    ],
)
def test_a_move_is_good_or_an_error_only_beyond_its_margin(loss, error, expected):
    figures = 0.5 + loss / 2, loss, error
    assert judgement(*figures) == expected
    assert grade(*figures) == (None if expected in ("best", "good", "unsure") else expected)


@pytest.mark.parametrize(
    ("best_score", "loss", "expected"),
    [
        (0.52, 0.04, "good"),
        (0.22, 0.04, "inaccuracy"),
        (0.12, 0.04, "mistake"),
        (0.92, 0.04, "mistake"),
        # In a game as good as decided, the steps stop shrinking.
        (0.04, 0.04, "mistake"),
        (0.01, 0.01, "good"),
        (1, 0.01, "good"),
    ],
)
def test_a_loss_is_judged_against_what_was_at_stake(best_score, loss, expected):
    assert judgement(best_score, loss, 0.004) == expected


def staged(monkeypatch, view, chances, rounds):
    """Judges a suspect whose `rounds` give these scores to the best move and to itself."""
    best, other = analyse(view, 0, 1)[:2]
    first = [replace(best, score=chances), replace(other, score=chances - 0.05, error=0.04)]

    def compare(view, moves, seed, budget):
        scores, outlook = rounds[seed - 1], replace(other.outlook, playouts=budget)
        pairs = zip((best, other), scores, strict=True)
        return [replace(each, score=score, error=0.002, outlook=outlook) for each, score in pairs]

    monkeypatch.setattr("durak.coach.grading.search.analyse", lambda *_: first)
    monkeypatch.setattr("durak.coach.grading.search.compare", compare)
    return judge(view, other.move)


def test_rounds_more_hopeful_than_the_chances_shown_make_no_error_worse(monkeypatch):
    told = [staged(monkeypatch, view_after(LATE), top, [(0.3, 0.2)] * 3) for top in (0.3, 0.12)]
    assert [each.grade for each in told] == ["mistake", "mistake"]
    assert told[1].score > 0.07


@pytest.mark.parametrize("scores", [(0.3, 0.49, 0.49), (0.5, 0.1, 0.5)])
def test_late_in_the_deck_one_round_settles_nothing(monkeypatch, scores):
    rounds = [(0.5, score) for score in scores]
    assert staged(monkeypatch, view_after(LATE), 0.5, rounds).judgement == "unsure"


@pytest.mark.parametrize(
    ("first", "later", "error", "expected", "rounds"),
    [
        (0.16, 0.01, 0.01, "good", 1),
        (0.16, 0.3, 0.01, "blunder", 1),
        (0.16, 0.09, 0.005, "inaccuracy", 2),
        (0.02, 0.12, 0.02, "mistake", 2),
        (0.10, 0.055, 0.04, "unsure", len(ROUNDS)),
        (0.10, -0.03, 0.01, "best", 1),
    ],
)
def test_a_suspect_is_judged_by_fresh_deals_alone(
    monkeypatch, first, later, error, expected, rounds
):
    view, seeds = Game.new(4, leader=0).view(0), []
    best, other = (replace(entry, score=0.5) for entry in analyse(view, 0, 1)[:2])

    def compare(view, moves, seed, budget):
        seeds.append(seed)
        outlook = replace(other.outlook, playouts=budget)
        spread = error * (ROUNDS[0] / budget) ** 0.5
        return [best, replace(other, score=0.5 - later, error=spread, outlook=outlook)]

    suspect = replace(other, score=0.5 - first, error=0.04)
    monkeypatch.setattr("durak.coach.grading.search.analyse", lambda *_: [best, suspect])
    monkeypatch.setattr("durak.coach.grading.search.compare", compare)
    decision = judge(view, other.move)
    assert (decision.judgement, decision.loss) == (expected, max(later, 0))
    assert len(set(seeds) - {0}) == rounds


@pytest.mark.parametrize("effort", [1, 4])
def test_a_ranking_has_a_bounded_budget_however_many_moves_are_in_doubt(monkeypatch, effort):
    view = read_situation((CASES / "costly.txt").read_text(encoding="utf-8"))
    best, *rest = (replace(entry, score=0.5, error=0.1) for entry in analyse(view, 0, 1))
    budgets = []

    def never_settling(view, moves, seed, budget):
        budgets.append(budget)
        return [best, next(entry for entry in rest if entry.move == moves[1])]

    monkeypatch.setattr("durak.coach.grading.search.compare", never_settling)
    for in_doubt in 1, 5, 6, 17, len(rest):
        good = [replace(entry, error=0.001) for entry in rest[in_doubt:]]
        entries = [best, *rest[:in_doubt], *good]
        monkeypatch.setattr(
            "durak.coach.grading.search.analyse", lambda *_, entries=entries: entries
        )
        budgets.clear()
        rank(view, effort)
        assert len(budgets) >= in_doubt and sum(budgets) <= 1_050_000 * effort**0.5


def test_rounds_that_disagree_are_less_sure_than_their_own_errors_say():
    assert _pooled([Round(100, 0.1, 0.02)] * 4) == pytest.approx((0.1, 0.01))
    assert _pooled([Round(100, 0.04, 0.001), Round(100, 0.16, 0.001)]) == pytest.approx((0.1, 0.06))


def test_the_noisy_grade_is_given_only_if_a_far_deeper_search_agrees():
    game = case("noisy-grade")
    view, move = game.at(27).view(game.movers[27]), game.history[27]
    decision, deeper = judge(view, move), analyse(view, 99, 16 * FIRST_BUDGET)
    loss = deeper[0].score - next(entry.score for entry in deeper if entry.move == move)
    assert loss >= 0.05 or decision.grade is None
    assert loss < 0.1 or decision.judgement not in ("best", "good")


def test_the_order_of_defences_is_not_graded():
    game = case("defence-order")
    view, ranked = game.at(40).view(0), rank(game.at(40).view(0))
    first, second = judge(view, "9c/6c"), judge(game.at(41).view(0), game.history[41])
    assert first.judgement in ("best", "good")
    assert first.score == pytest.approx(second.best_score, abs=0.03)
    assert (str(second.best), second.grade) == ("6s/6h", "blunder")
    assert {str(each.move) for each in ranked if not each.loss} >= {"9c/6c", "6s/6h"}


def test_a_slip_after_a_first_defence_is_charged_once():
    moments = [(v, m) for v, m in choices(case("defence-then-take"), 0) if str(m) in SLIP]
    assert [judge(*moment).grade for moment in moments] == [None, "blunder"]


def test_a_second_try_is_praised_only_above_every_error_and_agrees_with_the_ranking():
    view, played = list(choices(case("retry-praises-worse-move"), 0))[9]
    ranked = rank(view)
    assert {move.move for move in ranked} == set(view.legal_moves)
    assert [move.score for move in ranked] == sorted((move.score for move in ranked), reverse=True)
    by_name = {str(move.move): move for move in ranked}
    for move in by_name[str(played)], by_name["Qs"]:
        decision = judge(view, move.move)
        assert (decision.score, decision.judgement) == (move.score, move.judgement)
    assert by_name["Qs"].judgement not in ("best", "good")
    praised = [move.score for move in ranked if move.judgement in ("best", "good")]
    assert min(praised) > max(move.score for move in ranked if move.judgement in STEPS)


@pytest.mark.parametrize("effort", [0, 1.5])
def test_effort_is_a_whole_number(effort):
    with pytest.raises(ValueError, match="whole number above zero"):
        rank(view_after(ACE_FIRST), effort)


def test_an_endgame_that_stays_unproven_is_too_close_to_call(monkeypatch):
    monkeypatch.setattr("durak.coach.grading.search.FIRST_BUDGET", 1)
    monkeypatch.setattr("durak.coach.grading.search.PROOF_BUDGET", 1)
    view = view_after("6c 7d 9s Kh Jc Ad 8s 10c Qh | 8c 10d Js 6h Qd As 7s 9c Kd | | h | 0")
    unproven = [move for move in rank(view) if move.loss and not move.proven]
    assert {move.judgement for move in unproven} == {"unsure"}


def test_a_wide_gap_that_is_not_sure_is_not_called_close():
    words = [word_judgement(judgement(1, loss, loss), loss) for loss in (0.06, 0.9)]
    assert words == ["Too close to call", "Unclear"]


def test_a_longer_search_proves_what_the_first_could_not(monkeypatch):
    view = view_after(ACE_FIRST)
    best, other = analyse(view)
    answers = iter([[best, replace(other, score=0.9, error=0.2, proven=False)], [best, other]])
    monkeypatch.setattr("durak.coach.grading.search.analyse", lambda *_: next(answers))
    decision = judge(view, "6s")
    assert (decision.grade, decision.proven, decision.score) == ("blunder", True, 0)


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
        "judgement": "blunder",
        "kind": "endgame",
        "slip": "endgame",
        "blind_loss": 0.1,
        "line": ["6s", "7s/6s", "done"],
        "best_line": ["Ac", "take", "done", "6s", "7s/6s", "done"],
        "reason": {
            "code": "attack_unbeatable",
            "params": {"move": "Ac", "other": "6s", "card": "Ac"},
            "text": "Nothing your opponent can hold beats the A♣.",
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
    assert (decision.loss, decision.judgement) == (0, "best")
    assert decision.score == pytest.approx(advice.score, abs=1e-4)


def test_a_hint_is_blind_to_hidden_cards():
    """From whole games, since two equal views would agree whatever the hint was shown."""
    one = after("7s 9d Kc | 8s Ah 6c | 6d Qs Jd 6h | h | 0")
    other = after("7s 9d Kc | Qs 6d Jd | Ah 6c 8s 6h | h | 0")
    assert not set(one.state.hands[1]) & set(other.state.hands[1])
    first, second = (run(coaching.hint, token(game)) for game in (one, other))
    assert first | {"token": None, "game": None} == second | {"token": None, "game": None}


@pytest.mark.parametrize(
    ("position", "moves", "move", "code"),
    [
        (ACE_FIRST, "", "Ac", "attack_unbeatable"),
        (ACE_FIRST, "Ac", "take", "only_move"),
        ("7s | 8s | | h | 0", "7s", "8s/7s", "goes_out"),
        ("7s 6d | 8s | | h | 0", "7s", "8s/7s", "goes_out"),
    ],
)
def test_hints(position, moves, move, code):
    advice = hint(view_after(position, moves))
    assert (str(advice.move), advice.reason.code, advice.proven) == (move, code, True)


def test_a_hint_among_equal_proven_moves_says_that_it_escapes():
    assert hint(view_after("Ac Ad | 7s | | h | 0")).reason.code == "proven_escape"


def losing(loss, blind=0.1, best_score=0.5, error=0.01):
    return Figures(best_score, loss, error, blind)


def test_accuracy_is_the_share_of_a_blind_players_loss_that_was_avoided():
    assert blind_loss([1, 0.9, 0, 0]) == pytest.approx(0.125)
    assert accuracy([losing(0)] * 5) == 100
    assert accuracy([losing(0.1)] * 5) == accuracy([losing(0.2)] * 5) == 0
    assert accuracy([losing(1)] + [losing(0)] * 4) == 60


def test_decided_positions_drop_out_and_too_few_decisions_give_no_figure():
    decided = [losing(0, blind=0, best_score=1)] * 20
    assert accuracy([losing(0.05)] * 5 + decided) == 50
    assert accuracy([losing(0)] * 4 + decided) is None


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=5)], ids=str)
def test_the_levels_come_in_order(rules):
    named = dict.fromkeys(nearest_level(figure, rules) for figure in range(101))
    assert list(named) == ["random", "beginner", "club", "expert", "master"]


@pytest.mark.parametrize(
    ("moves", "deck", "played", "better", "kind"),
    [
        ("", "6h", "7h", "7s", "early_trump"),
        ("", "6h", "Kd", "7s", "wrong_lead"),
        ("", "", "7h", "7s", "endgame"),
        ("7s", "6h", "8h/7s", "take", "early_trump"),
        ("7s", "6h", "Ks/7s", "9s/7s", "wrong_defence"),
        ("7s", "6h", "Ks/7s", "take", "costly_defence"),
        ("7s", "", "take", "9s/7s", "needless_take"),
        ("7s", "6h", "take", ">7c", "missed_transfer"),
        ("7s", "6h", ">7c", "9s/7s", "wrong_transfer"),
        ("7s Ks/7s", "6h", "done", "Kd", "missed_throw_in"),
        ("7s Ks/7s", "", "Kd", "done", "costly_throw_in"),
        # The trump comes back with the Take, and in the second case it goes either way.
        ("7s+7h", "6h", "8h/7h take", "take", "costly_defence"),
        ("7s+7h", "6h", "8h/7h Ks/7s", "9s/7s 8h/7h", "wrong_defence"),
    ],
)
def test_the_kind_of_an_error(moves, deck, played, better, kind):
    view = view_after(f"7s 7h Kd 6d | 9s Ks 8h 7c | {deck} | h | 0", moves, TRANSFER)
    lines = ([parse_move(move) for move in line.split()] for line in (played, better))
    assert kind_of(view, *lines) == kind


@pytest.mark.parametrize(
    ("played", "better", "kind"),
    [
        ("take", "^7h", "missed_transfer"),
        ("^7h", "9s/7s", "wrong_transfer"),
        (">7h", "^7h", "early_trump"),
    ],
)
def test_showing_a_trump_is_a_transfer_that_spends_nothing(played, better, kind):
    view = view_after("7s Kd 6d | 9s 7h | 6h | h | 0", "7s", SHOWING)
    assert kind_of(view, [parse_move(played)], [parse_move(better)]) == kind


def test_the_turning_point_is_the_costliest_error_and_of_equals_the_one_that_stood():
    assert turning_point([losing(0.07), losing(0.2), losing(0.3, error=0.4)], 0) == 1
    assert turning_point([losing(1, error=0), losing(0), losing(1, error=0)], None) == 2


def test_with_no_error_it_is_the_widest_swing_towards_the_result_of_a_game_played_out():
    sound = [losing(0, best_score=score) for score in (0.7, 0.1, 0.5, 0.8)]
    assert [turning_point(sound, result) for result in (1, 0, None)] == [1, 3, None]
    assert turning_point([losing(0, best_score=0.99)], 1) is None
