import os
import queue
import signal
import socket
import subprocess
import sys
import threading
import time
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest
import segno
from typer.testing import CliRunner

from durak.cli import app
from durak.web import network
from tests.support.api import Api
from tests.support.server import PATIENCE


@pytest.fixture
def durak(monkeypatch):
    """Runs the command up to the point of serving. `.opened` gets what the browser is shown."""

    def run(*arguments):
        return CliRunner().invoke(
            app, arguments, env={"DURAK_SECRET_KEY": "key", "DURAK_PUBLIC_URL": ""}
        )

    run.opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", run.opened.put)
    monkeypatch.setattr(sys.modules["durak.cli.serve"], "_run", lambda *_: None)
    return run


@pytest.fixture
def stranger():
    """The port of a web server that is not Durak."""
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, args=[0.01], daemon=True).start()
        yield other.server_port
        other.shutdown()


def test_a_free_port_is_served_and_the_browser_opens_there(durak, monkeypatch):
    monkeypatch.setattr(network, "USUAL_PORT", 0)
    result = durak()
    assert result.exit_code == 0
    assert f"Durak is at {durak.opened.get(timeout=10)}" in result.stdout


def test_the_durak_that_is_already_running_is_opened(durak, server, monkeypatch):
    monkeypatch.setattr(network, "USUAL_PORT", server.port)
    for result in durak(), durak("--port", str(server.port)):
        assert (result.exit_code, durak.opened.get_nowait()) == (0, server.url)
        assert result.stdout == f"Durak is already running at {server.url}\n"


def assert_refused(durak, result, port):
    assert (result.exit_code, result.stdout, durak.opened.empty()) == (1, "", True)
    assert f"Port {port} is in use" in result.stderr
    assert "--port" in result.stderr


@pytest.mark.parametrize(
    "line", ["serve", "--bot tests.arena.bots:First", "--public-url https://durak.test"]
)
def test_a_running_durak_does_not_stand_in_for_one_that_must_do_more(
    durak, server, monkeypatch, line
):
    monkeypatch.setattr(network, "USUAL_PORT", server.port)
    assert_refused(durak, durak(*line.split()), server.port)


def test_another_program_on_the_port_is_named_and_no_other_port_is_taken(
    durak, stranger, monkeypatch
):
    monkeypatch.setattr(network, "USUAL_PORT", stranger)
    assert_refused(durak, durak(), stranger)


def test_a_program_on_the_port_that_never_answers_is_not_waited_for(durak, monkeypatch):
    monkeypatch.setattr(network, "ANSWER_SECONDS", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        assert_refused(durak, durak("--port", str(port)), port)


def test_lan_prints_the_address_and_its_qr_code(durak, monkeypatch, capsys):
    asked, listen = [], network.listen

    def listen_on_loopback(host, port):
        asked.append(host)
        return listen(network.LOOPBACK, port)

    monkeypatch.setattr(network, "listen", listen_on_loopback)
    monkeypatch.setattr(network, "lan_address", lambda: "192.0.2.7")
    result = durak("--lan", "--port", "0")
    url = durak.opened.get(timeout=10).replace("127.0.0.1", "192.0.2.7")
    segno.make_qr(url).terminal(compact=True)
    assert asked == ["0.0.0.0"]
    assert f"{url}\n{capsys.readouterr().out}" in result.stdout


def test_options_before_a_command_are_refused_and_not_ignored(durak):
    assert durak("--port", "9000", "serve").exit_code == 2


posix = pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")


def family(server, size):
    """The server's descendants, once there are so many."""
    parent, deadline = psutil.Process(server.process.pid), time.monotonic() + PATIENCE
    while len(found := parent.children(recursive=True)) < size:
        assert time.monotonic() < deadline, server.log
        time.sleep(0.005)
    return found


def survivors(processes):
    deadline = time.monotonic() + 20
    while (alive := list(filter(is_alive, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    for process in alive:
        process.kill()
    return alive


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@posix
@pytest.mark.parametrize(("workers", "children"), [("1", 1), ("2", 3)])
def test_ctrl_c_while_the_children_are_still_starting_prints_nothing(
    start_server, workers, children
):
    server = start_server(args=["--workers", workers], env={"DURAK_WARM_UP": "1"}, own_group=True)
    started = family(server, children)
    # Long enough for Python to have a handler for it, and too short for their imports.
    time.sleep(0.1)
    os.killpg(server.process.pid, signal.SIGINT)
    assert server.process.wait(PATIENCE) == 0
    assert survivors(started) == []
    assert len(server.log.splitlines()) == 1, server.log


@posix
@pytest.mark.parametrize(("send", "name"), [("kill", "SIGKILL"), ("killpg", "SIGHUP")])
def test_no_process_outlives_a_killed_parent_or_a_closed_terminal(start_server, send, name):
    server = start_server(args=["--workers", "2"], env={"DURAK_WARM_UP": "1"}, own_group=True)
    # Two web processes, a search worker and its guard for each, and Python's resource tracker.
    started = family(server, 7)
    getattr(os, send)(server.process.pid, getattr(signal, name))
    server.process.wait(PATIENCE)
    assert survivors(started) == []


@posix
def test_under_nohup_a_closed_terminal_stops_nothing(start_server):
    server = start_server(args=["--workers", "2"], launcher=["nohup"], own_group=True)
    with Api(server.url) as api:
        api.ask("games")
        started = family(server, 3)
        os.killpg(server.process.pid, signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1.5)
        assert all(map(is_alive, started))
