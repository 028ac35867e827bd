"""Schemathesis sends what the OpenAPI description allows, and what it forbids.

For a long run: FUZZ_EXAMPLES=250 python3 run.py test tests/web/test_schema.py
"""

import os
import time

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from durak import Game
from tests.play.test_daily import MONDAYS_DEAL
from tests.support.api import ENGINE_PATIENCE, Api
from tests.support.games import scored_game

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
JSON = "application/json"
# It is a puzzle too: only the ace escapes.
POSITION = "6s Ac | 7s | | h | 0"
RECORD = Game.from_position(POSITION).to_record()
SITUATION = "Hand: 6s Ac; Trump: h; Deck: 0; Seat 1: 1 with 7s"
FRESH, MOVED = (scored_game(POSITION, moves)["token"] for moves in ("", "6s"))
# Made-up tokens and records never get past the first check, so these real bodies are mixed in.
REAL = {
    "/api/games": {"start": POSITION},
    "/api/moves": {"token": FRESH, "move": "Ac"},
    "/api/resign": {"token": FRESH},
    "/api/take-back": {"token": MOVED},
    "/api/daily": {"date": "2027-01-04"},
    "/api/daily/master": {"date": "2027-01-04", "record": Game.from_deal(MONDAYS_DEAL).to_record()},
    "/api/hint": {"token": FRESH},
    "/api/counter": {"token": MOVED},
    "/api/replay": {"record": RECORD},
    "/api/review": {"record": RECORD + "1. 6s"},
    "/api/review/retry": {"record": RECORD, "ply": 0, "move": "6s"},
    "/api/situations": {"text": SITUATION, "fields": None, "record": None},
    "/api/situations/moves": {"text": SITUATION, "moves": ["Ac"]},
    "/api/analysis": {"text": SITUATION},
    "/api/analysis/guess": {"text": SITUATION},
    "/api/review/moves": {"record": RECORD, "ply": 0},
    "/api/review/line": {"record": RECORD, "ply": 0, "moves": ["6s"]},
    "/api/lessons": {"lesson": "lead"},
    "/api/puzzles": {"difficulty": "easy"},
    "/api/puzzles/moves": {"record": RECORD, "move": "6s"},
}


@pytest.fixture
def operations(start_server):
    server = start_server(env={"DURAK_COSTLY_PER_MINUTE": "1000000"})
    with Api(server.url) as api:
        api.wait_for_engine()
    config = schemathesis.Config.from_dict({"base-url": server.url})
    schema = schemathesis.openapi.from_url(f"{server.url}openapi.json", config=config)
    operations = (found.ok() for found in schema.get_all_operations())
    # These need a live room and a key: tests/rooms/test_schema.py has them.
    return [each for each in operations if not each.path.startswith("/api/rooms")]


def send(case):
    checks = [not_a_server_error, response_schema_conformance]
    deadline = time.monotonic() + ENGINE_PATIENCE
    # Generated rules may need a kernel that is not compiled yet.
    while (response := case.call(timeout=60)).status_code == 503:
        assert response.json()["code"] == "engine_warming" and time.monotonic() < deadline
        time.sleep(0.2)
    case.validate_response(response, checks=checks)
    return response.status_code


def fuzz(operation, mode):
    statuses = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode), st.booleans())
    def one(case, with_real_fields):
        if with_real_fields and isinstance(case.body, dict):
            case.body = case.body | REAL[operation.path]
        statuses.add(send(case))

    one()
    return statuses


def test_each_route_succeeds_and_no_request_gets_a_fault_or_an_undescribed_reply(operations):
    assert {operation.path for operation in operations} >= set(REAL)
    for operation in operations:
        body = {"body": REAL[operation.path], "media_type": JSON} if operation.body else {}
        assert send(operation.Case(**body)) == 200, operation.label
        fuzz(operation, GenerationMode.POSITIVE)
        if operation.body:
            assert 422 in fuzz(operation, GenerationMode.NEGATIVE), operation.label
