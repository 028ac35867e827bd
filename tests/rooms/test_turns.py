"""Moves, the clock, absence, rematches and phrases."""

import hashlib
import random

import pytest

from durak import Game, Rules, player
from durak.play.room import absence, phrases, rematch, turns
from tests.rooms.table import FirstMove, Table
from tests.support.games import finish
from tests.support.tables import LARGER_TABLES

SEVERAL_BOUTS = "6s 7c 8d 9s 10c Qd | 7s 8c 9d 10s Jc Kd | As Ac Ad 6h | h | 0"
THREE = "6s 7c 8d | 7s 8c 9d | Js Jc Jd | As Ac Ad 6h | h | 0"


@pytest.mark.parametrize("rules", [Rules(), *LARGER_TABLES], ids=str)
def test_every_table_plays_to_a_record_and_the_deal_that_was_promised(rules):
    table = Table(2, rules=rules).start()
    promised = table.seen()["game"]["commitment"]
    assert [event["type"] for event in table.seen()["events"][:2]] == ["deal", "lead"]
    ending = table.play_out().seen(1)["ending"]
    assert hashlib.sha256(f"{ending['salt']}:{ending['deal']}".encode()).hexdigest() == promised
    game = Game.from_record(ending["record"])
    assert (game.history, game.players[:2]) == (table.room.current.game.history, ("Anna", "Boris"))
    assert table.players("fools") == [seat in game.outcome.fools for seat in range(rules.seats)]


def test_a_repeated_move_changes_nothing_and_any_other_is_stale():
    table = Table().start(SEVERAL_BOUTS).move("6s").move("7s/6s")
    update = table.room.update
    assert table.act(0, turns.move, move="6S", ply=0).room.update == update
    assert table.refusal(0, turns.move, move="7c", ply=0) == "stale_move"
    assert table.refusal(1, turns.move, move="6s", ply=0) == "stale_move"
    assert table.refusal(0, turns.move, move="7c", ply=3) == "stale_move"
    assert table.refusal(0, turns.move, move="7c", ply=2, game="another") == "stale_move"
    assert table.refusal(1, turns.move, move="take", ply=2) == "not_your_turn"


def test_a_game_past_the_limit_can_still_be_left_to_club(monkeypatch):
    monkeypatch.setattr(turns, "MAX_MOVES", 1)
    table = Table().start(SEVERAL_BOUTS).move("6s")
    assert table.refusal(1, turns.move, move="take", ply=1) == "game_too_long"
    assert table.act(0, absence.leave).act(1, absence.leave).room.over


def test_a_person_with_nothing_to_add_is_still_asked():
    table = Table().start("6s Qd | 7s Kd | | h | 0").move("6s").move("7s/6s")
    assert table.seen()["view"]["legal_moves"] == ["done"]
    assert turns.due(table.room) is None


def test_club_moves_when_the_time_is_up_and_not_before():
    table = Table(clock=30).start(SEVERAL_BOUTS).move("6s")
    club = player("club").choose(table.room.current.game.view(1))
    assert table.seen()["game"]["deadline"] == turns.due(table.room) == 1030
    table.now = 1029.9
    table.change(turns.run_clock)
    assert table.room.current.game.ply == 1
    table.time_out()
    assert (table.room.current.game.last.move, table.notices) == (club, [("timeout", 1)])
    assert (table.players("computer_moves"), table.players("away")) == ([0, 1], [None, None])
    assert table.seen()["game"]["deadline"] == 1060


def test_two_timeouts_in_a_row_give_the_seat_to_club_until_its_owner_returns():
    table = Table(clock=30).start(SEVERAL_BOUTS).move("6s")
    table.time_out()
    table.move("7c").time_out()
    assert table.notices == [("timeout", 1), ("away", 1)]
    assert (table.players("away"), table.players("level")) == ([None, "timeouts"], [None, "club"])
    assert table.move("8d").room.to_move == 0
    assert table.players("computer_moves") == [0, 3]
    table.act(1, absence.come_back).move("9s")
    assert (table.room.to_move, table.players("level")) == (1, [None, None])
    # Coming back without moving buys one more wait, not two.
    table.time_out()
    assert table.players("away") == [None, "timeouts"]


def test_a_forced_pass_between_two_timeouts_does_not_keep_the_seat():
    table = Table(clock=30).start("6s 9d Qc | 7s Kd Ac | | h | 0")
    table.time_out()
    table.move("7s/6s")
    assert table.seen()["view"]["legal_moves"] == ["done"]
    table.move("done").move("Kd").time_out()
    assert (table.players("away"), table.seen()["games_played"]) == (["timeouts", None], [])


def test_a_pass_that_was_a_choice_is_a_sign_of_life():
    table = Table(clock=30).start("6s 7d Qc | 7s Kd Ac | | h | 0")
    table.time_out()
    table.move("7s/6s").move("done").move("Kd").time_out()
    assert (table.players("away"), table.seen()["games_played"]) == ([None, None], [1])


