"""Playing on from a situation, for either side."""

import pytest

from durak import DurakError, Game, Rules, situation
from durak.play import analysis
from durak.play.analysis.moving import possible_moves, step, view_to_move
from durak.rules import Drew, format_cards, without
from durak.situations import read_situation, write_situation
from tests.support.games import run
from tests.support.tables import LARGER_TABLES, RULE_SETS, random_game, reshuffled

LEAD = "Hand: 6s 7h 9d Kc Kh 8c; Trump: Kd; Deck: 12; Seat 1: 6 with Qs"


def play_on(text, moves, drawn=None):
    return run(analysis.play_on, text, moves.split(), drawn and drawn.split())["steps"]


def test_a_game_dealt_to_fit_has_the_forgotten_cards_anywhere():
    view = situation("6s 7h 9d Kc Kh 8c", "d", 12, known=("", "Qs"), discard="6c 6h")
    states = [Game.from_view(view, seed).state for seed in range(80)]
    assert {len(state.discard) for state in states} == {12}
    assert {card for s in states for card in s.discard} == {*view.unseen, *view.discard}
    assert {card for s in states for card in s.hands[1]} == {*view.unseen, *view.known[1]}
    assert format_cards(sorted({state.deck[-1] for state in states})) == "6d 7d 8d 10d Jd Qd Kd Ad"


@pytest.mark.parametrize("rules", [RULE_SETS[0], RULE_SETS[3], *LARGER_TABLES[2::3]])
def test_a_real_game_can_be_followed_with_only_what_seat_0_saw(rules):
    *_, real = random_game(2, rules)
    game = real.at(0)
    view = read_situation(write_situation(game.view(0)))
    for move in real.history[:150]:
        assert set(game.legal_moves()) <= set(possible_moves(view))
        draws = [e for e in game.play(move) if isinstance(e, Drew) and e.seat == 0]
        made = step(view, move, without(draws[0].cards, draws[0].shown) if draws else None)
        view = made.view
        assert (made.outcome, view.hand) == (game.outcome, game.view(0).hand)
        assert game.outcome or write_situation(view) == write_situation(game.view(0))


def test_a_hidden_hand_may_hold_any_unseen_card_and_stays_hidden():
    led, beaten, over = (each["situation"] for each in play_on(LEAD, "6s 9s/6s done"))
    spades = [f"{rank}s/6s" for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"]]
    trumps = [f"{rank}d/6s" for rank in ["6", "7", "8", "10", "J", "Q", "A"]]
    assert (set(led["moves"]), led["can_rank"]) == ({*spades, *trumps, "take"}, False)
    assert (beaten["moves"], beaten["can_rank"]) == (["9d", "done"], True)
    assert (over["discard"], over["forgotten"], over["deck_size"]) == (["6s", "9s"], 12, 10)
    assert (over["hand_sizes"], over["certain"][1], over["to_move"]) == ([6, 6], ["Qs"], 1)


def test_a_draw_is_by_chance_and_repeatable_until_the_cards_are_named():
    first, again = (play_on(LEAD, "6s take done")[-1] for _ in range(2))
    assert first == again
    [card] = first["drawn"]
    assert card in first["situation"]["hand"] and card in first["could_draw"]
    assert len(first["could_draw"]) == 28
    named = play_on(LEAD, "6s take done", "Ac")[-1]["situation"]
    assert (" ".join(named["hand"]), named["known"][1]) == ("7h 8c 9d Kc Kh Ac", ["6s", "Qs"])


def test_a_face_up_card_that_nobody_named_is_not_known_once_it_is_drawn():
    text = "Hand: 6s 7h 9d Kc Kh 8c; Trump: d; Deck: 2"
    after = play_on(text, "6s 7s/6s 7h 8h/7h done", None)[-1]
    assert any(card.endswith("d") for card in after["drawn"])
    theirs = play_on(text, "6s 7s/6s done")[-1]["situation"]
    assert (theirs["deck_size"], theirs["known"], theirs["forgotten"]) == (0, [[], []], 22)


@pytest.mark.parametrize(
    ("text", "moves", "drawn", "code"),
    [
        (LEAD, "As", None, "not_in_hand"),
        (LEAD, "6s Kd/6s", None, "cannot_hold"),
        (LEAD, "6s 9d/6s", None, "cannot_hold"),
        (LEAD, "6s Ah/6s", None, "wrong_suit"),
        ("Hand: 6s 6c; Trump: d; Deck: 0; Seat 1: 1 with Qs", "6s As/6s", None, "cannot_hold"),
        (LEAD, "6s take done", "Qs", "cannot_draw"),
        (LEAD, "6s take done", "Ac As", "draw_count"),
        (LEAD.replace("Kd", "d").replace("12", "1"), "6s take done", "Ac", "draw_needs_trump"),
        ("Hand: 6s; Trump: d; Deck: 0; Seat 1: 1", "6s take done done", None, "game_over"),
    ],
)
def test_what_cannot_have_happened_is_refused(text, moves, drawn, code):
    with pytest.raises(DurakError) as caught:
        play_on(text, moves, drawn)
    assert caught.value.code == code


def test_another_seat_is_ranked_only_from_what_it_can_know():
    text = "Hand: 6s 7h; Trump: Kd; Deck: 4; Seat 1: 2 with Qs Qh; Attacker: 1; They know: 7h"
    theirs = view_to_move(read_situation(text))
    assert (theirs.seat, format_cards(theirs.hand), theirs.discard) == (1, "Qh Qs", ())
    assert format_cards(theirs.known[0]) == "7h"
    assert "6s" in map(str, theirs.unseen)
    with pytest.raises(DurakError, match="its hand is hidden"):
        view_to_move(read_situation(text.replace(" Qh", "")))


@pytest.mark.parametrize("rules", [Rules(), Rules(seats=4, teams=True)])
def test_a_record_opens_with_nothing_that_its_seat_could_not_see(rules):
    game = next(game for game in random_game(4, rules) if game.ply == 14)
    twin = reshuffled(game, 1, seed=1)
    assert twin.state.hands != game.state.hands
    ours, theirs = (
        run(analysis.open_situation, record=g.to_record(), ply=14, seat=1) for g in (game, twin)
    )
    assert ours == theirs
    assert ours["hand"] == list(map(str, game.view(1).hand))
