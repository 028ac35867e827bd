"""A bot that the command line named, played through the routes."""

import pytest
from typer.testing import CliRunner

from durak import Game
from durak.cli import app
from tests.support.api import Api

BOT = """
import os, time
class Bot:
    def __init__(self, seed=None):
        pass
    def choose(self, view):
        {}
"""
# The bot holds the eight of spades, which nothing may tell the player.
POSITION = "7s 7c | 8s 9c | | h | 0"
FAULTS = {
    "raised": ("raise KeyError(view.hand)", 'edited.py", line 7, in choose'),
    "illegal": ("return '8s'", "is not one of: 8s/7s take"),
    "timed_out": ("time.sleep(600)", "took longer than 2 s."),
    "died": ("os._exit(0)", "ended its own process"),
}


def test_a_bot_that_fails_changes_nothing_and_plays_on_once_it_is_mended(
    start_server, server, tmp_path
):
    def write(line):
        (tmp_path / "edited.py").write_text(BOT.format(line))

    write("pass")
    served = start_server(
        args=["--bot", "edited:Bot", "--move-time", "2"],
        env={"PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"},
    )
    with Api(served.url) as api, Api(server.url) as other:
        reply = api.ask("games", level="bot", start=POSITION)
        for fault, (line, logged) in FAULTS.items():
            write(line)
            response = api.attempt("moves", token=reply["token"], move="7s")
            assert (response.status_code, response.json()["code"]) == (500, f"bot_{fault}")
            assert "8s" not in response.text
            assert logged in served.log

        write("return view.legal_moves[0]")
        *_, last = api.play_out(reply)
        assert last["game"]["level"] == "edited:Bot"
        assert Game.from_record(last["ending"]["record"]).players == ("Player", "edited:Bot")

        assert api.refusal("games", level="edited:Bot") == (422, "bad_request")
        assert other.refusal("games", level="bot") == (422, "no_bot")
        assert other.refusal("moves", token=reply["token"], move="7s") == (410, "bot_gone")
        assert 'data-bot="edited:Bot"' in api.get("").text
        assert "data-bot=" not in other.get("").text


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--bot master", "as module:Class"),
        ("serve --bot nowhere:Bot", "no module nowhere"),
        ("--move-time 3", "name one with --bot"),
    ],
)
def test_a_wrong_bot_gets_one_sentence_and_no_server(line, message):
    result = CliRunner().invoke(app, line.split())
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