@pytest.mark.parametrize("rules", [Rules(), *LARGER_TABLES[::2]], ids=str)
def test_only_its_owner_is_told_which_moves_club_chose_for_a_seat(rules):
    table, rng, chosen = Table(clock=30, rules=rules).start(), random.Random(1), set()
    while not table.room.over:
        if table.room.to_move == 1 and rng.random() < 0.4:
            table.time_out()
            continue
        chosen.add(table.room.current.game.ply)
        assert table.seen(0)["others_stood_in"] == []
        table.move()
        if rng.random() < 0.3:
            table.act(1, absence.come_back)
    game = table.room.current.game
    by_club = [ply for ply, seat in enumerate(game.movers) if seat == 1 and ply not in chosen]
    choices = [ply for ply in by_club if [*map(str, game.at(ply).legal_moves())] != ["done"]]
    assert choices
    assert (table.seen(1)["stood_in_plies"], table.players("computer_moves")[1]) == (
        choices,
        len(by_club),
    )
    assert (table.seen(0)["stood_in_plies"], table.seen(None)["stood_in_plies"]) == ([], None)
    assert [table.seen(seat)["others_stood_in"] for seat in (0, 1, None)] == [choices, [], []]
    second = table.act(1, rematch.ask).act(0, rematch.ask).seen(1)
    assert (second["game"]["number"], second["stood_in_plies"]) == (2, [])


def test_a_move_between_two_timeouts_keeps_the_seat():
    table = Table(clock=30).start(SEVERAL_BOUTS).move("6s")
    table.time_out()
    table.move("7c").move("8c/7c").move("8d").time_out()
    assert table.players("away") == [None, None]


@pytest.mark.parametrize(("clock", "deadline"), [(30, 1030.8), (1, 1001.5)])
def test_the_clock_waits_for_the_page_to_show_a_computers_move(clock, deadline):
    table = Table(1, clock).start(SEVERAL_BOUTS).move("6s")
    assert table.seen()["game"]["deadline"] == pytest.approx(deadline)


def test_club_holds_the_seat_of_someone_who_leaves_on_their_turn():
    table = Table().start(SEVERAL_BOUTS).move("6s").act(1, absence.leave)
    assert (table.room.to_move, table.players("away")) == (0, [None, "left"])
    assert not table.room.deserted
    assert table.act(0, absence.leave).room.over
    assert table.room.deserted


def test_with_no_clock_a_silent_seat_can_be_handed_over_and_a_lost_one_sooner():
    table = Table().start(SEVERAL_BOUTS).move("6s")
    assert table.players("hand_over_at") == [None, 1120]
    assert table.refusal(1, absence.hand_over, seat=0) == "not_awaited"
    assert table.refusal(1, absence.hand_over, seat=1) == "own_seat"
    table.now = 1010
    table.change(absence.lose_connection, key_hash=table.key_hash(1))
    assert (table.players("hand_over_at"), table.players("connected")) == ([None, 1040], [1, 0])
    table.now = 1039
    assert table.refusal(0, absence.hand_over, seat=1) == "too_soon"
    table.now = 1040
    table.act(0, absence.hand_over, seat=1)
    assert (table.players("away"), table.room.to_move) == ([None, "handed_over"], 0)
    table.change(absence.regain_connection, key_hash=table.key_hash(1))
    assert table.notices == [("connected", 1), ("returned", 1)]


def test_neither_phrases_nor_reconnecting_put_off_a_hand_over():
    table = Table().start(SEVERAL_BOUTS).move("6s")
    table.now = 1119
    table.act(1, phrases.say, phrase="oops").act(1, absence.come_back)
    for change in absence.lose_connection, absence.regain_connection:
        table.change(change, key_hash=table.key_hash(1))
        assert table.players("hand_over_at") == [None, 1120]


def test_with_a_clock_nobody_is_handed_over():
    table = Table(clock=600).start(SEVERAL_BOUTS)
    table.now += 500
    assert table.refusal(1, absence.hand_over, seat=0) == "not_awaited"


def test_a_search_is_followed_once_and_only_as_far_as_it_still_holds():
    table = Table(2, rules=Rules(seats=3)).start(THREE, "expert").move("6s").move("take")
    table.act(0, absence.leave)
    assert turns.needs_search(table.room) and turns.due(table.room) == 1001
    ply, plan = table.room.current.game.ply, finish(turns.search(FirstMove(), table.room))
    assert table.room.current.game.ply == ply and len(plan.moves) > 2
    table.act(0, absence.come_back).change(turns.carry_out, plan=plan)
    assert (table.room.to_move, table.room.current.game.ply) == (0, ply + 2)
    table.change(turns.carry_out, plan=plan)
    assert table.room.current.game.ply == ply + 2


@pytest.mark.parametrize("how", ["leaves", "times out with no connection"])
def test_a_game_that_concerns_nobody_any_more_is_finished_with_no_search(how):
    table = Table(1, 30, Rules(seats=3)).start(THREE, "master")
    if how == "leaves":
        table.move("6s").act(0, absence.leave)
    else:
        table.room.person(0).timeouts_in_a_row = 1
        table.time_out()
        assert turns.needs_search(table.room)
        table.change(absence.lose_connection, key_hash=table.key_hash(0))
    assert (table.room.over, table.players("level")[1:]) == (True, ["master", "master"])


