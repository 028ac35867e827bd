import re
from dataclasses import fields, replace
from functools import cache
from itertools import count, islice

import pytest

from durak import Game, Rules
from durak.coach import hint, judge, rank
from durak.coach.reasons.explain import explain, facts
from durak.coach.reasons.facts import Fact
from durak.coach.reasons.sentences import REASONS, word_reason
from durak.engine import Evaluation, Outlook, analyse
from durak.game import choices
from durak.rules import parse_move
from tests.coach.helpers import SHOWING, TRANSFER, after, case, play_out, view_after
from tests.coach.recount import AT_ONCE, is_true, recount

pytestmark = pytest.mark.slow
DECK = "| Ac Ad As Ah 6h | h | 0"


def entry(line, playouts=1000, **figures):
    moves = tuple(map(parse_move, line.split()))
    outlook = Outlook(
        **{each.name: 0 for each in fields(Outlook)} | figures | {"playouts": playouts}
    )
    return Evaluation(moves[0], 0.5, 0.01, False, line=moves, outlook=outlook)


@pytest.mark.parametrize(
    ("hands", "moves", "better", "other", "expected"),
    [
        (
            "7d 6c | Jd Qd",
            "7d",
            entry("Qd/7d", can_add=0.2),
            entry("Jd/7d", can_add=0.6),
            "Your opponent can throw in 2 times in 10 after Q♦/7♦, and 6 in 10 after J♦/7♦.",
        ),
        # Both keep the trump, so that is no reason.
        ("7d 6c | Jd Qd 6s 8h", "7d", entry("Qd/7d"), entry("Jd/7d"), None),
        # A difference that favours the worse move, one within the noise, and one of few playouts.
        ("7d 6c | Jd Qd", "7d", entry("Qd/7d", can_add=0.6), entry("Jd/7d", can_add=0.2), None),
        ("7d 6c | Jd Qd", "7d", entry("Qd/7d", 50, can_add=0.4), entry("Jd/7d", can_add=0.6), None),
        ("7d 6c | Jd Qd", "7d", entry("Qd/7d", 9), entry("Jd/7d", can_add=1), None),
        # The defender does not throw in.
        ("9s 9d | 8s 9c", "", entry("9s", can_add=0.2), entry("9d", can_add=0.6), None),
        (
            "7s 6d | 9s 8h",
            "7s",
            entry("9s/7s"),
            entry("8h/7s", trumps_spent=1),
            "8♥/7♠ spends a trump, and 9♠/7♠ keeps it.",
        ),
        (
            "7s 6d | 9s 8h",
            "7s",
            entry("9s/7s", i_take=0.1),
            entry("take", i_take=1),
            "After 9♠/7♠ you avoid taking 9 times in 10.",
        ),
        # The trump goes in this bout either way.
        (
            "7s 7d | 9s 8h",
            "7s",
            entry("9s/7s", trumps_spent=1),
            entry("8h/7s", trumps_spent=1),
            None,
        ),
        (
            "7s 6d | 9s Ks",
            "7s",
            entry("9s/7s"),
            entry("Ks/7s"),
            "K♠/7♠ spends a higher card than 9♠/7♠.",
        ),
        (
            "7s Kd | Ks 6c",
            "7s Ks/7s",
            entry("done"),
            entry("Kd"),
            "K♦ spends a card that is worth more in your hand, and Done keeps it.",
        ),
        (
            "7s 7d | 6s 6c",
            "7s take",
            entry("7d", cards_shed=1),
            entry("done"),
            "7♦ gets rid of more cards than Done.",
        ),
        (
            "9c 9d 9h Ks Kd 10s | 6s 6c",
            "",
            entry("10s", draws_face_up=0.7),
            entry("9c", draws_face_up=0.1),
            "You draw the face-up 6♥ 7 times in 10 after 10♠, and 1 in 10 after 9♣.",
        ),
        # The better line splits the pair a move later, and a card that is taken back is not spent.
        ("7s 7d | 9s 8d 9d Qs", "7d+7s", entry("8d/7d 9s/7s"), entry("9s/7s 8d/7d"), None),
        ("7s 7d | Ks Qd", "7d+7s", entry("take"), entry("Ks/7s take"), None),
        (
            "7s 7d | 9s Ks",
            "7d+7s",
            entry("take"),
            entry("9s/7s"),
            "You cannot beat every open attack, so take now.",
        ),
    ],
)
def test_the_reason_is_what_differs(hands, moves, better, other, expected):
    view = view_after(f"{hands} {DECK}", moves)
    reason = explain(view, better, other)
    assert (reason and reason.text) == expected
    # What is said for one move is never said for the other.
    assert not {f.code for f in facts(view, better, other)} & {
        f.code for f in facts(view, other, better)
    }


@pytest.mark.parametrize(("other", "code"), [(">7h", "keeps_trump"), ("Ks/7s", "keeps_card")])
def test_showing_a_trump_keeps_the_card_that_another_move_spends(other, code):
    view = view_after(f"7s 9d Kd | 7h Ks {DECK}", "7s", SHOWING)
    assert explain(view, entry("^7h"), entry(other, trumps_spent=other == ">7h")).code == code


