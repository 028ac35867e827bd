"""Everyone answers a round of asking at once, and the answers are played in the rules' order."""

import copy
import random

import pytest

from durak import Rules
from durak.play.room import absence, asking, turns
from durak.rules import Attack, who_may_add
from tests.rooms.table import Table
from tests.support.tables import LARGER_TABLES

FOUR = "7s Ah | 8s 9s 10s Js | 7c 8c Kd | 7d 7h 8d Qd | | h | 0"


def four(*moves, position=FOUR, clock=None):
    table = Table(4, clock, Rules(seats=4)).start(position)
    for move in moves:
        table.move(move)
    return table


def answer(table, seat, *cards, done=False):
    asked = table.seen(seat)["asking"]["round"]
    return table.act(seat, asking.answer, round=asked, cards=list(cards), done=done)


def played(table):
    game = table.room.current.game
    return " ".join(f"{seat}:{move}" for seat, move in zip(game.movers, game.history, strict=True))


def test_passes_given_in_any_order_are_played_in_the_rules_order_in_one_update():
    table = four("7s", "8s/7s")
    answer(answer(table, 3, done=True), 2, done=True)
    assert played(table) == "0:7s 1:8s/7s"
    answer(table, 0, done=True)
    assert played(table).endswith("0:done 2:done 3:done")
    assert [event["type"] for event in table.seen(1)["events"]] == [*["done"] * 3, "discard"]


def test_the_earlier_seat_adds_first_though_it_answered_last_and_the_other_answer_lapses():
    table = four("7s", "8s/7s")
    answer(answer(answer(table, 3, "8d"), 2, "7c"), 0, done=True)
    table.move("take").move("done").move("done")
    assert played(table).endswith("0:done 2:7c 1:take 0:done 2:done")
    assert table.seen(3)["asking"]["cards"] == []


def test_after_take_cards_go_in_a_rank_at_a_time_as_far_as_there_is_room():
    table = four("7s", "8s/7s", "done", "7c", "take")
    answer(answer(table, 3, "7d", "8d", "7h", done=True), 2, done=True).move("done")
    assert played(table).endswith("0:done 2:done 3:7d+7h 3:done")
    assert "8d" in table.seen(3)["view"]["hand"]


def test_a_card_without_a_pass_leaves_the_turn_with_its_player_after_take():
    table = answer(four("7s", "take"), 2, "7c").move("done")
    assert (played(table), table.room.to_move) == ("0:7s 1:take 0:done 2:7c", 2)
    update = table.room.update
    for _ in "12":
        answer(table, 2, "7c")
    assert table.room.update == update, "A request that is sent again changes nothing."


def test_an_answer_can_be_changed_or_taken_back():
    table = answer(answer(four("7s", "8s/7s"), 2, "7c"), 2, "8c")
    assert table.seen(2)["asking"]["cards"] == ["8c"]
    answer(table, 2).move("done")
    assert table.room.to_move == 2


def test_a_seat_is_told_what_fits_from_the_first_card_until_it_has_passed():
    table = four()
    assert table.seen(2)["asking"] is None
    offered = table.move("7s").seen(2)["asking"]
    assert (offered["round"], offered["playable"]) == (None, ["7c"])
    assert offered["refusals"]["8c"]["code"] == "rank_not_on_table"
    offered = table.move("8s/7s").seen(2)["asking"]
    assert (offered["round"], offered["playable"]) == (2, ["7c", "8c"])
    table.move("done")
    assert [table.seen(seat)["asking"] is None for seat in range(4)] == [True, True, False, False]


def test_a_full_table_says_so_to_those_who_will_not_be_asked():
    table = four("7s", position="7s Ah | 8s | 7c 8c | 7d Qd | | h | 0")
    offered = table.seen(2)["asking"]
    assert (offered["playable"], offered["refusals"]["7c"]["code"]) == ([], "limit_reached")
    table.move("take")
    assert table.refusal(2, asking.answer, round=2, cards=["7c"]) == "not_your_turn"


