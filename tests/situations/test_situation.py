"""A view from what one player knows."""

import pytest

from durak import DurakError, Rules, situation
from durak.rules import Pair, clockwise, format_cards, parse_card
from durak.situations import doubts, read_situation, write_situation
from tests.support.tables import LARGER_TABLES, RULE_SETS, random_game

USUAL = {"hand": "6s 7h 9d Kc Kh 8c", "trump": "Kd", "deck_size": 12}
THREE = {"hand_sizes": (6, 6, 6), "deck_size": 6}


def usual(**changes):
    return situation(**USUAL | changes)


def moves(view):
    return " ".join(map(str, view.legal_moves))


def test_what_is_named_is_placed_and_the_rest_stays_unseen():
    view = usual(hand_sizes=(6, 6), known=("", "Qs"), discard="6c 6h")
    assert (view.seat, view.to_move, view.deck_size, str(view.face_up)) == (0, 0, 12, "Kd")
    assert moves(view) == "6s 7h 8c 9d Kc Kh Kc+Kh"
    assert [format_cards(cards) for cards in (*view.known, view.discard)] == ["", "Qs", "6c 6h"]
    assert len(view.unseen) == 36 - 6 - 1 - 1 - 2


def test_cards_are_read_however_they_are_typed_or_as_objects():
    seven, nine = parse_card("7s"), parse_card("9s")
    expected = usual(table="9s/7s 7c")
    assert usual(hand="6♠, 7 ♥; 9б КТ кч ♣8", trump="K♦", table="9♠ on 7♠, 7♣") == expected
    assert usual(hand=expected.hand, table=[Pair(seven, nine), "7c"]) == expected


@pytest.mark.parametrize("trump", ["d", "♦", "Diamonds", "бубны"])
def test_a_suit_leaves_the_face_up_card_unknown(trump):
    view = usual(trump=trump)
    assert (view.trump, view.face_up, view.deck_size) == ("d", None, 12)


def test_what_can_be_deduced_is():
    last_trump = usual(trump="d", discard="6d 7d 8d 10d Jd Qd Kd")
    assert str(last_trump.face_up) == "Ad"
    open_hands = situation("7s", "7s", 0, (1, 2), ("", "8s 9c"))
    assert (len(open_hands.discard), open_hands.unseen) == (33, ())


def test_forgotten_discards_end_the_first_bout_s_rules():
    rules = Rules(transfer=True, first_bout_five=True, first_bout_no_transfer=True)
    first, later = (
        usual(deck_size=n, table="7s", hand_sizes=(6, 5), rules=rules) for n in (24, 12)
    )
    assert (first.limit, moves(first)) == (5, "9d/7s take")
    assert (later.limit, moves(later)) == (6, "9d/7s >7h take")


@pytest.mark.parametrize(
    ("changes", "attacker", "to_move", "legal"),
    [
        ({"table": "7s"}, 1, 0, "9d/7s take"),
        ({"table": "7s", **THREE}, 2, 0, "9d/7s take"),
        ({"table": "8s/7s"}, 0, 0, "7h 8c done"),
        ({"table": "7s", "taking": True}, 0, 0, "7h done"),
        ({"table": "7s", "attacker": 0}, 0, 1, ""),
        ({"table": "8s/7s", "attacker": 1}, 1, 1, ""),
        ({"table": "8s/7s", "attacker": 1, **THREE}, 1, 0, "7h 8c done"),
        ({"table": "8s/7s", "attacker": 1, "to_move": 1, **THREE}, 1, 1, ""),
        ({"table": "8s/7s", "deck_size": 0, "hand_sizes": (6, 0)}, 0, 0, "done"),
        ({"table": "7s", "deck_size": 0, "hand_sizes": (6, 2, 0)}, 1, 0, "9d/7s take"),
    ],
)
def test_the_turn_is_the_player_s_wherever_it_can_be(changes, attacker, to_move, legal):
    view = usual(**changes)
    assert (view.attacker, view.to_move, moves(view)) == (attacker, to_move, legal)


