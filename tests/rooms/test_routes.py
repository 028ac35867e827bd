"""The routes as docs/rooms.md gives them, on a real server."""

import asyncio
import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
import segno

from durak.cli.serve import _run
from durak.play.room.messages import NoticeType, Phrase
from durak.web import network, processes
from durak.web.app import _api, describe_api
from durak.web.rooms import invitations
from durak.web.rooms.services import RoomServices
from durak.web.services import Services
from durak.web.settings import Settings, SetupError
from tests.support.api import Api
from tests.support.rooms import Seat, mover, play_out, refused, until

pytestmark = pytest.mark.slow

MANUAL = (Path(__file__).parents[2] / "docs" / "rooms.md").read_text(encoding="utf-8")


@pytest.fixture
def anna(api):
    return Seat.host(api)


def test_two_friends_play_a_game_and_a_rematch(api):
    opened = api.ask("rooms", name="Anna")
    assert re.fullmatch("[a-z2-7]{26}", opened["room"]) and opened["seat"] == 0
    anna, link = Seat(api, opened["room"], opened["key"]), Seat(api, opened["room"])
    with anna.stream() as updates:
        assert next(updates)["view"] is None
        boris = anna.invite()
        assert [player["name"] for player in next(updates)["players"]] == ["Anna", "Boris"]
        assert anna.ask("start", level="club") == anna.look()
        assert next(updates)["events"][0]["hand"] == anna.look()["view"]["hand"]
        play_out(anna, boris)
        last = until(updates, lambda update: update["ending"])[-1]
    assert last["ending"] == boris.look()["ending"]
    assert (link.look()["view"], link.look()["ending"], link.look()["seat"]) == (None,) * 3
    anna.ask("rematch")
    assert boris.ask("rematch")["game"]["number"] == 2
    assert anna.look("games/1")["ending"] == last["ending"]
    assert refused(anna.get("games/2")) == (404, "no_such_game")
    assert refused(link.get("games/1")) == (401, "key_needed")


def test_a_move_sent_again_succeeds_and_any_other_at_that_ply_is_a_conflict(anna):
    boris = anna.invite()
    assert anna.refusal("moves", move="7s", ply=0) == (409, "not_started")
    anna.ask("start")
    leader = mover(anna, boris)
    one, another, *_ = leader.look()["view"]["legal_moves"]
    assert (boris if leader is anna else anna).refusal("moves", move=one, ply=0)[0] == 409
    assert leader.refusal("moves", move="take", ply=0)[0] == 422
    assert leader.ask("moves", move=one, ply=0) == leader.ask("moves", move=one, ply=0)
    assert leader.refusal("moves", move=another, ply=0) == (409, "stale_move")


def test_a_key_counts_only_in_the_header_and_in_its_own_room(api, anna):
    stranger = Seat(api, anna.room, Seat.host(api).key)
    for route in "", "events":
        assert refused(stranger.get(route)) == (403, "bad_key")
    assert stranger.refusal("start") == (403, "bad_key")
    assert refused(api.get(f"api/rooms/{anna.room}/events?key={anna.key}")) == (401, "key_needed")
    assert anna.invite().refusal("start") == (403, "host_only")
    assert anna.get().headers["cache-control"] == "no-store"
    for name in "a" * 26, "%00", "x" * 500:
        assert refused(Seat(api, name).get()) == (404, "no_such_room")


def test_a_removed_guests_stream_ends_by_saying_why(anna):
    boris = anna.invite()
    with boris.stream() as updates:
        anna.ask("remove-player", player=next(updates)["players"][1]["id"])
        removal, refusal = updates
    assert (removal["seat"], removal["notices"][0]["type"]) == (None, "removed")
    assert refusal["code"] == "removed"
    assert refused(boris.get()) == (403, "removed")


