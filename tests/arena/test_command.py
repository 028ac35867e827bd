import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from durak.cli import app


def arena(line):
    return CliRunner().invoke(app, ["arena", "--workers", "1", *line.split()])


def test_the_text_and_the_json_agree():
    line = "random tests.arena.bots:Chatty --games 19 --seed 2 --transfer"
    figures, text = json.loads(arena(f"{line} --json").stdout), arena(line).stdout
    assert (figures["games"], figures["rules"]["transfer"]) == (20, True)
    assert "Wins {wins}, draws {draws}, losses {losses}".format(**figures) in text
    assert f"Score {figures['score']:.1%} ± {100 * figures['margin']:.1f}" in text
    assert f"Elo {round(figures['elo']):+} (" in text


def test_a_forfeit_shows_its_message_and_record_as_plain_text():
    text = arena("tests.arena.bots:Raises club --games 4").stdout
    assert re.search(r"forfeits game 1: it raised KeyError: .*\[bold\]lost.*\nDurak record 1", text)
    assert "\x1b" not in text
    assert "Elo -inf" in text


def test_a_sequential_test_gives_its_verdict():
    assert "accepts -10 Elo" in arena("random club --games 900 --sprt -10 40").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("club nobody", "No player 'nobody'"),
        ("club club --sprt 5 0", "must be below"),
        ("club club --journal no/such/folder", "No such file"),
        ("club club --scheduler bogus://127.0.0.1:1", "No Dask scheduler"),
    ],
)
def test_a_mistake_gets_one_sentence(line, message):
    result = arena(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent to a process group")
def test_ctrl_c_gives_the_figures_so_far_and_no_traceback(tmp_path):
    journal = tmp_path / "match.jsonl"
    line = "-m durak arena club random --games 99999 --workers 2 --json --journal"
    with subprocess.Popen(
        [sys.executable, *line.split(), journal],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as match:
        while match.poll() is None and not (journal.exists() and journal.stat().st_size > 300_000):
            time.sleep(0.05)
        os.killpg(match.pid, signal.SIGINT)
        out, err = match.communicate()
    assert (match.returncode, err) == (130, f"Stopped after {json.loads(out)['games']} games.\n")
