import re
from dataclasses import replace
from itertools import count, islice

import pytest

from durak import Game, Rules, player
from durak.coach import deal_to_fit, hint, judge, rank
from durak.coach.counter import is_open
from durak.coach.reasons.explain import explain, facts
from durak.coach.reasons.sentences import REASONS, word_reason
from durak.engine import analyse, compare
from durak.game import choices
from durak.rules import parse_move
from tests.coach.helpers import SHOWING, TRANSFER, case, play_out, view_after
from tests.coach.recount import Claim, is_true

pytestmark = pytest.mark.slow
PAIRS = Rules(seats=4, teams=True)
# Hearts are trumps, and the cards that are nowhere else are discarded.
DECK = "| Ac Ad As Ah Kc Kd Qc Jc 10c 10d 6h | h | 0"


def moment(name, ply):
    return case(name).at(ply).view(0)


def entries(view, *moves):
    return compare(view, [parse_move(move) for move in moves], 1, 20_000)


def better_move(error):
    return replace(error, move=error.best, line=error.best_line)


def test_the_card_that_decides_is_named_with_its_chance_and_what_it_would_do():
    view = moment("queen-still-out", 42)
    reason = judge(view, "Qs/Js").reason
    assert re.fullmatch(
        r"The Q♥ is still out, and your opponent has it about [3-6] times in 10\. The Q♠ lets it"
        r" be thrown in, and only your last trump, the 10♣, beats it\.",
        reason.text,
    )
    assert hint(view).reason == reason


def test_a_move_that_splits_a_pair_is_not_praised_for_keeping_another():
    view = moment("split-kings", 5)
    advice = hint(view)
    assert "9s" in (str(advice.move), str(advice.instead))
    for other in "9s", "Ah":
        assert "keeps_pair" not in {each.code for each in facts(view, *entries(view, "Kd", other))}


def test_a_hint_to_take_answers_the_defence_that_anyone_would_make():
    advice = hint(moment("wasted-trumps", 24))
    assert (str(advice.move), str(advice.instead)) == ("take", "Js/8s")
    assert advice.reason.text.startswith("Taking brings your trump 6♣ back.")


def test_a_hint_gives_no_ace_away_where_a_low_card_is_as_good():
    view = moment("wasted-trumps", 9)
    advice = hint(view)
    assert str(analyse(view, 0)[0].move).startswith("A")
    assert (str(advice.move), advice.reason.code) == ("7h", "no_need")
    assert {"Ah", "As"} & set(map(str, advice.as_good))
    assert judge(view, "7h").judgement == "best"


@pytest.mark.parametrize(
    ("hands", "moves", "better", "other", "expected"),
    [
        (
            "7s 6d | 9s 8h 7h",
            "7s",
            "9s/7s",
            "8h/7s",
            "The 9♠ does the job, so keep the trump 8♥ for when nothing else will.",
        ),
        (
            "7s 7d | 9s Ks",
            "7d+7s",
            "take",
            "9s/7s",
            "You cannot beat every open attack, so take now.",
        ),
        (
            "7s 7d 9c 9d | 6s 6c 8c",
            "7s take",
            "7d",
            "done",
            "Get rid of the 7♦ while you can, and draw from the deck instead.",
        ),
    ],
)
def test_the_reason_is_what_differs(hands, moves, better, other, expected):
    view = view_after(f"{hands} {DECK}", moves)
    good, bad = entries(view, better, other)
    found = list(facts(view, good, bad))
    assert expected in {word_reason(each.code, each.params).text for each in found}
    # What is said for one move is never said for the other.
    assert found[0].code not in {each.code for each in facts(view, bad, good)}


def test_a_card_is_unbeatable_only_if_no_unseen_card_beats_it():
    def codes(deck):
        view = view_after(f"6s Kc | 7s | {deck} 6h | h | 0")
        return [fact.code for fact in facts(view, *entries(view, "Kc", "6s"))]

    assert "attack_unbeatable" in codes("7d")
    assert "attack_unbeatable" not in codes("Ac")


@pytest.mark.parametrize("seats", [2, 3])
def test_every_sentence_is_whole_and_has_no_fractions(seats):
    cards = dict.fromkeys(["card", "attack", "cards", "cheap", "beaters", "threat", "move"], "9s")
    params = cards | {"other": "take", "a": 4, "chance": 1, "holder": "opponent"}
    for code in REASONS:
        text = word_reason(code, params, seats).text
        assert seats == 2 or "your opponent" not in text
        assert not re.search(r"(^|\. )[a-z]|\b1 times|\d\.\d", text), text


def errors_of(games):
    decisions = ((view, judge(view, move)) for game in games for view, move in choices(game, 0))
    return ((view, each) for view, each in decisions if each.grade)


