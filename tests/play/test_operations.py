"""The one call that HTTP and the worker make: a name and a body in, a status and JSON out."""

import base64
import json
import subprocess
import sys

import pytest

from durak import DurakError, Game
from durak.play.operations import OPERATIONS, answer
from tests.support.api import check_described
from tests.support.games import LocalHost, finish

POSITION = "6s Ac | 7s | | h | 0"
RECORD = Game.from_position(POSITION).to_record()
SITUATION = "Hand: 6s Ac; Trump: h; Deck: 0; Seat 1: 1 with 7s"


def ask(name, body=b"", host=None):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    status, text, _ = finish(answer(host or LocalHost(), name, body))
    assert text.isascii()
    return status, json.loads(text)


@pytest.mark.parametrize("body", [b"", b"null", b"{}"])
def test_with_nothing_asked_for_a_game_is_against_club_by_the_standard_rules(body):
    status, reply = ask("games", body)
    assert (status, reply["game"]["level"], reply["game"]["scored"]) == (200, "club", True)
    assert (reply["view"]["rules"]["seats"], reply["view"]["rules"]["transfer"]) == (2, False)
    check_described("Reply", reply)


@pytest.mark.parametrize(
    ("name", "body", "message"),
    [
        ("moves", {"token": "t"}, "The field 'move' is missing."),
        ("resign", {"tokn": "t"}, "The field 'tokn' is unknown. The fields are token."),
        ("moves", {"token": 7, "move": "7s"}, "The field 'token' must be text."),
        ("games", [], "The request's body must be an object."),
        ("games", {"rules": None}, "The field 'rules' must be an object."),
        ("games", {"rules": {"seats": "3"}}, "The field 'rules.seats' must be a whole number."),
        ("games", {"rules": {"seats": True}}, "The field 'rules.seats' must be a whole number."),
        ("games", {"rules": {"seats": 2.5}}, "The field 'rules.seats' must be a whole number."),
        ("games", {"rules": {"teams": "no"}}, "The field 'rules.teams' must be true or false."),
        ("games", {"leader": True}, "The field 'leader' must be one of 0, 1, 2, 3, 4, 5."),
        ("games", {"leader": [0]}, "The field 'leader' must be one of 0, 1, 2, 3, 4, 5."),
        ("games", {"names": "ab"}, "The field 'names' must be a list."),
        ("games", {"names": ["a", "b" * 41]}, "'names[1]' must have a length of at most 40."),
        ("games", {"names": ["\ud800", "b"]}, "The field 'names[0]' is not valid Unicode."),
        ("games", {"ply": 3}, "The request's body is wrong: seat and ply need a start."),
        ("counter", {"token": "t", "ply": -1}, "The field 'ply' must be at least 0."),
        ("analysis", {"text": "t", "effort": 5}, "The field 'effort' must be at most 4."),
        ("situations/moves", {"text": "t", "moves": []}, "must have a length of at least 1."),
        ("situations", {"fields": {"hand": []}}, "The field 'fields.trump' is missing."),
        ("situations", {"text": "t", "record": "r"}, "give one of text, fields and record."),
        ("situations", {"text": "t", "seat": 1}, "ply and seat need a record."),
        ("puzzles", {"date": "2027-02-30"}, "The field 'date' must be a date, such as 2027-01-31."),
        ("puzzles", {"date": 20270101}, "The field 'date' must be a date, such as 2027-01-31."),
        ("puzzles", {}, "give either date or difficulty."),
        ("replay", {"file": "é"}, "The field 'file' must be text in base64."),
        ("replay", {}, "give either record or file."),
        ("review", b'{"record": "", "marks": [[NaN]]}', "'marks[0][0]' must be a finite number."),
        ("review", {"record": "", "marks": [[10**400]]}, "'marks[0][0]' must be a finite number."),
        ("games", b'{"level": club}', "is not JSON: Expecting value: line 1 column 11 (char 10)."),
        ("games", b'{"ply": ' + b"9" * 5000 + b"}", "is not JSON: a number is too long."),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_wrong_request_is_told_which_field_and_why(name, body, message):
    status, refusal = ask(name, body)
    assert (status, refusal["code"]) == (422, "bad_request")
    assert refusal["message"].endswith(message)


def test_a_whole_number_may_be_written_with_a_point():
    status, reply = ask("games", b'{"rules": {"seats": 3.0}, "leader": 2.0}')
    assert (status, reply["events"][1]["seat"], reply["view"]["rules"]["seats"]) == (200, 2, 3)
    assert type(reply["events"][1]["seat"]) is int


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_reads_as_editors_save_it_and_none_escapes_the_limit_on_nesting(encoding):
    body = json.dumps({"start": POSITION, "names": ["Я", "[" * 20]}, ensure_ascii=False)
    assert ask("games", body.encode(encoding))[0] == 200
    status, refusal = ask("games", ("[" * 100_000).encode(encoding))
    assert (status, refusal["code"], refusal["limit"]) == (422, "too_deep", 8)


def test_a_records_file_arrives_in_base64_even_in_lines():
    file = base64.encodebytes(RECORD.encode("utf-16")).decode()
    assert ask("replay", {"file": file})[1]["record"] == RECORD


def test_what_the_host_refuses_is_answered_and_a_fault_is_left_to_it():
    class Failing(LocalHost):
        async def search(self, job, rules, priority):
            raise self.error

    host, body = Failing(), json.dumps({"text": SITUATION}).encode()
    host.error = DurakError("engine_warming", "Soon.", {"seconds": 3})
    status, text, retry_after = finish(answer(host, "analysis", body))
    assert (status, json.loads(text)["code"], retry_after) == (503, "engine_warming", 3)
    host.error = ValueError("a fault")
    with pytest.raises(ValueError, match="a fault"):
        finish(answer(host, "analysis", body))


def test_a_deeper_analysis_costs_its_effort():
    host = LocalHost()
    status, ranking = ask("analysis", {"text": SITUATION, "effort": 3}, host)
    assert (status, host.cost) == (200, 3)
    check_described("Ranking", ranking)


def test_only_the_tables_names_are_operations():
    assert ask("engine") == (200, {"ready": True})
    assert "rooms" not in OPERATIONS
    assert ask("rooms")[0] == 404


def test_a_game_against_club_loads_neither_the_coach_nor_the_analysis_board():
    program = """
import contextlib, sys, types
from durak.play.operations import answer
with contextlib.suppress(StopIteration):
    answer(types.SimpleNamespace(seal=bytes.hex), "games", b"").send(None)
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "durak.play.games" in loaded
    assert not {"durak.coach", "durak.situations", "numpy", "asyncio"} & loaded
