import re
from dataclasses import replace
from itertools import product

import pytest

from durak import Game, Rules, player
from durak.coach.reasons import facts
from durak.coach.wording import REASONS, word_reason
from durak.rules import beats, parse_card, parse_move
from tests.coach.helpers import TRANSFER, after, view_after
from tests.support.tables import LARGER_TABLES

DECK = "| Ac Ad As Ah 6h | h | 0"


@pytest.mark.parametrize(
    ("hands", "moves", "best", "played", "expected"),
    [
        ("7s 6d | 9s 8h", "7s", "9s/7s", "8h/7s", "beat_plain"),
        ("7s 6d | 9s Ks", "7s", "9s/7s", "Ks/7s", "beat_cheaper"),
        ("7s 6d | 9s Ks", "7s", "Ks/7s", "9s/7s", None),
        ("7s 6d | 9s Ks", "7s", "9s/7s", "take", "beat_not_take"),
        ("7s 7d | 9s Ks", "7d+7s", "9s/7s", "take", None),
        ("7s 7d | 9s Ks", "7d+7s", "take", "9s/7s", "take_cannot_cover"),
        ("7s 7d 6c | Ks Kd 8d", "7s Ks/7s 7d", "Kd/7d", "8d/7d", "beat_no_new_rank"),
        ("7s 6d | Kh 6c", "7s", "take", "Kh/7s", "take_keeps_trump"),
        ("7s 6d | Ks 6c", "7s", "take", "Ks/7s", None),
        ("7s 6d 6c | 7c 9s", "7s", ">7c", "9s/7s", "transfer"),
        ("7s 7h | 8s 9c", "", "7s", "7h", "attack_keeps_trump"),
        ("7s Kd | 8s 9c", "", "7s", "Kd", "attack_lower"),
        ("7s Kd | 8s 9c", "", "Kd", "7s", None),
        ("6s 9d 9s | 8s 9c", "", "9d", "6s", "attack_pair"),
        ("7s 7d | 6s 6c", "7s take", "7d", "done", "throw_in"),
        ("7s 7h | 8s 6c", "7s 8s/7s", "done", "7h", "done_keeps_trump"),
        ("7s Kd | Ks 6c", "7s Ks/7s", "done", "Kd", "done_keeps_high"),
        ("7s 7d | Ks 6c", "7s Ks/7s", "done", "7d", None),
    ],
)
def test_the_reason_is_what_sets_the_move_apart(hands, moves, best, played, expected):
    view = view_after(f"{hands} {DECK}", moves, TRANSFER)
    codes = [fact.code for fact in facts(view, parse_move(best), [parse_move(played)])]
    assert codes[:1] == ([expected] if expected else [])


def test_a_card_is_unbeatable_only_if_no_unseen_card_beats_it():
    def codes(deck):
        view = view_after(f"6s Kc | 7s | {deck} 6h | h | 0")
        return [fact.code for fact in facts(view, parse_move("Kc"), [parse_move("6s")])]

    assert codes("7d") == ["attack_unbeatable"]
    assert codes("Ac") == []


def test_the_wording_shows_suits():
    reason = word_reason("beat_plain", {"card": "9s", "attack": "7s"}, past=True)
    assert str(reason) == "The 9♠ would have beaten the 7♠ and kept your trump."


@pytest.mark.parametrize("tables", [[Rules(), TRANSFER] * 6, LARGER_TABLES], ids=["two", "more"])
def test_every_fact_is_true_of_the_real_cards_and_can_be_worded(tables):
    seen = set()
    for seed, rules in enumerate(tables):
        game = Game.new(seed, rules)
        chooser = player("club" if seed % 4 else "random", seed)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            for move in view.legal_moves:
                for code, params in facts(view, move, [m for m in view.legal_moves if m != move]):
                    seen.add(code)
                    now, past = (
                        word_reason(code, params, past=p, seats=rules.seats) for p in (False, True)
                    )
                    assert now != past
                    check(game, move, code, params)
            game.play(chooser.choose(view))
    assert seen == set(REASONS) - {"proven_escape", "proven_draw"}


def test_at_a_larger_table_it_is_the_defender_who_cannot_beat_a_card():
    def codes(defenders):
        """Both other hands are known, and whichever is not the defender's is seat 2's."""
        game = after("6s Kc | 7s | Ac | | h | 0", rules=Rules(seats=3))
        hands = sorted(game.state.hands[1:], key=lambda hand: str(hand[0]) != defenders)
        view = replace(game.view(0), known=((), *hands))
        return [fact.code for fact in facts(view, parse_move("Kc"), [parse_move("6s")])]

    assert codes("7s") == ["attack_unbeatable"]
    assert codes("Ac") == []


def test_at_a_larger_table_no_sentence_speaks_of_one_opponent_or_of_passing_back():
    params = {"card": "9s", "attack": "7s", "cards": "7s"}
    for code, past in product(REASONS, (False, True)):
        assert not re.search("opponent|back", word_reason(code, params, past=past, seats=3).text)


def check(game, move, code, params):
    if "card" not in params:
        return
    card, trump = parse_card(params["card"]), game.state.trump
    assert card in game.state.hands[game.to_move]
    assert (card in move.cards) == (not code.startswith(("take", "done")))
    if code == "attack_unbeatable":
        assert not any(beats(held, card, trump) for held in game.state.hands[game.state.defender])
    if code in ("take_keeps_trump", "done_keeps_trump"):
        assert card.suit is trump
    if code in ("beat_plain", "attack_keeps_trump", "attack_lower"):
        assert card.suit is not trump
