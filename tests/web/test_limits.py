import pytest

from durak import DurakError
from durak.play.requests import MAX_NESTING
from durak.web.guard import MAX_BODY_BYTES
from durak.web.jobs import rate_limiter
from durak.web.jobs.rate_limiter import RateLimiter
from tests.support.api import Api

JSON = {"content-type": "application/json"}
COSTLY = {"start": "7s | 8s | | h | 0"}


def nested(depth):
    return b"[" * depth + b"]" * depth


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b" " * (MAX_BODY_BYTES + 1), 413, "too_large"),
        (iter([b" " * MAX_BODY_BYTES, b" "]), 413, "too_large"),
        (nested(MAX_NESTING + 1), 422, "too_deep"),
        (nested(100_000), 422, "too_deep"),
        (nested(MAX_NESTING), 422, "bad_request"),
        (b'{"token": "\\"[[[[[[[[[[[[", "move": "take"}', 410, "game_gone"),
        (b'{"token": "\\ud800", "move": "\\ud800"}', 422, "bad_request"),
        (b'{"token": "\\ud800", "move": "take"}', 410, "game_gone"),
        (b'{"token": "a", "move": "take", "\\ud800": 1}', 422, "bad_request"),
        (b'{"token": ', 422, "bad_request"),
        (b"\xff\xfe\xfd", 400, "bad_request"),
        (b"", 422, "bad_request"),
    ],
    ids=lambda value: repr(value)[:24].partition(" object")[0],
)
def test_a_bad_body_gets_a_code_and_a_sentence(api, body, status, code):
    response = api.post("api/moves", content=body, headers=JSON)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"].endswith(".")


@pytest.mark.parametrize("headers", [{}, {"content-type": "application/x-www-form-urlencoded"}])
def test_json_without_its_content_type_is_told_of_the_header(api, headers):
    response = api.post("api/games", content=b'{"level": "club"}', headers=headers)
    assert (response.status_code, response.json()["code"]) == (422, "bad_request")
    assert "Content-Type: application/json" in response.json()["message"]


def test_health_answers_head_too(api):
    assert api.head("healthz").status_code == 200


def test_wrong_routes_and_methods_get_codes_too(api):
    assert api.get("api/moves").json()["code"] == "method_not_allowed"
    assert api.get("api/nothing").json()["code"] == "not_found"


def test_tokens_stay_out_of_errors_and_logs(api, server):
    token = api.ask("games")["token"]
    assert token not in api.attempt("moves", token=token).text
    assert token not in api.attempt("moves", token=token, move=token).text
    api.get("healthz", params={"token": token})
    assert token not in server.log


def test_an_allowance_refills_evenly():
    now = 0
    limit = RateLimiter(per_minute=2, clock=lambda: now)
    limit.spend("a")
    limit.spend("a")
    with pytest.raises(DurakError) as refused:
        limit.spend("a")
    assert refused.value.details == {"seconds": 30}
    limit.spend("b")
    now = 30
    limit.spend("a")


def test_a_dear_request_is_charged_whole_or_not_at_all_and_is_never_out_of_reach():
    limit = RateLimiter(per_minute=3, clock=lambda: 0)
    limit.spend("a", 2)
    with pytest.raises(DurakError):
        limit.spend("a", 2)
    limit.spend("a")
    limit.spend("b", 4)


def test_an_ipv6_household_shares_an_allowance_and_mapped_ipv4_addresses_do_not():
    limit = RateLimiter(per_minute=1, clock=lambda: 0)
    for address in "::ffff:192.0.2.1", "::ffff:192.0.2.2", "2001:db8::1", "2001:db8:0:1::1":
        limit.spend(address)
    with pytest.raises(DurakError):
        limit.spend("2001:db8::2")


def test_only_so_many_clients_are_remembered(monkeypatch):
    monkeypatch.setattr(rate_limiter, "MAX_CLIENTS", 2)
    limit = RateLimiter(per_minute=1, clock=lambda: 0)
    for client in "abca":
        limit.spend(client)
    with pytest.raises(DurakError):
        limit.spend("c")


@pytest.mark.parametrize(("proxies", "other_client"), [("", 429), ("127.0.0.1", 200)])
def test_costly_requests_are_counted_by_an_address_that_only_a_proxy_may_give(
    start_server, proxies, other_client
):
    server = start_server(env={"DURAK_COSTLY_PER_MINUTE": "1", "DURAK_TRUSTED_PROXIES": proxies})
    with Api(server.url, headers={"x-forwarded-for": "192.0.2.1"}) as api:
        api.ask("games", **COSTLY)
        refused = api.attempt("games", **COSTLY)
        assert (refused.status_code, refused.json()["code"]) == (429, "too_many_requests")
        assert 0 < int(refused.headers["retry-after"]) <= 60
        assert api.play_out(api.ask("games"))[-1]["ending"], "Club games are not limited"
        api.headers["x-forwarded-for"] = "192.0.2.2"
        assert api.attempt("games", **COSTLY).status_code == other_client


@pytest.mark.parametrize(
    ("route", "field"),
    [("games", "start"), ("replay", "record"), ("replay", "file"), ("review", "record")],
)
def test_a_lone_surrogate_in_any_text_is_no_fault(api, route, field):
    assert api.attempt(route, **{field: "7s \ud800"}).status_code == 422


def test_a_lone_surrogate_in_a_records_name_is_left_out(api):
    record = 'Durak record 1\nPlayers: "a\ud800", "b"\nPosition: 7s | 8s | | h | 0'
    assert api.ask("replay", record=record)["players"] == ["a", "b"]