TRUMPS = "6d 7d 8d 10d Jd Qd Kd Ad"
NO_DECK = {"deck_size": 0}
IMPOSSIBLE = [
    ({"hand": "6s 5h"}, "bad_card", "hand", "'5h' is not a card of the 36-card pack"),
    ({"trump": "x"}, "bad_suit", "trump", "'x' is not a suit"),
    ({"deck_size": -1}, "bad_number", "deck_size", "'-1' is not a number"),
    ({"hand_sizes": (6, 1.5)}, "bad_number", "hand_sizes", "'1.5' is not a number"),
    ({"known": "Qs"}, "one_for_each_seat", "known", "each of the 2 seats"),
    ({"hand_sizes": (6,)}, "one_for_each_seat", "hand_sizes", "each of the 2 seats"),
    ({**THREE, "rules": Rules()}, "one_for_each_seat", "hand_sizes", "each of the 2 seats"),
    ({"hand_sizes": (5, 6)}, "wrong_hand_size", "hand_sizes", "has 6 cards"),
    ({"hand": "6s 6s"}, "named_twice", "hand", "6s is named twice in the hand"),
    ({"known": ("", "6s")}, "two_places", "known", "in the hand and in seat 1's hand"),
    ({"discard": "Kd"}, "two_places", "discard", "under the deck and in the discard"),
    ({"known": ("", "Qs Qh"), "hand_sizes": (6, 1)}, "too_many_known", "known", "holds 1"),
    ({"known": ("Qs", "")}, "known_not_held", "known", "Qs"),
    ({"deck_size": 25}, "too_many_cards", "deck_size", "37 cards, but the pack has 36"),
    ({"trump": "d", "discard": TRUMPS}, "no_trump_left", "trump", "every trump"),
    ({"table": "take"}, "bad_pair", "table", "'take' cannot lie on the table"),
    ({"table": "7s/8s"}, "does_not_beat", "table", "7s does not beat the 8s"),
    ({"table": "8s/7s Qh"}, "stray_attack", "table", "Qh cannot have been added"),
    ({"table": "7s 7c", "attacker": 0, "hand_sizes": (6, 1)}, "too_many_attacks", "table", "is 1"),
    ({"table": "8s/7s", "taking": True}, "nothing_to_take", "taking", "no attack is open"),
    ({"hand": ""}, "hand_not_refilled", "hand", "Seat 0 has no cards"),
    ({"out": [1]}, "out_with_cards", "hand_sizes", "Seat 1"),
    ({**NO_DECK, "hand_sizes": (6, 0)}, "nobody_to_play", "hand_sizes", "over"),
    ({**NO_DECK, "hand_sizes": (6, 0, 2), "attacker": 1}, "attacker_out", "attacker", "Seat 1"),
    ({"attacker": 2}, "bad_seat", "attacker", "0 or 1"),
    ({"to_move": 1}, "cannot_be_to_move", "to_move", "seat 1's turn"),
    ({"table": "7s", "leader": 0}, "cannot_have_led", "leader", "Seat 0"),
]


@pytest.mark.parametrize(("changes", "code", "field", "words"), IMPOSSIBLE)
def test_an_impossible_position_is_refused_with_its_cause(changes, code, field, words):
    with pytest.raises(DurakError, match=words) as caught:
        usual(**changes)
    assert (caught.value.code, caught.value.details["field"]) == (code, field)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({}, []),
        ({"deck_size": 11}, [("odd_discard", 0, 13)]),
        ({"hand_sizes": (6, 5)}, [("short_hand", 1, 5)]),
        ({"hand_sizes": (6, 5), "table": "7s"}, []),
        ({"hand_sizes": (6, 2), "deck_size": 0}, []),
    ],
)
def test_a_likely_miscount_is_pointed_out(changes, expected):
    assert [(each.code, each.seat, each.count) for each in doubts(usual(**changes))] == expected


def as_seat_0_sees(view):
    seats = clockwise(view.seat, view.rules)
    roles = [view.attacker, view.defender, view.to_move, view.chair]
    roles += [view.leader] * (view.rules.seats > 2)
    return (
        (view.rules, view.hand, view.trump, view.face_up, view.deck_size, view.table),
        (view.taking, view.trump_shown, view.limit, view.legal_moves),
        (sorted(view.discard), view.unseen),
        [(view.hand_sizes[seat], view.known[seat], seat in view.out) for seat in seats],
        list(map(seats.index, roles)),
    )


@pytest.mark.parametrize("rules", RULE_SETS + LARGER_TABLES)
def test_any_view_of_a_game_survives_its_text(rules):
    for game in random_game(3, rules):
        if game.outcome or (game.ply % 7 and len(game.state.deck) > 1):
            continue
        view = game.view(game.to_move if game.ply % 3 else game.ply % rules.seats)
        again = read_situation(write_situation(view))
        assert as_seat_0_sees(again) == as_seat_0_sees(view)
        assert not doubts(again)


@pytest.mark.parametrize("rules", [*RULE_SETS, Rules(seats=3), Rules(seats=4, pack=52)])
def test_with_the_discard_forgotten_the_moves_are_the_same(rules):
    for game in random_game(5, rules):
        if game.to_move == 0:
            seen = game.view(0)
            names = ("known", "table", "attacker", "taking", "rules", "hand_sizes", "deck_size")
            view = situation(seen.hand, seen.trump, **{name: getattr(seen, name) for name in names})
            assert view.legal_moves == seen.legal_moves
