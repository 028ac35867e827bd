import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import asdict

import pytest
from typer.testing import CliRunner

from durak import Rules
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


def test_every_rule_has_a_flag_and_games_are_rounded_up_to_whole_deals():
    line = "club random --games 5 --seats 4 --pack 52 --transfer --first-bout-five"
    line += " --first-bout-no-transfer --neighbours-only"
    alone, paired = (json.loads(arena(f"{line} {more} --json").stdout) for more in ("", "--teams"))
    assert paired["rules"] == dict.fromkeys(asdict(Rules()), True) | {"seats": 4, "pack": 52}
    assert (alone["games"], paired["games"]) == (8, 6)
    assert (alone["fair_share"], paired["fair_share"]) == (0.25, 0.5)


def test_the_text_gives_the_share_of_fools():
    line = "random club --games 12 --seats 3"
    figures, text = json.loads(arena(f"{line} --json").stdout), arena(line).stdout
    shares = "{fool_share:.1%} of games: {of_fair_share:.1%} ±".format(**figures)
    assert f"{shares} {100 * figures['of_fair_share_margin']:.1f} of its fair share, 33.3%" in text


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
        ("club club --seats 5 --pack 24", "too few cards"),
        ("club club --teams", "Teams need 4 seats"),
        ("club club --sprt 5 0", "must be below"),
        ("club club --journal no/such/folder", "No such file"),
        ("club club --scheduler bogus://127.0.0.1:1", "No Dask scheduler"),
    ],
)
def test_a_mistake_gets_one_sentence(line, message):
    result = arena(line)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


@contextmanager
def long_match(journal, on_ctrl_c):
    """The signal's handling is set here, because a child inherits it from whatever runs pytest."""
    line = "-m durak arena club random --games 99999 --workers 2 --json --journal"
    with subprocess.Popen(
        [sys.executable, *line.split(), journal],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, on_ctrl_c),
    ) as match:
        try:
            wait_for_games(match, journal, 300_000)
            os.killpg(match.pid, signal.SIGINT)
            yield match
        finally:
            match.kill()


def wait_for_games(match, journal, size):
    while match.poll() is None and not (journal.exists() and journal.stat().st_size > size):
        time.sleep(0.05)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent to a process group")
def test_ctrl_c_gives_the_figures_so_far_and_no_traceback(tmp_path):
    with long_match(tmp_path / "match.jsonl", signal.SIG_DFL) as match:
        out, err = match.communicate()
    assert (match.returncode, err) == (130, f"Stopped after {json.loads(out)['games']} games.\n")


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent to a process group")
def test_a_match_in_the_background_keeps_its_workers_through_ctrl_c(tmp_path):
    journal = tmp_path / "match.jsonl"
    with long_match(journal, signal.SIG_IGN) as match:
        wait_for_games(match, journal, journal.stat().st_size + 200_000)
        assert match.poll() is None