def test_a_stream_ends_when_asked_to_and_a_name_cannot_break_it(anna):
    name = 'Ё"\\u2028 data: {} <b>'
    anna.invite(name.replace(" data", "\n\ndata"))
    with anna.stream(after=1, seconds=1) as updates:
        assert [update["players"][1]["name"] for update in updates] == [name]


@pytest.mark.parametrize(
    "body", [{}, {"name": "x" * 41}, {"name": 7}, *({"name": "A", "clock": c} for c in (0, 601))]
)
def test_a_bad_field_is_refused(api, body):
    assert api.refusal("rooms", **body) == (422, "bad_request")


def test_only_set_phrases_and_only_so_many(anna):
    assert anna.refusal("phrases", phrase="anything I like") == (422, "bad_request")
    *allowed, last = (anna.post("phrases", phrase="hello") for _ in range(6))
    assert {response.status_code for response in allowed} == {200}
    assert refused(last) == (429, "too_many_phrases")
    assert 1 <= int(last.headers["retry-after"]) <= 30


def test_each_client_has_its_own_limits_on_rooms_and_streams(start_server):
    limits = {"DURAK_ROOMS_PER_CLIENT": "1", "DURAK_STREAMS_PER_CLIENT": "1"}
    server = start_server(env=limits | {"DURAK_TRUSTED_PROXIES": "127.0.0.1"})
    with Api(server.url) as api, Api(server.url, headers={"X-Forwarded-For": "::5"}) as away:
        anna = Seat.host(api)
        assert api.refusal("rooms", name="Anna") == (429, "too_many_rooms")
        Seat.host(away)
        with anna.stream() as _, anna.through(away).stream() as _:
            assert refused(anna.get("events")) == (429, "too_many_streams")


def test_the_clock_makes_a_move_at_the_time_that_the_room_gave(api):
    anna = Seat.host(api, clock=1)
    with anna.stream() as updates:
        deadline = anna.ask("start")["game"]["deadline"]
        until(updates, lambda update: [n["type"] for n in update["notices"]] == ["timeout"])
    # Reading the clock between beats is an estimate, good to a moment.
    assert float(anna.get().headers["durak-time"]) >= deadline - 0.5


def test_a_friend_plays_expert_from_the_search_pool(api, engine_ready):
    anna = Seat.host(api)
    with anna.stream() as updates:
        anna.ask("start", level="expert")
        for _ in range(4):
            view = until(updates, lambda u: u["view"] and u["view"]["legal_moves"])[-1]["view"]
            anna.ask("moves", move=view["legal_moves"][0], ply=len(view["history"]))
    assert 1 in view["movers"]


def test_a_server_on_loopback_says_that_nobody_else_can_come(anna):
    link = f"{anna.api.base_url}#room/{anna.room}"
    invitation = anna.ask("invitation", link=link)
    assert (invitation["link"], invitation["reach"]) == (link, "this_machine")
    assert anna.refusal("invitation", link="javascript:alert(1)") == (422, "bad_request")
    assert anna.refusal("invitation", link="http://[") == (422, "bad_link")


@pytest.mark.parametrize(
    ("link", "port", "address", "reach", "shared"),
    [
        ("http://127.0.0.1:8036/#r", 8036, "10.0.0.7", "network", "http://10.0.0.7:8036/#r"),
        ("https://localhost/durak/?a#r", 81, "10.0.0.7", "network", "http://10.0.0.7:81/?a#r"),
        ("http://[::1]:8036/#r", 8036, None, "this_machine", None),
        ("http://0.0.0.0:8036/#r", None, "10.0.0.7", "this_machine", None),
        ("http://10.0.0.7:8036/#r", 8036, "10.0.0.7", "as_given", None),
        ("https://localhost.example.org/durak/#r", 8036, "10.0.0.7", "as_given", None),
    ],
)
def test_the_link_is_one_that_friends_can_open(monkeypatch, link, port, address, reach, shared):
    monkeypatch.setattr(network, "lan_address", lambda: address)
    invitation = invitations.invite(None, port, link)
    assert (invitation["reach"], invitation["link"]) == (reach, shared or link)
    matrix = [bytearray(map(int, row)) for row in invitation["qr"]]
    assert matrix == list(segno.make_qr(shared or link).matrix)


