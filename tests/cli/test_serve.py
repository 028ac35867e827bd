import os
import queue
import signal
import socket
import sys
import webbrowser

import pytest
import segno
from typer.testing import CliRunner

from durak.cli import app
from durak.web import network
from tests.support.api import Api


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


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_exits_cleanly_even_while_the_engine_warms_up(start_server):
    server = start_server(env={"DURAK_WARM_UP": "1"})
    with Api(server.url) as api:
        api.ask("games")
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(20) == 0
    assert len(server.log.splitlines()) == 1
