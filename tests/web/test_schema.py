"""Schemathesis sends what the OpenAPI description allows, and what it forbids.

For a long run: FUZZ_EXAMPLES=1000 python3 run.py test tests/web/test_schema.py
"""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from durak import Game
from tests.support.games import scored_game

POSITION = "7s 7c Ah | 8s 9c 7d | 6h | h | 0"
# Made-up tokens and records never get past the first check, so real ones are mixed in.
REAL = {
    "token": [scored_game(POSITION, rules={"transfer": True})["token"]],
    "record": [Game.from_position(POSITION).to_record()],
    "move": ["7s", "7c+7s", "take"],
}


@pytest.fixture(scope="module")
def described(api, server, engine_ready):
    config = schemathesis.Config.from_dict({"base-url": server.url, "seed": 1})
    return schemathesis.openapi.from_dict(api.get("openapi.json").json(), config=config)


schema = schemathesis.pytest.from_fixture("described")


@schema.parametrize()
@schema.given(data=st.data())
@settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "15")), suppress_health_check=list(HealthCheck)
)
def test_no_request_gets_a_server_error_or_an_undescribed_reply(case, data):
    if isinstance(case.body, dict) and data.draw(st.booleans()):
        case.body |= {k: data.draw(st.sampled_from(v)) for k, v in REAL.items() if k in case.body}
    case.call_and_validate(checks=[not_a_server_error, response_schema_conformance])
