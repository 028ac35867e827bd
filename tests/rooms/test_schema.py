"""Each route succeeds as it is described, and no generated request gets a fault.

For a long run: FUZZ_EXAMPLES=250 python3 run.py test tests/rooms/test_schema.py
"""

import functools
import os

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.support.api import Api, check_described
from tests.support.rooms import Seat, mover, play_out, until

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "4"))
CHECKS = [not_a_server_error, response_schema_conformance]
STREAM = "/api/rooms/{room}/events"


def in_lobby(api, **body):
    host = Seat.host(api, rules={"seats": 3})
    host.invite()
    return host, body


def in_game(api, **body):
    host = Seat.host(api)
    view = host.ask("start")["view"]
    return host, body or {"move": view["legal_moves"][0], "ply": len(view["history"])}


def in_round(api):
    """The last to be asked after a Take."""
    host = Seat.host(api, rules={"seats": 3})
    seats = host, host.invite(), host.invite("Vera")
    host.ask("start")
    leader = mover(*seats)
    defender = seats[leader.move()["view"]["defender"]]
    defender.ask("moves", move="take", ply=1)
    [last] = set(seats) - {leader, defender}
    return last, {"round": 2, "done": True}


def after_game(api):
    host, _ = in_game(api)
    play_out(host)
    return host, {}


def with_code(api):
    host, _ = in_game(api)
    return host, {"code": host.ask("code")["code"]}


def with_lost_guest(api, lost):
    """The guest has had no stream for long enough to count as gone."""
    host = lost.pop()
    with host.stream() as updates:
        until(updates, lambda update: not update["players"][1]["connected"])
    return host, {"player": 2}


def with_claim(api, lost):
    host, body = with_lost_guest(api, lost)
    return host, body | {"number": host.ask("claims", **body)["number"], "approve": True}


# By the route's last word: a seat, and a body with which that seat succeeds.
REAL = {
    "rooms": functools.partial(in_lobby, name="Anna"),
    "{room}": in_game,
    "seats": functools.partial(in_lobby, name="Vera"),
    "invitation": functools.partial(in_lobby, link="https://durak.example.org/#room"),
    "move-player": functools.partial(in_lobby, player=2, seat=2),
    "remove-player": functools.partial(in_lobby, player=2),
    "start": functools.partial(in_lobby, level="club"),
    "setup": functools.partial(in_lobby, clock=30),
    "take-over": in_lobby,
    "close": in_lobby,
    "face": functools.partial(in_lobby, face="pilot"),
    "code": in_game,
    "use-code": with_code,
    "standings": after_game,
    "give-up": lambda api: (in_game(api)[0], {}),
    "moves": in_game,
    "answers": in_round,
    "phrases": functools.partial(in_game, phrase="hello"),
    "hand-over": functools.partial(in_game, seat=1),
    "leave": in_game,
    "return": in_game,
    "rematch": after_game,
    "games": after_game,
    "{number}": after_game,
    "events": in_game,
}


def send(case, seat):
    if seat and "{room}" in case.path:
        case.path_parameters = {**case.path_parameters, "room": seat.room}
    if case.path == STREAM:
        # Or it would never end.
        case.query = {"seconds": 1 if case.query.get("seconds") is None else 0}
    response = case.call(headers=seat.headers if seat else {}, timeout=60)
    is_stream = case.path == STREAM and response.status_code == 200
    case.validate_response(response, checks=[not_a_server_error] if is_stream else CHECKS)
    return response.status_code


def fuzz(operation, mode, seat, body):
    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode), st.booleans(), st.booleans())
    def one(case, with_real_seat, with_real_fields):
        if with_real_fields and isinstance(case.body, dict):
            case.body = case.body | body
        send(case, seat if with_real_seat and case.path != STREAM else None)

    one()


def test_each_route_succeeds_and_no_request_gets_a_fault_or_an_undescribed_reply(start_server):
    server = start_server(env={"DURAK_ROOMS_PER_CLIENT": "100000"})
    config = schemathesis.Config.from_dict({"base-url": server.url})
    schema = schemathesis.openapi.from_url(f"{server.url}openapi.json", config=config)
    every = (found.ok() for found in schema.get_all_operations())
    operations = {o.path.rpartition("/")[2]: o for o in every if o.path.startswith("/api/rooms")}
    with Api(server.url) as api:
        # These come last, so that the wait for their guests to be missed is over by then.
        lost = [in_lobby(api)[0] for _ in range(2)]
        real = REAL | {
            "claims": functools.partial(with_lost_guest, lost=lost),
            "answer-claim": functools.partial(with_claim, lost=lost),
        }
        assert set(operations) == set(real)
        for word, prepare in real.items():
            operation, (seat, body) = operations[word], prepare(api)
            parts = {"body": body, "media_type": "application/json"} if operation.body else {}
            case = operation.Case(path_parameters={"number": 1}, **parts)
            assert send(case, seat) == 200, operation.label
            fuzz(operation, GenerationMode.POSITIVE, seat, body)
            if operation.body:
                case.body = body | {"misspelt": 1}
                assert send(case, seat) == 422, operation.label
                fuzz(operation, GenerationMode.NEGATIVE, seat, body)


def test_a_streams_updates_are_as_described(api):
    host, _ = after_game(api)
    host.ask("phrases", phrase="good_game")
    late = host.invite()
    check_described("RoomState", late.look())
    with host.stream(after=0, seconds=1) as stream:
        updates = list(stream)
    assert len(updates) == host.look()["update"]
    check_described("RoomUpdate", *updates)
