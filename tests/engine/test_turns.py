"""A move after which the seat moves again, having learned nothing, is worth its best sequel."""

from itertools import islice

import pytest

from durak import Game, Rules, analyse, parse_move, situation
from durak.engine import compare
from durak.engine.turns import MOST_LONG_TURNS, Turns
from durak.rules import TAKE, Defend, fitting_state, open_attacks
from durak.rules import play as play_move
from tests.support.tables import play, random_game

TABLES = [Rules(), Rules(transfer=True), Rules(seats=3), Rules(seats=4, teams=True, transfer=True)]
DECK = "7s 8s 9s 7c Kc Ac Kd Ad 7h 8h 6h"


def unrated(made, moves):
    return [0.0] * len(moves)


def turns_of(view):
    turns = Turns(view, view.legal_moves, unrated)
    return {" ".join(map(str, turn.moves)) for turn in turns.all}


def scores(entries):
    return {str(entry.move): entry.score for entry in entries}


def test_each_way_to_beat_two_attacks_is_one_turn():
    view = play(f"6c 6d Jc Jd Qc Qd | 8c 8d 9h Js Qs Ks | {DECK} | h | 0", "6c+6d").view(1)
    finished = {"8c/6c 8d/6d", "8c/6c 9h/6d", "9h/6c 8d/6d", "take"}
    given_up = {f"{first} take" for first in ("8c/6c", "8d/6d", "9h/6c", "9h/6d")}
    assert turns_of(view) == finished | given_up


def test_a_turn_runs_on_to_the_next_lead_unless_a_card_is_drawn():
    hands = "6c 6d Jc Js Qs Ks As | 8c 8d 9h Jd Qc Qd"
    turns = turns_of(play(f"{hands} | {DECK} | h | 0", "6c take").view(0))
    assert {"6d done", "done 6d", "done As"} <= turns
    assert not any(turn.startswith("6d done ") for turn in turns)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_order_of_two_defences_is_not_scored(seats):
    view = situation(
        "9c 6s 10s 10h Kd 7d", "Js", 6, (6, *[6] * (seats - 2), 4), table="6c 6h",
        attacker=seats - 1, rules=Rules(seats=seats),
    )  # fmt: skip
    ranked = scores(analyse(view, seed=1))
    assert ranked["9c/6c"] == max(ranked[last] for last in ("6s/6h", "10s/6h", "10h/6h"))
    second = max(("6s/6h", "10s/6h", "10h/6h"), key=ranked.get)
    compared = scores(compare(view, [parse_move("9c/6c"), parse_move(second)], 2, 30_000))
    assert compared["9c/6c"] == pytest.approx(compared[second], abs=0.02)


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_every_move_begins_a_turn_that_is_legal_in_that_order(rules):
    for game in (game for seed in range(4) for game in islice(random_game(seed, rules), 150)):
        if game.outcome is None:
            view = game.view(game.to_move)
            turns = Turns(view, view.legal_moves, unrated)
            assert len(turns.all) <= MOST_LONG_TURNS + 2 * len(view.legal_moves)
            for move, begun in turns.begins.items():
                assert begun
                for turn in (turns.all[i] for i in begun):
                    ends = []
                    for moves in (turn.moves, turns.in_order(turn, move)):
                        state = fitting_state(view)
                        for each in moves:
                            assert state.to_move == view.seat
                            state = play_move(state, each)[0]
                        ends.append((state.hands, state.to_move, state.taking))
                    assert ends[0] == ends[1]


@pytest.mark.parametrize("rules", TABLES, ids=repr)
def test_a_move_in_the_best_line_of_a_defence_is_as_good_as_the_best(rules):
    seen = 0
    for game in (game for seed in range(12) for game in random_game(seed, rules)):
        view = game.view(game.to_move or 0)
        if view.deck_size > 1 and TAKE in view.legal_moves and len(open_attacks(view.table)) > 1:
            best, *others = analyse(view, seed=0, budget=500)
            if isinstance(best.move, Defend):
                assert scores(others)[str(best.line[1])] == best.score
                seen += 1
    assert seen


def test_the_order_does_not_count_in_an_endgame_that_is_too_large_to_prove():
    hands = "6c 6d 7c 7s 8s 9d 10c Jd Qs Kc As 8h Qh | 8c 8d 9s 10d 10s Jc Js Qd Kd Ks Ac 7h Kh"
    game = Game.from_position(f"{hands} | | h | 0")
    game.play("6c+6d")
    best, second, *_ = analyse(game.view(1), seed=0, budget=1)
    assert not best.proven
    assert best.score == second.score
    assert best.move.attack != second.move.attack