def test_a_card_is_unbeatable_only_if_no_unseen_card_beats_it():
    def codes(deck):
        view = view_after(f"6s Kc | 7s | {deck} 6h | h | 0")
        return [fact.code for fact in facts(view, entry("Kc"), entry("6s"))]

    assert codes("7d") == ["attack_unbeatable"]
    assert codes("Ac") == []


def test_at_a_larger_table_it_is_the_defender_who_cannot_beat_a_card():
    def codes(defenders):
        """Both other hands are known, and whichever is not the defender's is seat 2's."""
        game = after("6s Kc | 7s | Ac | | h | 0", rules=Rules(seats=3))
        hands = sorted(game.state.hands[1:], key=lambda hand: str(hand[0]) != defenders)
        view = replace(game.view(0), known=((), *hands))
        return [fact.code for fact in facts(view, entry("Kc"), entry("6s"))]

    assert codes("7s") == ["attack_unbeatable"]
    assert codes("Ac") == []


def test_at_a_larger_table_only_an_endgame_speaks_of_one_opponent():
    params = dict.fromkeys(["card", "attack", "cards", "move", "other"], "9s") | {"a": 1, "b": 2}
    for code in REASONS:
        text = word_reason(code, params, seats=3).text
        assert code.startswith("line_") or "opponent" not in text
        assert text[0] == text[0].upper() and not re.search(r"\b1 times", text)


@cache
def errors_of(rules):
    """The first few graded errors in games of Beginner, whose habits give errors of all kinds."""
    games = (play_out(Game.new(seed, rules), "beginner", seed) for seed in count(1))
    decisions = ((view, judge(view, move)) for game in games for view, move in choices(game, 0))
    return list(islice(((view, each) for view, each in decisions if each.grade), 3))


def better_move(error):
    return replace(error, move=error.best, line=error.best_line)


@pytest.mark.parametrize(
    "rules", [Rules(), SHOWING, Rules(seats=3)], ids=["two", "transfer", "three"]
)
def test_every_error_has_a_reason_that_a_recount_confirms(rules):
    for view, error in errors_of(rules):
        assert is_true(view, error.reason, better_move(error), error), (view.ply, error)


@pytest.mark.parametrize(
    ("code", "params"),
    [("they_add", {"a": 2, "b": 6}), ("keeps_high", {"card": "Qd"})],
)
def test_the_recount_tells_a_true_reason_from_the_same_turned_round(code, params):
    """Every other jack is in sight or discarded, and two queens are not."""
    view = view_after("7d Qs 8c | Jd Qd | Qc 9s 8s 6h | h | 0", "7d")
    jack, queen = entry("Jd/7d"), entry("Qd/7d")
    assert is_true(view, Fact(code, params, 0), jack, queen)
    assert not is_true(view, Fact(code, params, 0), queen, jack)


def test_a_counted_figure_is_near_a_recount_where_no_play_has_told_anything():
    told = 0
    for seed in range(3):
        view = Game.new(seed, TRANSFER, leader=0).view(0)
        entries = analyse(view, seed)
        for fact in (f for other in entries[1:] for f in facts(view, entries[0], other)):
            if fact.code in AT_ONCE:
                told += 1
                figure = recount(view, fact.code, entries[0], 200)
                assert fact.params["a"] == pytest.approx(figure, abs=2)
    assert told


def test_every_fact_of_a_proven_line_is_true_and_each_worse_move_has_one():
    seen = set()
    for seed in range(12):
        game = play_out(Game.new(seed, TRANSFER if seed % 3 == 0 else None))
        for view, _ in [*choices(game, 0), *choices(game, 1)]:
            if view.deck_size or sum(view.hand_sizes) > 10:
                continue
            best, *rest = analyse(view, 0)
            for other in (each for each in rest if each.score < best.score):
                found = list(facts(view, best, other))
                assert found and all(is_true(view, fact, best, other) for fact in found)
                seen |= {fact.code for fact in found}
    assert seen >= {code for code in REASONS if code.startswith("line_")}


def test_a_card_is_kept_for_a_later_defence_only_if_that_is_the_players():
    """The better line leads the ace, and it is the opponent who then beats the 8♠ with it."""
    game = case("opponents-defence")
    ply = game.history.index(parse_move("As/Ks"))
    view = game.at(ply).view(0)
    error = judge(view, "As/Ks")
    assert error.reason.code != "line_keeps"
    assert is_true(view, error.reason, better_move(error), error)


def test_a_hint_names_the_move_that_it_is_compared_with():
    view = view_after("7s 9d Kc | 8s Ah 6c | 6d Qs Jd 6h | h | 0")
    advice, moves = hint(view), rank(view)
    assert advice.move == moves[0].move == advice.line[0]
    assert advice.reason.params["move"] == str(advice.move) != advice.reason.params["other"]
