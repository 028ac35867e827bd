import os
import queue
import signal
import socket
import subprocess
import sys
import time
import webbrowser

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
        return CliRunner().invoke(app, arguments, env={"DURAK_SECRET_KEY": "key"})

    run.opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", run.opened.put)
    monkeypatch.setattr(sys.modules["durak.cli.serve"], "_run", lambda listener, workers: None)
    return run


def test_a_busy_port_leads_to_a_free_one_and_the_browser_opens_there(durak):
    with network.listen(network.LOOPBACK, None) as busy:
        result = durak()
        url = durak.opened.get(timeout=10)
        assert url != network.url(busy)
    assert url.startswith("http://127.0.0.1:")
    assert url in result.stdout


def test_a_busy_port_that_was_asked_for_gets_one_sentence(durak):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        result = durak("serve", "--port", str(port))
    assert result.exit_code == 1
    assert result.output == f"Port {port} is in use: choose another, or leave out --port.\n"


def test_lan_prints_the_address_and_its_qr_code(durak, monkeypatch, capsys):
    asked, listen = [], network.listen

    def listen_on_loopback(host, port):
        asked.append(host)
        return listen(network.LOOPBACK, port)

    monkeypatch.setattr(network, "listen", listen_on_loopback)
    monkeypatch.setattr(network, "lan_address", lambda: "192.0.2.7")
    result = durak("--lan")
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