@pytest.mark.parametrize(
    ("seat", "arguments", "code"),
    [
        (2, {"round": 1, "done": True}, "stale_move"),
        (2, {"round": 2, "done": True, "game": "another"}, "stale_move"),
        (1, {"round": 2, "done": True}, "not_your_turn"),
        (2, {"round": 2, "cards": ["Kd"]}, "rank_not_on_table"),
        (2, {"round": 2, "cards": ["7d"]}, "not_in_hand"),
        (2, {"round": 2, "cards": ["seven"]}, "bad_card"),
        ("Late", {"round": 2, "done": True}, "not_seated"),
    ],
)
def test_an_answer_that_cannot_be_played_is_refused(seat, arguments, code):
    table = four("7s", "8s/7s")
    table.sit("Late")
    assert table.refusal(seat, asking.answer, **arguments) == code


def test_nobody_else_can_tell_who_has_answered_or_how():
    table, seen = four("7s", "8s/7s", clock=30), []
    table.sit("Late")
    for seat, cards in (2, ["7c"]), (2, []), (3, ["7d", "7h"]), (3, []):
        twin = copy.copy(table)
        twin.now += len(seen)
        answer(twin, seat, *cards, done=not cards)
        seen.append([twin.seen(other) for other in (0, 1, "Late", None)])
    assert seen[1:] == seen[:-1]


def test_club_does_not_play_the_answer_of_someone_whose_seat_it_holds():
    table = answer(four("7s", "8s/7s"), 3, "7h").act(3, absence.leave)
    assert table.seen(3)["asking"] is None
    assert "3:7h" not in played(table.move("done").move("done"))


def test_an_early_choice_counts_as_taking_part_and_a_forced_pass_does_not():
    table = four("7s", "8s/7s", position="7s Ah | 8s 9s | 7c Kd | Qd | | h | 0")
    answer(answer(table, 2, done=True), 3, done=True).move("done")
    assert [table.room.took_part(seat) for seat in (2, 3)] == [True, False]


def test_the_clock_of_a_seat_runs_only_from_when_it_is_asked():
    table = four("7s", "8s/7s", clock=30)
    answer(table, 2, done=True).time_out()
    assert (table.room.to_move, turns.deadline(table.room)) == (3, table.now + 30)


@pytest.mark.parametrize("rules", [each for each in LARGER_TABLES if each.seats > 2][::2], ids=str)
def test_answering_at_once_gives_the_game_that_asking_in_turn_would(rules):
    """Each seat decides from the table as the round begins, so that both ways can be compared."""
    table, rng = Table(rules.seats, rules=rules).start(), random.Random(1)
    in_turn, rounds = table.room.current.game.copy(), 0
    while in_turn.ply < 80 and (seat := in_turn.to_move) is not None:
        state = in_turn.state
        if seat == state.defender or not state.table:
            table.move(str(move := rng.choice(in_turn.legal_moves())))
            in_turn.play(move)
            continue
        offers = {each: table.seen(each)["asking"] for each in who_may_add(state)}
        wishes = {
            each: rng.sample(offer["playable"], min(rng.randint(0, 1), len(offer["playable"])))
            for each, offer in offers.items()
            if offer and offer["round"]
        }
        for each in rng.sample(list(wishes), len(wishes)):
            if (table.seen(each)["asking"] or {}).get("round") == offers[each]["round"]:
                answer(table, each, *wishes[each], done=True)
        while in_turn.in_bout and in_turn.to_move != in_turn.state.defender:
            fitting = {str(move) for move in in_turn.legal_moves() if isinstance(move, Attack)}
            in_turn.play(next(iter(fitting & set(wishes[in_turn.to_move])), "done"))
        assert table.room.current.game.history == in_turn.history
        rounds += 1
    assert rounds > 5
