"""Schemathesis sends what the OpenAPI description allows, and what it forbids.

For a long run: FUZZ_EXAMPLES=250 python3 run.py test tests/web/test_schema.py
"""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from durak import Game
from tests.support.api import Api
from tests.support.games import scored_game

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "10"))
POSITION = "7s 7c Ah | 8s 9c 7d | 6h | h | 0"
# Made-up tokens and records never get past the first check, so real ones are mixed in.
REAL = {
    "token": st.sampled_from([scored_game(POSITION, rules={"transfer": True})["token"]]),
    "record": st.sampled_from([Game.from_position(POSITION).to_record()]),
    "move": st.sampled_from(["7s", "7c+7s", "take"]),
}


@pytest.fixture
def operations(start_server):
    server = start_server(env={"DURAK_COSTLY_PER_MINUTE": "1000000"})
    with Api(server.url) as api:
        api.wait_for_engine()
    config = schemathesis.Config.from_dict({"base-url": server.url})
    schema = schemathesis.openapi.from_url(f"{server.url}openapi.json", config=config)
    return [found.ok() for found in schema.get_all_operations()]


def fuzz(cases):
    statuses = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(cases, st.none() | st.fixed_dictionaries(REAL))
    def send(case, real):
        if real and isinstance(case.body, dict):
            case.body |= {name: value for name, value in real.items() if name in case.body}
        checks = [not_a_server_error, response_schema_conformance]
        statuses.add(case.call_and_validate(checks=checks, timeout=60).status_code)

    send()
    return statuses


def test_no_request_gets_a_fault_or_an_undescribed_reply(operations):
    statuses = set()
    for operation in operations:
        for mode in GenerationMode if operation.body else [GenerationMode.POSITIVE]:
            statuses |= fuzz(operation.as_strategy(generation_mode=mode))
    assert {200, 410, 422} <= statuses
