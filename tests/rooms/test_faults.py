"""Real servers that are killed, stopped and starved, and real databases that go away."""

import contextlib
import signal
import time

import psutil
import pytest

from durak.rooms.clock import LONGEST_GAP
from tests.support.api import Api
from tests.support.caddy import balancer, kill_behind
from tests.support.postgres import Postgres
from tests.support.rooms import Seat, mover, play_out, read_events, refused, until

pytestmark = pytest.mark.slow

# Far less than the 30 seconds that a stopping server would wait for an open stream.
PROMPTLY = 15


def started(api, **body):
    anna = Seat.host(api, **body)
    boris = anna.invite()
    anna.ask("start")
    return anna, boris


def kill(server):
    server.process.kill()
    server.process.wait()


def test_a_killed_server_comes_back_at_the_same_move_with_the_time_that_was_left(start_server):
    server = start_server()
    with Api(server.url) as api:
        anna, boris = started(api, clock=600)
        with anna.stream(after=0) as updates:
            for _ in range(3):
                acknowledged = mover(anna, boris).move()
            sent = until(updates, lambda update: update["update"] == acknowledged["update"])
        before = anna.get()
        kill(server)
        killed = time.monotonic()
        time.sleep(LONGEST_GAP + 1)
        again = start_server(port=server.port)
        after = anna.get()
        assert (after.json()["view"], after.json()["game"]) == (sent[-1]["view"], sent[-1]["game"])
        passed = float(after.headers["durak-time"]) - float(before.headers["durak-time"])
        assert passed < time.monotonic() - killed - LONGEST_GAP
        with anna.stream(after=2) as updates:
            assert [next(updates) for _ in sent[2:]] == sent[2:]
            mover(anna, boris).move()
            assert until(updates, lambda update: update["events"])[-1]["game"]["ply"] == 4
            again.process.send_signal(signal.SIGINT)
            again.process.wait(PROMPTLY)
            assert all(update["continues"] for update in updates)
    assert "Traceback" not in again.log


def test_workers_share_a_sqlite_file_and_stop_with_streams_open(start_server, tmp_path):
    server = start_server(args=["--workers", "2"])
    # A connection for each request, so that they go to either worker.
    with Api(server.url, headers={"Connection": "close"}) as api:
        anna, boris = started(api)
        with anna.stream(after=0) as updates, boris.stream():
            play_out(anna, boris)
            sent = until(updates, lambda update: update["ending"])
            server.process.terminate()
            server.process.wait(PROMPTLY)
    assert [update["update"] for update in sent] == list(range(1, len(sent) + 1))
    kept = b"".join(path.read_bytes() for path in (tmp_path / "data").iterdir())
    assert b"Boris" in kept
    for secret in anna.key, boris.key, "127.0.0.1":
        assert secret.encode() not in kept
    assert server.log.count("\n") == 1


def test_a_game_through_a_proxy_outlives_one_of_two_servers(start_server, postgres, tmp_path):
    env = {"DURAK_DATABASE_URL": postgres.new_database()}
    servers = start_server(env=env), start_server(env=env)
    with balancer(tmp_path, *servers) as url, Api(url) as api:
        anna, boris = started(api)
        route, sent = f"api/rooms/{anna.room}/events", []
        with api.stream("GET", route, headers=anna.headers | {"Last-Event-ID": "0"}) as response:
            [holder] = (s for s in servers if response.headers["x-upstream"].endswith(f":{s.port}"))
            updates = read_events(response.iter_lines())
            for _ in range(6):
                made = mover(anna, boris).move()["update"]
                sent += until(updates, lambda update, made=made: update["update"] == made)
            kill_behind(api, holder)
        mover(anna, boris).move()
        with anna.stream(after=sent[-1]["update"]) as updates:
            play_out(anna, boris)
            sent += until(updates, lambda update: update["ending"])
    assert [update["update"] for update in sent] == list(range(1, len(sent) + 1))


def check_only_rooms_are_down(api):
    response = api.post("api/rooms", json={"name": "Vera"})
    assert (*refused(response), response.headers["retry-after"]) == (503, "rooms_unavailable", "2")
    assert api.get("healthz").status_code == 200
    assert api.move(api.ask("games"))["events"]


def first_move(anna, boris):
    leader = mover(anna, boris)
    return leader, {"move": leader.look()["view"]["legal_moves"][0], "ply": 0}


def test_rooms_wait_for_a_database_that_is_down_at_the_start_or_later(start_server):
    with Postgres() as postgres:
        url = postgres.new_database()
        postgres.stop()
        server = start_server(env={"DURAK_DATABASE_URL": url})
        with Api(server.url) as api:
            check_only_rooms_are_down(api)
            postgres.start()
            leader, move = first_move(*started(api))
            with leader.stream() as updates:
                postgres.stop()
                assert leader.refusal("moves", **move) == (503, "rooms_unavailable")
                check_only_rooms_are_down(api)
                postgres.start()
                with Api(server.url, headers=leader.headers) as patient:
                    patient.ask(f"rooms/{leader.room}/moves", **move)
                until(updates, lambda update: update["game"]["ply"] == 1)
    assert "The rooms' database cannot be used" in server.log
    assert url.split(":")[2].partition("@")[0] not in server.log and "Traceback" not in server.log


def test_a_database_that_hangs_gets_a_503_and_does_not_hold_up_ctrl_c(start_server):
    with Postgres() as postgres:
        server = start_server(env={"DURAK_DATABASE_URL": postgres.new_database()})
        with Api(server.url) as api, contextlib.ExitStack() as thaw:
            Seat.host(api)
            parent = psutil.Process(postgres.process.pid)
            for process in parent, *parent.children():
                process.suspend()
                thaw.callback(process.resume)
            check_only_rooms_are_down(api)
            server.process.send_signal(signal.SIGINT)
            server.process.wait(PROMPTLY)
    assert "Traceback" not in server.log


@pytest.mark.skipif(
    not hasattr(psutil, "RLIMIT_FSIZE"), reason="It limits another process's files."
)
def test_a_move_that_cannot_be_written_is_not_acknowledged_or_told(start_server):
    server = start_server()
    with Api(server.url) as api:
        leader, move = first_move(*started(api))
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        with leader.stream(after=3) as updates:
            process.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))
            assert leader.refusal("moves", **move) == (503, "rooms_unavailable")
            check_only_rooms_are_down(api)
            process.rlimit(psutil.RLIMIT_FSIZE, usual)
            leader.ask("phrases", phrase="oops")
            assert next(updates)["game"]["ply"] == 0
            assert leader.ask("moves", **move)["game"]["ply"] == 1