def test_the_computers_search_on_for_someone_who_still_has_their_seat():
    table = Table(1, rules=Rules(seats=3)).start(THREE, "master").move("6s")
    table.change(absence.lose_connection, key_hash=table.key_hash(0))
    assert turns.needs_search(table.room)


def test_someone_who_goes_out_and_leaves_gets_the_ending_that_the_chosen_level_plays():
    table = Table(1, rules=Rules(seats=3)).start("6s | 7s 8c 9d | Js Jc Jd | | h | 0", "master")
    table.move("6s").room.current.game.play("7s/6s")
    while not table.room.current.game.state.out:
        table.room.current.game.play("done")
    assert turns.needs_search(table.act(0, absence.leave).room)


def test_a_rematch_keeps_the_seats_and_the_tally_and_waits_for_everyone():
    table = Table(fool_defends_first=True).start("6s | 7c 8c | | h | 0")
    assert table.refusal(0, rematch.ask) == "game_not_over"
    first = table.play_out().seen()["game"]
    table.act(1, rematch.ask, game=first["id"])
    assert (table.seen()["phase"], table.players("rematch")) == ("over", [False, True])
    second = table.act(0, rematch.ask).seen()
    assert (second["phase"], second["game"]["number"], second["ending"]) == ("playing", 2, None)
    assert second["game"]["id"] != first["id"]
    assert second["game"]["commitment"] != first["commitment"]
    assert second["events"][1] == {"type": "lead", "seat": 0, "reason": "chosen"}
    assert (table.players("fools"), table.players("name")) == ([0, 1], ["Anna", "Boris"])
    # A late repeat of the request is no vote for a third game.
    table.play_out().act(1, rematch.ask, game=first["id"])
    assert table.players("rematch") == [False, False]


def test_a_friend_who_does_not_answer_a_rematch_can_be_replaced():
    table = Table().start().play_out().act(0, rematch.ask)
    assert table.players("hand_over_at") == [None, 1060]
    table.now = 1060
    table.act(0, absence.hand_over, seat=1)
    assert (table.seen()["game"]["number"], table.players("level")) == (2, [None, "club"])


def test_when_the_only_friend_leaves_instead_of_answering_nothing_is_dealt_unasked():
    table = Table().start().play_out().act(0, rematch.ask).act(1, absence.leave)
    assert (table.seen()["phase"], table.players("rematch")) == ("over", [False, False])
    assert table.players("hand_over_at") == [None, None]
    assert table.act(0, rematch.ask).seen()["game"]["number"] == 2


def test_friends_who_have_agreed_on_a_rematch_get_it_when_a_third_leaves():
    table = Table(3, rules=Rules(seats=3)).start().play_out()
    table.act(0, rematch.ask).act(1, rematch.ask).act(2, absence.leave)
    assert table.seen()["game"]["number"] == 2


def test_a_game_that_club_played_throughout_is_not_held_against_the_seats_owner():
    table = Table().start("6s | 7c 8c | | h | 0").play_out().act(1, absence.leave)
    assert (table.players("fools"), table.players("took_part")) == ([0, 1], [True, True])
    table.act(0, rematch.ask).room.current.game = Game.from_position("6s | 7c 8c | | h | 0")
    assert table.players("took_part") == [None, None]
    last = table.play_out().seen(1)
    assert Game.from_record(last["ending"]["record"]).players == ("Anna", "Club")
    assert (last["view"]["outcome"]["fool"], table.players("fools")) == (1, [0, 1])
    assert (table.players("took_part"), last["games_played"]) == ([True, False], [1])


def test_a_rematch_that_its_only_asker_has_left_waits_for_nobody():
    table = Table().start().play_out().act(0, rematch.ask).act(0, absence.leave)
    assert (table.seen()["phase"], table.players("hand_over_at")) == ("over", [None, None])


def test_five_phrases_in_thirty_seconds_for_each_person():
    table = Table()
    for _ in range(5):
        table.act(0, phrases.say, phrase="hello")
        table.now += 1
    assert table.seen(1)["notices"] == [
        {"type": "phrase", "seat": 0, "player": 1, "name": "Anna", "phrase": "hello"}
    ]
    assert table.refusal(0, phrases.say, phrase="hello") == "too_many_phrases"
    table.act(1, phrases.say, phrase="hello").now = 1030
    assert table.act(0, phrases.say, phrase="oops").notices == [("phrase", 0)]
    assert table.refusal(0, phrases.say, phrase="oops") == "too_many_phrases"


def test_epaulettes_are_tallied_from_game_to_game_on_the_seat_that_took_them():
    table = Table(6, rules=Rules(seats=6, teams=True)).start()
    for _ in range(2):
        position = "| 7s | 6c 6s | 8d 9c | | 9h | | h | 2"
        table.room.current.game = Game.from_position(position, table.room.rules)
        table.move("6c+6s").move("take").move("done")
        assert "with 2 epaulettes" in table.seen()["ending"]["record"]
        for seat in range(6):
            table.act(seat, rematch.ask)
    assert table.players("epaulettes") == [0, 0, 0, 4, 0, 0]