@pytest.mark.parametrize(
    "seen_at", ["127.0.0.1:8036", "10.0.0.7:8036/other", "durak.test/index.html"]
)
def test_a_public_address_takes_the_place_of_any_other(seen_at):
    invitation = invitations.invite(
        "https://durak.test/d/", 8036, f"http://{seen_at}?room=r#code=1"
    )
    assert invitation["link"] == "https://durak.test/d/?room=r#code=1"
    assert invitation["reach"] == "as_given"


def test_a_stream_that_is_asked_for_once_ends_with_its_first_news(anna):
    with anna.stream(after=anna.look()["update"], once=True) as updates:
        anna.ask("phrases", phrase="hello")
        assert [update["notices"][0]["type"] for update in updates] == ["phrase"]


@pytest.mark.parametrize(
    ("listens_on", "asker", "reach"),
    [
        ("0.0.0.0", "127.0.0.1", "network"),
        ("0.0.0.0", "10.0.0.8", "this_machine"),
        ("127.0.0.1", "127.0.0.1", "this_machine"),
    ],
)
def test_under_lan_the_address_is_told_to_this_machine_alone(
    monkeypatch, tmp_path, listens_on, asker, reach
):
    async def ask():
        app, settings = _api(None), Settings.from_environment()
        transport = httpx.ASGITransport(app, client=(asker, 1))
        async with (
            contextlib.aclosing(Services(settings)) as app.state.services,
            RoomServices(settings, app.state.services).running() as app.state.rooms,
            httpx.AsyncClient(transport=transport, base_url="http://durak") as client,
        ):
            opened = (await client.post("api/rooms", json={"name": "Anna"})).json()
            anna = Seat(client, opened["room"], opened["key"])
            replies.append((await anna.post("invitation", link="http://127.0.0.1:8036/#r")).json())

    replies = []
    monkeypatch.setattr(os, "environ", {"DURAK_DATA_DIR": str(tmp_path), "DURAK_WARM_UP": "0"})
    monkeypatch.setattr(network, "lan_address", lambda: "10.0.0.7")
    monkeypatch.setattr(processes, "run", lambda *_: asyncio.run(ask()))
    _run(SimpleNamespace(getsockname=lambda: (listens_on, 8036)), workers=1, bot=None)
    assert [reply["reach"] for reply in replies] == [reach]


@pytest.mark.parametrize("url", ["mysql://me:hunter2@here/durak", "rooms.db"])
def test_a_database_of_another_kind_is_refused_at_the_start(monkeypatch, url):
    monkeypatch.setenv("DURAK_SECRET_KEY", "key")
    monkeypatch.setenv("DURAK_DATABASE_URL", url)
    with pytest.raises(SetupError, match="must begin with postgresql") as raised:
        Settings.from_environment()
    assert url not in str(raised.value)


def test_the_manual_names_every_route_field_notice_and_phrase():
    api = describe_api()
    paths = [path.removeprefix("/api/rooms") for path in api["paths"] if "/rooms/" in path]
    assert len(paths) > 10 and [path for path in paths if f" {path}`" not in MANUAL] == []
    models = "RoomUpdate", "RoomGame", "Seated", "Notice", "Invitation", "NewRoom", "NewSeat"
    models += "NextGame", "Member", "OpenClaim", "Standing", "PastGame", "RoomSetup", "ClaimAnswer"
    fields = [
        name for model in models for name in api["components"]["schemas"][model]["properties"]
    ]
    words = *fields, *NoticeType.__args__, *Phrase.__args__
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_the_server_starts_without_loading_a_database():
    program = (
        "import sys; from durak.web.app import *; create_app(Settings(keys=('key',)));"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "durak.web.rooms.routes" in loaded
    assert not {"sqlalchemy", "alembic", "segno"} & set(loaded)
