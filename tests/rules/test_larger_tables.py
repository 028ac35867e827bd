"""What the shared cases do not cover: results, resigning, repetition and what cannot be dealt."""

import pickle

import pytest

from durak import DurakError, Game, IllegalMoveError, NotationError, Outcome, Rules
from durak.rules import Discarded, Played, WentOut, format_cards
from tests.support.tables import play


def scores(game):
    return [game.outcome.score(seat) for seat in range(game.rules.seats)]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"seats": 1}, "bad_seats"),
        ({"seats": 7, "pack": 52}, "bad_seats"),
        ({"seats": "3"}, "bad_seats"),
        ({"pack": 40}, "bad_pack"),
        ({"seats": 5, "pack": 24}, "pack_too_small"),
        ({"seats": 6, "pack": 32}, "pack_too_small"),
        ({"seats": 5, "teams": True}, "teams_need_four"),
        ({"teams": True}, "teams_need_four"),
    ],
)
def test_a_table_that_cannot_be_dealt_is_refused_with_its_reason(options, code):
    with pytest.raises(DurakError) as caught:
        Rules(**options)
    assert caught.value.code == code


def test_a_seeded_head_to_head_deal_never_changes():
    assert format_cards(Game.new(1).start.deal[:6]) == "Ah Jh 6h Kh 10s Qs"


def test_a_pass_only_passes_and_the_last_done_ends_the_bout():
    game = play("6s | As Ac | 6c 7c | | h | 0", "6s As/6s", seats=3)
    assert [type(event) for event in game.play("done")] == [Played]
    _, discarded, out = game.play("done", seat=2)
    assert (type(discarded), out, game.view(1).out) == (Discarded, WentOut(0), (0,))


def test_a_draw_is_shared_by_those_who_played_the_last_bout():
    game = play("6s | | As | | h | 0", "6s As/6s done", seats=3)
    assert (game.outcome.fools, scores(game)) == ((), [0.5, 1, 0.5])


def test_a_partner_who_is_out_shares_the_team_s_draw():
    game = play("6s | As | | | | h | 0", "6s As/6s done", seats=4, teams=True)
    assert scores(game) == [0.5] * 4


def test_a_partner_who_is_out_is_still_a_fool():
    game = play(" | As | 6s 7c | | | h | 0", "6s As/6s done", seats=4, teams=True)
    assert (game.outcome.fool, game.outcome.fools, scores(game)) == (2, (0, 2), [0, 1, 0, 1])


def test_resigning_makes_the_seat_or_its_team_the_fool():
    alone, paired = Game.new(1, Rules(seats=4)), Game.new(1, Rules(seats=4, teams=True))
    alone.resign(3)
    paired.resign(3)
    assert (scores(alone), scores(paired)) == ([1, 1, 1, 0], [1, 0, 1, 0])


def test_a_seat_that_has_escaped_cannot_resign():
    with pytest.raises(IllegalMoveError, match="out already"):
        play("6s | | As | | h | 0", seats=3).resign(1)


def test_three_who_only_take_come_round_to_a_draw():
    game = play("6s 7s | 6c 7c | 6d 7d | | | h | 0", seats=4)
    assert game.state.out == (3,)
    while game.outcome is None:
        view = game.view(game.to_move)
        led = min(view.hand)
        game.play("take" if view.seat == view.defender else "done" if view.table else str(led))
        assert game.ply < 500
    assert (game.outcome.reason, scores(game)) == ("repetition", [0.5, 0.5, 0.5, 1])
    starts = [game.at(ply).state for ply in range(game.ply + 1)]
    last = game.state.hands, game.state.chair
    assert [(s.hands, s.chair) for s in starts if not s.table].count(last) == 3


def test_with_no_deck_the_last_card_dealt_is_known_to_all():
    game = Game.new(4, Rules(seats=6))
    view, last = game.view(0), game.start.deal[-1]
    assert (view.face_up, view.trump, view.opening.shown) == (None, last.suit, last)
    assert view.known == ((),) * 5 + ((last,),)


def test_cards_outside_the_pack_are_not_discards():
    assert len(play("9s | As | | h | 0", pack=24).view(0).discard) == 22


@pytest.mark.parametrize(
    ("position", "rules", "cause"),
    [
        ("7s | 8s | | h | 0", {"seats": 3}, "six parts"),
        ("7s | 8s | 9s | | h | 3", {"seats": 3}, "seat 0 to 2"),
        ("7s | 8s | | | h | 2", {"seats": 3}, "empty hand"),
        ("7s | | 8s | | | h | 0", {"seats": 4, "teams": True}, "none to defend"),
    ],
)
def test_a_bad_position_names_its_cause(position, rules, cause):
    with pytest.raises(NotationError, match=cause):
        play(position, **rules)


def test_an_outcome_is_still_a_pair_and_keeps_its_fools_between_processes():
    game = Game.new(1, Rules(seats=4, teams=True))
    game.resign(2)
    outcome = pickle.loads(pickle.dumps(game.outcome))
    assert (tuple(outcome), outcome.fools) == ((0, "resignation"), (0, 2))
    assert (Outcome(1).fools, Outcome(None).score(1)) == ((1,), 0.5)
