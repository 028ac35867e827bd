"""Latecomers, taking turns, the host's say between games, and giving up."""

import random

import pytest

from durak import LADDER, DurakError, Game, Rules
from durak.play.room import absence, hosting, lobby, rematch, turns
from tests.rooms.table import NAMES, Table

THREE, FOUR = Rules(seats=3), Rules(seats=4)


def test_a_latecomer_watches_and_is_dealt_into_a_computers_seat():
    table = Table(2, rules=FOUR).start()
    table.sit("Vera")
    seen = table.seen("Vera")
    assert (seen["seat"], seen["view"]["hand"], seen["view"]["legal_moves"]) == (None, [], [])
    assert table.refusal("Vera", turns.move, move="take", ply=0) == "not_seated"
    assert table.refusal("Vera", turns.give_up) == "not_seated"
    assert table.play_out().coming() == ["Anna", "Boris", "Vera", None]
    assert len(table.again().seen("Vera")["view"]["hand"]) >= 5
    # Nobody waited for her to ask, so her request may come after the deal.
    assert table.act("Vera", rematch.ask).players("rematch") == [False] * 4


def test_a_seat_that_was_left_goes_first_and_its_owner_comes_back_to_the_queue():
    table = Table(2, rules=THREE).start().end("Anna").act("Boris", absence.leave)
    table.sit("Vera")
    assert table.again().players("name") == ["Anna", "Vera", None]
    table.act("Boris", absence.come_back).end("Anna")
    assert table.again().players("name") == ["Anna", "Vera", "Boris"]


def test_a_latecomer_who_has_lost_connection_is_dealt_in_only_if_they_asked():
    table = Table(2).start()
    table.sit("Vera")
    assert table.lose("Vera").end("Anna").coming() == ["Anna", "Boris"]
    table.again().act("Vera", rematch.ask)
    assert table.end("Anna").again().players("name") == ["Vera", "Boris"]


def test_the_fool_gives_way_first_and_their_tally_follows_them():
    table = Table(4, rules=THREE).start().end("Boris")
    assert table.again().players("name") == ["Anna", "Gleb", "Vera"]
    assert table.players("fools") == [0, 0, 0]
    assert table.end("Anna").again().players("name") == ["Boris", "Gleb", "Vera"]
    assert table.players("fools") == [1, 0, 0]
    assert (table.seen()["host"], table.seen()["host_id"]) == (None, table.id_of("Anna"))


