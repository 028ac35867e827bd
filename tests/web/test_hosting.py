"""Whole server processes: started together, killed, restarted and put behind a proxy."""

import json
import os
import socket
import subprocess
import sys

import pytest

from tests.support.api import Api
from tests.support.caddy import balancer, kill_behind
from tests.support.server import KEY, PATIENCE


def test_a_game_passes_between_servers_behind_a_proxy_and_outlives_one(start_server, tmp_path):
    first, second = start_server(), start_server()
    with balancer(tmp_path, first, second) as url, Api(url) as api:
        answered_by = []
        api.event_hooks["response"].append(lambda r: answered_by.append(r.headers["x-upstream"]))
        reply = api.move(api.move(api.ask("games")))
        assert set(answered_by) == {f"127.0.0.1:{server.port}" for server in (first, second)}

        kill_behind(api, first)
        assert api.play_out(reply)[-1]["view"]["outcome"]
        assert answered_by[-1].endswith(f":{second.port}")
        assert api.get("docs").status_code == api.get("").status_code == 200


def test_workers_share_the_key_that_they_make_and_a_restart_finds_it(start_server):
    server = start_server(key=None, args=["--workers", "2"])
    with Api(server.url, headers={"connection": "close"}) as api:
        replies = api.play_out(api.ask("games"))
        server.stop()
        assert server.process.returncode == 0
        start_server(key=None, port=server.port)
        assert api.move(replies[1])["view"] == replies[2]["view"]


def test_rotating_the_key_keeps_games_until_the_old_one_is_dropped(api, start_server):
    before = api.ask("games")
    with Api(start_server(key=f"the new key, {KEY}").url) as rotating:
        during = rotating.move(before)
    with Api(start_server(key="the new key").url) as rotated:
        assert rotated.move(during)["game"]["id"] == before["game"]["id"]
        assert rotated.refusal("resign", token=before["token"]) == (410, "game_gone")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_sigterm_lets_a_request_under_way_finish(start_server):
    server = start_server()
    with socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE) as client:
        client.sendall(
            b"POST /api/games HTTP/1.1\r\nHost: durak\r\nExpect: 100-continue\r\n"
            b"Content-Type: application/json\r\nContent-Length: 2\r\n\r\n"
        )
        assert client.recv(100).startswith(b"HTTP/1.1 100")
        server.process.terminate()
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        client.sendall(b"{}")
        head, body = client.makefile("rb").read().split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.1 200")
    assert json.loads(body)["view"]["legal_moves"]
    server.process.wait(PATIENCE)


def test_the_web_process_never_loads_the_kernel():
    check = "import sys, durak.cli, durak.web.app; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