@pytest.mark.parametrize(
    "rules", [Rules(), SHOWING, Rules(seats=3), PAIRS], ids=["two", "transfer", "three", "pairs"]
)
def test_every_error_has_a_reason_that_a_recount_confirms(rules):
    games = (play_out(Game.new(seed, rules), "beginner", seed) for seed in count(1))
    for view, error in islice(errors_of(games), 3):
        assert is_true(view, error.reason, better_move(error), error), (view.ply, error)


@pytest.mark.parametrize("rules", [Rules(seats=3), PAIRS], ids=["three", "pairs"])
def test_a_proof_among_hidden_hands_can_be_shown_and_is_not_told_as_one_deal(rules):
    games = (play_out(Game.new(seed, rules), "beginner", seed) for seed in count(300))
    ends = (
        (game, view)
        for game in games
        for view, _ in choices(game, 0)
        if not view.deck_size and sum(view.hand_sizes) < 10 and not is_open(view)
    )
    proofs = ((game, view, moves) for game, view in ends if (moves := rank(view))[0].proven)
    for game, view, moves in islice(proofs, 4):
        for entry in moves:
            shown = deal_to_fit(game.at(view.ply), entry.line).copy()
            assert shown.view(0).hand == view.hand
            for move in entry.line:
                shown.play(move)
            assert not (entry.reason and entry.reason.code.startswith("line_"))


def test_two_of_a_rank_that_are_led_together_are_not_said_to_be_split():
    view = view_after("7c Qc Qd Qs 9h | 8s 9s 10s Js | 6c 6d 7d 8d 9d 10d Jd 6h | h | 0")
    assert "keeps_pair" not in {each.code for each in facts(view, *entries(view, "7c", "Qc+Qd"))}


def test_every_error_of_a_game_in_pairs_has_a_reason():
    errors = [error for _, error in errors_of([case("pairs-no-reason")])]
    assert errors and all(error.reason for error in errors)


def test_the_recount_refuses_a_reason_that_is_turned_round_or_has_the_wrong_facts():
    view = moment("queen-still-out", 42)
    ace, queen = entries(view, "As/Js", "Qs/Js")
    reason = explain(view, ace, queen)

    def holds(better=ace, other=queen, **changes):
        moves = {"move": str(better.move), "other": str(other.move)}
        return is_true(view, replace(reason, params=reason.params | moves | changes), better, other)

    assert holds()
    assert not holds(queen, ace)
    assert not any([holds(chance=9), holds(chance=10), holds(threat="Kh"), holds(card="10h")])


def test_the_recount_checks_every_reason_that_compares_two_moves():
    alone = {"only_move", "last_card", "all_equal", "too_close"}
    unchecked = {code for code in REASONS if not hasattr(Claim, code)} - alone
    assert all(code.startswith(("line_", "proven_")) for code in unchecked)


def test_every_fact_of_a_proven_endgame_is_true():
    seen = set()
    for seed in range(8):
        game = play_out(Game.new(seed, TRANSFER if seed % 3 == 0 else None))
        for view, _ in [*choices(game, 0), *choices(game, 1)]:
            if view.deck_size or sum(view.hand_sizes) > 10:
                continue
            best, *rest = analyse(view, 0)
            for other in (each for each in rest if each.score < best.score):
                for fact in facts(view, best, other):
                    assert is_true(view, fact, best, other), (seed, view.ply, fact)
                    seen.add(fact.code)
    assert len(seen) > 15


def test_a_card_is_kept_for_a_later_defence_only_if_that_is_the_players():
    """The better line leads the ace, and it is the opponent who then beats the 8♠ with it."""
    game = case("opponents-defence")
    view = game.at(game.history.index(parse_move("As/Ks"))).view(0)
    error = judge(view, "As/Ks")
    assert error.reason.code != "line_keeps"
    assert is_true(view, error.reason, better_move(error), error)


@pytest.mark.parametrize("rules", [Rules(), PAIRS], ids=["two", "pairs"])
def test_a_hint_is_clubs_move_or_answers_it(rules):
    answered = 0
    games = [play_out(Game.new(seed, rules)) for seed in (4, 5)]
    for view, _ in (each for game in games for each in choices(game, 0)):
        advice, natural = hint(view), player("club").choose(view)
        assert advice.move not in (advice.instead, *advice.as_good)
        if advice.move != natural and not advice.proven:
            answered += 1
            assert advice.instead == natural and natural not in advice.as_good
            assert advice.reason.params["other"] == str(natural)
    assert answered


def test_a_ranking_starts_with_the_hint():
    view = view_after("7s 9d Kc | 8s Ah 6c | 6d Qs Jd 6h | h | 0")
    advice = hint(view)
    assert advice.move == rank(view)[0].move == advice.line[0]
