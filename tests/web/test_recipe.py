"""The recipe of docs/hosting.md, run with real Caddy, pip and servers. See support/machine.py."""

import contextlib
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.support.api import Api
from tests.support.machine import Machine
from tests.support.rooms import Seat, mover, read_events

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="The recipe is for Linux."),
]


def https(machine):
    return Api(machine.url, verify=machine.trusting())


def check_installed(machine):
    asked = "curl", "--silent", "--noproxy", "*", "--cacert", machine.authority, "--head"
    head = subprocess.check_output([*asked, "--retry", "9", "--retry-all-errors", machine.url])
    assert head.startswith(b"HTTP/2 200")
    plain = httpx.get(f"http://localhost:{machine.http}/?room=a", trust_env=False)
    assert plain.headers["location"].startswith("https://localhost")
    sockets = psutil.Process(machine.caddy.pid).net_connections()
    assert {end.ip for each in sockets for end in (each.laddr, each.raddr) if end} == {"127.0.0.1"}
    with https(machine) as api:
        assert 'id="site"' in api.get("").text
        assert api.post("api/games", json={}).headers["content-encoding"] == "gzip"


@contextlib.contextmanager
def players(machine):
    """People who play on meanwhile, and fail at any request that fails. Yields the builds seen."""
    done, builds = threading.Event(), []

    def insist(response):
        assert response.status_code == 200, (response.request, response.read())
        builds.append(response.headers["durak-build"])

    def alone(api):
        reply = None
        while not done.wait(0.1):
            over = not reply or reply["ending"]
            reply = api.ask("games", level="expert") if over else api.move(reply)

    def follow(api, seat, numbers):
        while not done.is_set():
            headers = seat.headers | {"Last-Event-ID": str(len(numbers))}
            with api.stream("GET", f"api/rooms/{seat.room}/events?seconds=2", headers=headers) as r:
                numbers += (update["update"] for update in read_events(r.iter_lines()))

    def together(api):
        anna, numbers = Seat.host(api), []
        boris = anna.invite()
        following = threads.submit(follow, api, anna, numbers)
        room = anna.ask("start")
        while not done.wait(0.1):
            if room["phase"] == "over":
                anna.ask("rematch")
                room = boris.ask("rematch")
            room = mover(anna, boris).move()
        following.result()
        assert numbers == list(range(1, len(numbers) + 1)) and len(numbers) >= room["update"] - 1

    with https(machine) as api, ThreadPoolExecutor() as threads:
        api.event_hooks["response"].append(insist)
        playing = [threads.submit(play, api) for play in (alone, together)]
        try:
            yield builds
        finally:
            done.set()
        for each in playing:
            each.result()


def check_no_log_names_a_room(machine):
    with https(machine) as api:
        room = api.ask("rooms", name="Anna")["room"]
        for status in 200, 502:
            for address in f"?room={room}", f"api/rooms/{room}":
                assert api.get(address).status_code == status
            for server in machine.servers.values():
                server.terminate()
                server.wait()
    while "502" not in machine.logs.rpartition("serving initial")[2]:
        time.sleep(0.02)
    assert room not in machine.logs and "Traceback" not in machine.logs


def test_it_gives_https_and_http_2_and_an_upgrade_under_load_fails_no_request(tmp_path, site):
    with Machine(tmp_path) as machine:
        (tmp_path / "etc/caddy/Caddyfile").write_text("# another site")
        installed = machine.install("localhost")
        assert installed.returncode == 0, installed.stderr + machine.logs
        assert installed.stdout.endswith("Durak is running at https://localhost/\n")
        assert (tmp_path / "etc/caddy/Caddyfile.~1~").read_text() == "# another site"
        check_installed(machine)
        [before] = machine.servers

        with (machine.checkout / "src/durak/page/css/base.css").open("a") as styles:
            styles.write("a.newer { color: red }")
        with players(machine) as builds:
            upgraded = machine.install()
        assert upgraded.returncode == 0, upgraded.stderr + machine.logs
        assert builds[0] != builds[-1]
        assert set(machine.servers) == set(machine.ports) - {before}

        (machine.checkout / "pyproject.toml").write_text("damaged")
        assert machine.install().returncode != 0
        check_no_log_names_a_room(machine)


@pytest.mark.parametrize("arguments", [[], ["https://durak.example.org/"], ["--help"]])
def test_a_missing_or_wrong_name_is_refused_before_anything_is_changed(tmp_path, arguments):
    with Machine(tmp_path) as machine:
        refused = machine.install(*arguments)
    assert refused.returncode == 1 and "durak.example.org" in refused.stderr
    assert [path.name for path in (tmp_path / "opt/durak").iterdir()] == ["cache"]