@pytest.mark.parametrize(("people", "seats"), [(3, 2), (12, 2), (8, 6), (12, 6), (12, 4)])
def test_everyone_gets_a_turn_and_no_fool_stays_while_somebody_waits(people, seats):
    table, rng = Table(people, rules=Rules(seats=seats)).start(), random.Random(1)
    waited = dict.fromkeys(NAMES[:people], 0)
    for _ in range(25):
        fool = rng.choice(table.players("name"))
        playing = table.end(fool).again().players("name")
        assert fool not in playing and len({*playing} - {None}) == seats
        waited = {name: 0 if name in playing else games + 1 for name, games in waited.items()}
        assert max(waited.values()) <= -(-(people - seats) // (seats - 1))


def test_twelve_fill_a_table_until_one_who_never_played_has_long_gone():
    table = Table(12).start().lose("Masha")
    with pytest.raises(DurakError, match="12 people"):
        table.sit("Nina")
    table.now += lobby.SECONDS_TO_FORGET + 1
    table.sit("Nina")
    assert [person["name"] for person in table.seen()["waiting"]] == [*NAMES[2:11], "Nina"]


def test_a_newcomer_gets_a_game_at_a_table_whose_players_have_all_gone():
    table = Table(2).start().end("Anna").lose("Anna").lose("Boris")
    table.sit("Vera")
    table.act("Vera", rematch.ask).now += 10
    for seat in 0, 1:
        table.act("Vera", absence.hand_over, seat=seat)
    assert (table.room.playing, table.players("name")) == (True, ["Vera", "Boris"])


def test_the_host_reseats_people_between_games_and_the_last_game_stays_as_it_was():
    table = Table(4, rules=THREE).start().end("Boris")
    assert table.coming() == ["Anna", "Gleb", "Vera"]
    table.act(0, hosting.move_player, player=table.id_of("Boris"), seat=2)
    table.act(0, hosting.move_player, player=table.id_of("Anna"), seat=1)
    assert (table.coming(), table.players("name")) == (["Gleb", "Anna", "Boris"], [*NAMES[:3]])
    table.act(0, hosting.move_player, player=table.id_of("Gleb"), seat=None)
    assert table.again().players("name") == ["Vera", "Anna", "Boris"]
    assert "Gleb" in table.end("Vera").coming()


def test_the_host_cannot_bench_everyone():
    table = Table(1).start().end("Anna")
    assert table.refusal(0, hosting.move_player, player=1, seat=None) == "last_player"


@pytest.mark.parametrize("level", LADDER)
def test_the_host_changes_the_rules_the_clock_and_the_computers(level):
    table = Table(2, fool_defends_first=True).start()
    setup = {"rules": Rules(seats=4, transfer=True), "clock": 15, "level": level}
    assert table.refusal(0, hosting.set_up, **setup) == "room_started"
    assert table.end("Boris").refusal(1, hosting.set_up, **setup) == "host_only"
    table.act(0, hosting.set_up, fool_defends_first=True, **setup)
    assert (table.seen()["rules"], table.seen()["next"]["rules"]) == (Rules(), setup["rules"])
    seen = table.act(0, hosting.move_player, player=2, seat=3).again().seen(0)
    assert (seen["rules"], seen["clock"], seen["next"]) == (setup["rules"], 15, None)
    assert table.players("level") == [None, level, level, None]
    assert seen["events"][1] == {"type": "lead", "seat": 2, "reason": "chosen"}


def test_a_smaller_table_loses_its_computers_then_its_fool_and_a_larger_lobby_seats_the_queue():
    table = Table(3, rules=Rules(seats=5)).start().end("Anna")
    assert table.act(0, hosting.set_up, rules=THREE).coming() == [*NAMES[:3]]
    assert table.act(0, hosting.set_up, rules=Rules()).coming() == ["Boris", "Vera"]
    assert Table(4).act(0, hosting.set_up, rules=FOUR).players("name") == [*NAMES[:4]]


def test_a_guest_removed_between_games_stays_in_the_ending_and_is_not_waited_for():
    table = Table(3, rules=THREE).start().end("Vera").act(0, rematch.ask)
    table.act(0, hosting.remove_player, player=table.id_of("Vera"))
    assert (table.players("removed"), table.players("name")[2]) == ([False, False, True], "Vera")
    assert table.act(1, rematch.ask).players("name") == ["Anna", "Boris", None]


def test_only_someone_who_was_there_before_the_host_went_can_take_over():
    table = Table(2).start().end("Anna")
    assert table.refusal(1, hosting.take_over) == "host_only"
    table.lose("Anna").now += 59
    table.sit("Stranger")
    assert table.refusal(1, hosting.take_over) == "too_soon"
    table.now += 1
    assert table.refusal("Stranger", hosting.take_over) == "host_only"
    assert table.act(1, hosting.take_over).seen()["host"] == 1


def test_giving_up_head_to_head_ends_the_game_and_counts():
    table = Table(2).start()
    first = table.seen()["game"]["id"]
    table.act(1, turns.give_up).act(1, turns.give_up)
    outcome = Game.from_record(table.seen()["ending"]["record"]).outcome
    assert (outcome, table.players("fools")) == ((1, "resignation"), [0, 1])
    assert table.refusal(0, turns.give_up) == "game_over"
    assert table.again().act(1, turns.give_up, game=first).room.playing


def test_at_a_larger_table_club_holds_the_cards_until_the_next_deal():
    table = Table(3, rules=THREE).start().act(1, turns.give_up)
    table.act(1, absence.leave).act(1, absence.come_back)
    assert (table.room.playing, table.players("level")) == (True, [None, "club", None])
    assert table.play_out().seen()["view"]["outcome"]["reason"] != "resignation"
    assert table.players("took_part") == [True] * 3
    assert table.act(0, rematch.ask).act(2, rematch.ask).room.over
    assert table.act(1, rematch.ask).players("level") == [None] * 3


def test_a_record_tells_a_person_from_the_computer_whose_name_they_took():
    table = Table(0)
    table.sit("club")
    record = table.start().play_out().seen()["ending"]["record"]
    assert Game.from_record(record).players == ("club", "Club (computer)")
