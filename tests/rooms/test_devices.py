"""Moving a seat to another device."""

import pytest

from durak import DurakError, Rules
from durak.play.room import absence, devices, keys, snapshot
from tests.rooms.table import Table, who


def holder(table, key):
    """The name of the key's person, or why it has none."""
    try:
        return keys.person_for(table.room, keys.hash_key(key), table.now).name
    except DurakError as error:
        return error.code


def code_for(table, name):
    return table.change(lambda room, now: devices.offer_code(room, who(room, name), now))


def use(table, code, attempt=None):
    try:
        return table.change(devices.use_code, code=code, attempt=attempt)
    except DurakError as error:
        return error.code


def claim(table, name, attempt=None):
    player = table.id_of(name)
    key, made = table.change(devices.claim, player=player, attempt=attempt)
    return key, {"player": player, "number": made.number}


def test_a_code_moves_the_seat_once_and_ends_the_old_key():
    table = Table().start()
    hand, code = table.seen(1)["view"]["hand"], code_for(table, "Boris")
    assert code not in snapshot.dump(table.room)
    key = use(table, f" {code[:4]} {code[4:8]}-{code[8:]}\n", "a" * 22)
    assert (holder(table, key), holder(table, table.keys[1])) == ("Boris", "seat_moved")
    assert table.seen("Boris")["view"]["hand"] == hand
    assert (use(table, code, "a" * 22), use(table, code, "b" * 22)) == (key, "bad_code")


def test_a_code_runs_out_and_a_newer_one_ends_it():
    table = Table()
    assert use(table, "") == "bad_code"
    first, second = code_for(table, "Boris"), code_for(table, "Boris")
    assert use(table, first) == "bad_code"
    table.now += devices.CODE_SECONDS
    assert (use(table, second), holder(table, table.keys[1])) == ("bad_code", "Boris")


def test_a_name_alone_gives_no_seat():
    table = Table().start().lose("Boris")
    key = table.sit("Boris")
    assert table.room.seat_of(table.room.with_key(keys.hash_key(key))) is None


def test_a_claim_gives_nothing_until_the_host_approves_it():
    table = Table(3, rules=Rules(seats=3)).start()
    with pytest.raises(DurakError, match="is connected"):
        claim(table, "Boris")
    key, made = claim(table.lose("Boris"), "Boris", "a" * 22)
    assert claim(table, "Boris", "a" * 22) == (key, made)
    assert (holder(table, key), holder(table, table.keys[1])) == ("claim_pending", "Boris")
    assert [len(table.seen(seat)["claims"]) for seat in (0, 2, None)] == [1, 0, 0]
    assert table.refusal(2, devices.answer_claim, approve=True, **made) == "host_only"
    table.act(0, devices.answer_claim, approve=True, **made)
    assert (holder(table, key), holder(table, table.keys[1])) == ("Boris", "seat_moved")
    assert table.players("connected") == [True] * 3


@pytest.mark.parametrize("how", ["refused", "ran out", "replaced", "the owner is back"])
def test_a_claim_that_has_ended_cannot_be_approved(how, monkeypatch):
    numbers = iter(["1111", "2222"])
    monkeypatch.setattr(devices, "_digits", lambda count: next(numbers))
    table = Table().start().lose("Boris")
    key, made = claim(table, "Boris")
    if how == "refused":
        table.act(0, devices.answer_claim, approve=False, **made)
    elif how == "ran out":
        table.now += devices.CLAIM_SECONDS
    elif how == "replaced":
        claim(table, "Boris")
    else:
        table.change(absence.regain_connection, key_hash=table.key_hash(1))
    assert table.refusal(0, devices.answer_claim, approve=True, **made) == "no_such_claim"
    assert (holder(table, key), holder(table, table.keys[1])) == ("bad_key", "Boris")


def test_a_lost_host_is_let_back_in_by_a_friend_but_not_by_someone_who_came_since():
    table = Table().start().lose("Anna")
    table.now += 1
    table.sit("Stranger")
    key, made = claim(table, "Anna")
    assert table.refusal("Stranger", devices.answer_claim, approve=True, **made) == "host_only"
    table.act("Boris", devices.answer_claim, approve=True, **made)
    assert (holder(table, key), table.seen()["host"]) == ("Anna", 0)
