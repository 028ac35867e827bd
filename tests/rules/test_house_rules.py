"""What the cases leave out of showing a trump, epaulettes and teams of three."""

import pickle

import pytest

from durak import Game, IllegalMoveError, NotationError, Rules, beats, parse_card, parse_move
from durak.coach import count_cards
from durak.rules import Suit, format_cards
from tests.support.tables import play

SHOWING = {"transfer": True, "show_trump": True}
SEVENS = "7s 7c 9d Ks Qd | 7h 7d 8h Ac | 6c 6d 6s 6h | h | 0"


@pytest.mark.parametrize(
    ("position", "moves", "move", "rules", "code"),
    [
        (SEVENS, "7s", "^7h", {"transfer": True}, "show_off"),
        (SEVENS, "7s", "^7h", {"show_trump": True}, "transfer_off"),
        (SEVENS, "7s", "^7d", SHOWING, "show_not_trump"),
        (SEVENS, "7s", "^8h", SHOWING, "transfer_rank"),
        (SEVENS, "9d", "^9h", SHOWING, "not_in_hand"),
        (SEVENS, "", "^7h", SHOWING, "not_defending"),
        (SEVENS, "7s ^7h >7c", "^7h", SHOWING, "show_twice"),
        (SEVENS, "7c+7s Ac/7c", "^7h", SHOWING, "transfer_too_late"),
        ("7s | 7h 8c | | h | 0", "7s", "^7h", SHOWING, "show_short_hand"),
    ],
)
def test_a_show_is_refused_with_its_cause(position, moves, move, rules, code):
    with pytest.raises(IllegalMoveError) as caught:
        play(position, moves, **rules).play(move)
    assert caught.value.code == code


def test_a_show_is_read_as_people_type_it_and_has_one_card():
    assert {str(parse_move(text)) for text in ("^7h", "^ 7♥", "^7Ч")} == {"^7h"}
    for text in "^7h+7c", "^7h/7s", "^", "^>7h":
        with pytest.raises(NotationError):
            parse_move(text)


def test_a_shown_trump_is_known_until_it_leaves_the_hand():
    game = play(SEVENS, "7s ^7h Ks/7s done", **SHOWING)
    view, trump = game.view(0), parse_card("7h")
    assert (view.known[1], view.trump_shown) == ((trump,), False)
    assert trump not in view.unseen + count_cards(view).unseen_trumps
    assert all(trump in Game.from_view(view, seed).state.hands[1] for seed in range(20))
    for move in ["7c", "^7h"]:
        game.play(move)
    assert (game.view(0).known[1], game.view(0).trump_shown) == ((trump,), True)
    for move in ["take", "7h"]:
        game.play(move)
    assert game.view(0).known[1] == ()


def test_the_epaulettes_are_on_the_fool_who_took_them():
    game = play("9d | 7s | 6c 6s | 8d 9c | | h | 2", "6c+6s take", seats=4, teams=True)
    assert game.copy().resign(3)[0].outcome.epaulettes == 0
    game = play("| 7s | 6c 6s | 8d 9c | | h | 2", "6c+6s take done", seats=4, teams=True)
    outcome = pickle.loads(pickle.dumps(game.outcome))
    assert (outcome.fool, outcome.epaulettes, outcome.epaulettes_on) == (1, 2, 3)
    assert outcome == (1, "cards")


def test_sixes_taken_before_the_last_bout_are_no_epaulettes():
    outcome = play("6s 9c | 8d 9d | | h | 0", "6s take done 9c take done").outcome
    assert (outcome.fool, outcome.epaulettes, outcome.epaulettes_on) == (1, 0, None)


def test_a_bot_is_told_what_beats_what_and_what_it_has_not_seen():
    view = play("7s | 8s 9c | 6c 6h | h | 0").view(0)
    assert format_cards(view.unseen) == "6c 8s 9c"
    assert [beats(card, view.hand[0], Suit.CLUBS) for card in view.unseen] == [True] * 3
    assert [beats(card, view.hand[0], view.trump) for card in view.unseen] == [False, True, False]
    assert Rules(pack=32).cards[0] == parse_card("7c")
