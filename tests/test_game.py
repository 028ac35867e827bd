import copy
import dataclasses
import pickle
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

import durak
from durak import Game, IllegalMoveError, NotationError, Rules
from durak.rules import Drew, format_cards, format_position
from tests.support.tables import play, random_game


def test_a_seed_repeats_a_deal_and_no_seed_does_not():
    assert Game.new(seed=1).state == Game.new(seed=1).state != Game.new(seed=2).state
    assert Game.new().state != Game.new().state


def test_the_lead_can_be_given_to_either_seat():
    assert [Game.new(1, leader=seat).to_move for seat in (0, 1)] == [0, 1]


def test_the_attacker_draws_first():
    events = play("7s | 8s 9c | Kd Qd Jd 10d 9d 8d 6h | h | 0", "7s 8s/7s").play("done")
    draws = [(e.seat, format_cards(e.cards)) for e in events if isinstance(e, Drew)]
    assert draws == [(0, "Kd Qd Jd 10d 9d 8d"), (1, "6h")]


def test_cards_picked_up_and_the_face_up_card_are_known_until_played():
    game = play("7s 9d | 6c 8c | 6h | h | 0", "7s take done")
    assert list(map(format_cards, game.view(0).known)) == ["6h", "7s"]
    assert game.view(0).face_up is None
    game.play("6h")
    assert game.view(1).known[0] == ()


def test_only_the_seat_to_move_is_shown_legal_moves():
    game = play("7s | 8s | | h | 0")
    assert (len(game.view(0).legal_moves), game.view(1).legal_moves) == (1, ())


def test_resigning_ends_the_game_once():
    game = Game.new(1)
    game.resign(1)
    assert (game.outcome.fool, game.to_move, game.legal_moves()) == (1, None, ())
    with pytest.raises(IllegalMoveError, match="over"):
        game.resign(0)
    assert game.outcome.fool == 1


