import pytest

from durak import DurakError, Rules
from durak.play.room import absence, hosting, keys, snapshot, turns
from tests.rooms.table import Table

FOUR = Rules(seats=4)


def code_of(call, *arguments):
    with pytest.raises(DurakError) as raised:
        call(*arguments)
    return raised.value.code


def test_guests_take_the_first_empty_seats_and_computers_the_rest():
    table = Table(2, rules=FOUR)
    assert (table.players("name"), table.notices) == (["Anna", "Boris", None, None], [("sat", 1)])
    assert (table.seen()["phase"], table.seen()["view"]) == ("lobby", None)
    table.start(level="beginner")
    assert table.players("level") == [None, None, "beginner", "beginner"]
    assert table.room.to_move in (0, 1)


def test_a_full_lobby_says_so_unless_the_guest_will_wait_for_a_turn():
    table = Table(2)
    assert code_of(table.sit, "Vera") == "room_full"
    table.sit("Vera", wait=True)
    assert [person["name"] for person in table.seen()["waiting"]] == ["Vera"]
    assert table.act(1, absence.leave).players("name") == ["Anna", "Vera"]


def test_a_repeated_attempt_gets_its_seat_again_even_at_a_table_that_it_filled():
    table = Table(1)
    key = table.sit("Boris", "a" * 22)
    assert (table.sit("Boris", "a" * 22), table.room.update) == (key, 2)
    assert code_of(table.sit, "Boris", "b" * 22) == "room_full"
    assert Table(1).sit("Boris", "a" * 22) != key


def test_only_the_hashes_of_keys_are_kept():
    table = Table(2).start()
    assert len(set(table.keys)) == 2
    assert not any(key in snapshot.dump(table.room) for key in table.keys)
    assert code_of(keys.person_for, table.room, keys.hash_key(table.key_hash(0))) == "bad_key"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Анна \n К. ", "Анна К."),
        ("<b>Bo</b>", "<b>Bo</b>"),
        ("\x1b[31mRed\x00\u202e\ud800", "Red"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_one_line_of_text(typed, kept):
    table = Table(1)
    table.sit(typed)
    assert table.players("name")[1] == kept


@pytest.mark.parametrize("name", ["", "   ", "\u200d", "\u200b\x07", "\u3164", "\u2800\ufe0f"])
def test_a_name_must_show(name):
    assert code_of(Table(1).sit, name) == "bad_name"


def test_a_persian_name_keeps_its_joiner_at_the_table_and_in_the_record():
    table, name = Table(1), "علی\u200cرضا"
    table.sit(name)
    assert table.players("name")[1] == name
    assert name in table.start().play_out().seen()["ending"]["record"]


def test_the_host_moves_people_and_their_keys_and_the_hosts_role_follow():
    table = Table(2, rules=FOUR)
    anna, boris, *_ = table.players("id")
    table.act(0, hosting.move_player, player=boris, seat=2)
    assert (table.players("name"), table.notices) == (["Anna", None, "Boris", None], [("moved", 2)])
    table.act(0, hosting.move_player, player=boris, seat=0)
    assert (table.players("id"), table.seen(None)["host"]) == ([boris, None, anna, None], 2)
    assert keys.person_for(table.room, table.key_hash(1)) is table.room.person(0)
    # Sent twice, it does not swap them back.
    assert table.act(2, hosting.move_player, player=boris, seat=0).players("id")[0] == boris
    assert table.refusal(2, hosting.move_player, player=boris, seat=4) == "bad_seat"
    assert table.refusal(2, hosting.move_player, player=99, seat=1) == "no_such_player"


def test_a_removed_guest_is_told_so_and_a_repeat_spares_the_next_one():
    table = Table(2)
    anna, boris = table.players("id")
    table.act(0, hosting.remove_player, player=boris)
    assert code_of(keys.person_for, table.room, table.key_hash(1)) == "removed"
    table.sit("Vera")
    assert table.act(0, hosting.remove_player, player=boris).players("name") == ["Anna", "Vera"]
    assert table.refusal(0, hosting.remove_player, player=anna) == "own_seat"


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        (hosting.start, {"level": "club"}),
        (hosting.move_player, {"player": 2, "seat": 0}),
        (hosting.remove_player, {"player": 2}),
    ],
)
def test_only_the_host_and_not_during_a_game(action, arguments):
    table = Table(2)
    assert table.refusal(1, action, **arguments) == "host_only"
    assert table.start().refusal(0, action, **arguments) == "room_started"


def test_no_move_before_the_deal():
    assert Table(2).refusal(0, turns.move, move="7s", ply=0) == "not_started"


def test_a_host_who_leaves_is_followed_by_the_first_guest_who_is_connected():
    table = Table(3, rules=FOUR)
    table.change(absence.lose_connection, key_hash=table.key_hash(1))
    table.act(0, absence.leave)
    assert (table.seen(None)["host"], table.notices) == (2, [("left", 0), ("host", 2)])
    table.sit("Gleb")
    assert (table.seen(None)["host"], table.players("name")) == (2, ["Gleb", "Boris", "Vera", None])


def test_a_host_cannot_hold_the_lobby_by_keeping_busy():
    table = Table(2, rules=FOUR)
    assert table.players("hand_over_at") == [1300, None, None, None]
    table.now = 1299
    table.act(0, hosting.move_player, player=2, seat=2)
    assert table.refusal(2, absence.hand_over, seat=0) == "too_soon"
    table.now = 1300
    assert table.act(2, absence.hand_over, seat=0).seen()["host"] == 2
    # Nor can the two of them take it from each other at once.
    assert table.refusal(0, absence.hand_over, seat=2) == "too_soon"


def test_a_host_who_is_gone_is_waited_for_only_from_when_a_guest_comes():
    table = Table(1)
    table.change(absence.lose_connection, key_hash=table.key_hash(0))
    assert table.players("hand_over_at") == [None, None]
    table.now = 5000
    table.sit("Boris")
    assert table.players("hand_over_at") == [5060, None]