@pytest.mark.parametrize(
    ("moves", "move", "reason"),
    [
        ("9h", "8h/9h", "Only a higher trump beats a trump"),
        ("9s", "8s/9s", "The 8s is too low to beat the 9s"),
        ("9s", "Ac/9s", "Only a higher card of its suit, or a trump"),
        ("9s", "8h", "Beat the attack or take it"),
        ("9s 8h/9s", "6d", "Only a rank that is already on the table"),
        ("", "Ac", "The Ac is not in your hand"),
        ("", "done", "Lead a card first"),
    ],
)
def test_a_refusal_says_why(moves, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play("9s 9h 6d | 8s 8h Ac | | h | 0", moves).play(move)


@pytest.mark.parametrize("move", ["", "5s", "7s/", "7s+", ">", None, 7])
def test_what_is_not_a_move_is_refused(move):
    with pytest.raises(NotationError, match="is not a move"):
        Game.new(1).play(move)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("7s | 8s | h | 0", "five parts"),
        ("7s | 7s | | h | 0", "7s is dealt twice"),
        ("7s | | | h | 0", "empty hand"),
        ("7s | 8s | 6c | h | 0", "must be a trump"),
        ("7s | 8s | | x | 0", "not a suit"),
        ("7s | 8s | | h | 2", "seat 0 or 1"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(NotationError, match=cause):
        Game.from_position(position)


def test_a_position_is_written_as_it_is_read():
    assert format_position(play("7s | 8s 9c | | h | 0").state) == "7s | 8s 9c | | h | 0"


@pytest.mark.parametrize("seat", [-1, 2, "0", None])
def test_there_are_two_seats(seat):
    with pytest.raises(ValueError, match="0 or 1"):
        Game.new(1).view(seat)


def test_views_and_errors_can_be_sent_to_another_process():
    view = Game.new(1, Rules(transfer=True)).view(0)
    assert pickle.loads(pickle.dumps(view)) == view
    error = pickle.loads(pickle.dumps(durak.DurakError("code", "A sentence.", {"n": 1})))
    assert (error.code, str(error), error.details) == ("code", "A sentence.", {"n": 1})


def test_the_library_and_the_club_player_load_nothing_heavy():
    script = (
        "import sys, durak; game = durak.Game.new(1);"
        "durak.player('club').choose(game.view(game.to_move));"
        "print(*{'numba', 'numpy', 'fastapi', 'pydantic'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_the_coach_and_the_rest_load_only_when_they_are_named():
    script = (
        "import sys, durak; late = {'coach', 'engine', 'players', 'rl', 'situations'};"
        "loaded = lambda: sorted(name for name in late if f'durak.{name}' in sys.modules);"
        "print(loaded(), set(durak.__all__) <= set(dir(durak)), hasattr(durak, 'nothing'));"
        "from durak import *; print(len(loaded()), rl.ACTIONS, hint.__name__)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.splitlines() == ["[] True False", "5 483 hint"]


@pytest.mark.parametrize(
    "name", ["engine.warm_up", "coach.judge", "players.PLAYERS", "situations.doubts"]
)
def test_importing_durak_is_enough_to_reach_its_packages(name):
    subprocess.run([sys.executable, "-c", f"import durak; durak.{name}"], check=True)


def test_a_move_for_a_seat_whose_turn_it_is_not_is_refused():
    game = play("7s | 8s | | h | 0")
    with pytest.raises(IllegalMoveError) as caught:
        game.play("7s", seat=1)
    assert (caught.value.code, game.ply) == ("not_your_turn", 0)
    game.play("7s", seat=0)
    assert (game.movers, game.last.seat, str(game.last.move)) == ((0,), 0, "7s")


@pytest.mark.parametrize("field", ["start", "state", "history", "movers", "players", "outcome"])
def test_a_game_cannot_be_written_to(field):
    with pytest.raises(AttributeError):
        setattr(Game.new(1), field, None)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda g: g.at(g.ply)])
def test_a_copy_is_played_on_alone(duplicate):
    game = Game.new(1)
    game.play(game.legal_moves()[0])
    before = game.state, game.view(0)
    twin = duplicate(game)
    assert (twin.state, twin.view(0)) == before
    twin.play("take")
    assert (game.state, game.view(0), game.ply) == (*before, 1)


def test_at_gives_every_moment_of_a_game_again():
    moments = [(game.state, game.view(1)) for game in random_game(3, Rules(transfer=True))]
    *_, finished = random_game(3, Rules(transfer=True))
    assert [(then.state, then.view(1)) for then in map(finished.at, range(len(moments)))] == moments


def test_at_keeps_the_names_and_leaves_out_a_resignation():
    game = Game.from_record(Game.new(1).to_record(("Anna", "Boris")))
    game.resign(0)
    assert (game.at(0).players, game.at(0).outcome) == (("Anna", "Boris"), None)


@pytest.mark.parametrize("ply", [-1, 1, "0", None])
def test_at_refuses_a_ply_that_the_game_has_not_reached(ply):
    with pytest.raises(durak.DurakError, match="only 0 moves"):
        Game.new(1).at(ply)


def test_a_view_keeps_its_moment_as_the_game_goes_on():
    game = play("7s 9d | 8s 9c | | h | 0", "7s")
    view = game.view(1)
    game.play("8s/7s")
    assert (view.ply, list(map(str, view.history)), view.movers) == (1, ["7s"], (0,))
    assert (view.to_move, view.defender) == (1, 1)
    assert type(view.history) is tuple
    assert hash(view) == hash(game.at(1).view(1))
    assert dataclasses.replace(view, history=()).ply == 0


def test_a_view_of_a_long_game_copies_none_of_its_past():
    game = Game.from_record((Path(__file__).parent / "data/long/long-no-deck.txt").read_bytes())
    tracemalloc.start()
    view = game.view(game.to_move)
    game.play(durak.player("beginner", 1).choose(view))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < game.ply, "less than a byte for each move so far"


def test_the_parsers_take_what_they_gave_and_name_what_is_wrong():
    card, move = durak.parse_card("7s"), durak.parse_move("9s/7s")
    assert (durak.parse_card(card), durak.parse_move(move), move.attack) == (card, move, card)
    for parse in durak.parse_card, durak.parse_move:
        for arguments, cause in [
            ([None], "not a"),
            (["2s", 36], "36-card"),
            (["7s", 40], "24, 32, 36"),
        ]:
            with pytest.raises(durak.DurakError, match=cause):
                parse(*arguments)


def test_a_listed_move_is_checked_again_once_the_game_has_moved_on():
    game = play("7s 9d | 8s 9c | | h | 0")
    first, second = game.legal_moves()
    with pytest.raises(IllegalMoveError, match="not your turn"):
        game.play(first, seat=1)
    game.play(first)
    with pytest.raises(IllegalMoveError, match="Beat the attack"):
        game.play(second)
    take = game.legal_moves()[-1]
    game.resign(0)
    with pytest.raises(IllegalMoveError, match="over"):
        game.play(take)
