"""However a match is cut short, it says why, gives its figures and leaves no process behind."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.arena.matches import BOTS, local_cluster

pytestmark = [pytest.mark.slow, pytest.mark.skipif(os.name != "posix", reason="It sends signals")]
PATIENCE = 120


@contextmanager
def running(line, on_ctrl_c=signal.SIG_DFL, **environment):
    """The signal's handling is set here, because a child inherits it from whatever runs pytest."""
    with subprocess.Popen(
        [sys.executable, "-m", "durak", "arena", "--json", *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, on_ctrl_c),
    ) as match:
        try:
            yield match
        finally:
            match.kill()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def lines(journal):
    return journal.read_bytes().count(b"\n") if journal.exists() else 0


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("bot", "workers", "cause"),
    [("Quits", 1, "ended its own process, with exit code 0."), ("Crashes", 2, "by signal 11")],
)
def test_a_bot_that_kills_its_process_ends_the_match(bot, workers, cause):
    with running(f"{BOTS}:{bot} club --workers {workers}") as match:
        out, err = match.communicate(timeout=PATIENCE)
    first, *_, last = err.splitlines()
    assert (match.returncode, last) == (1, f"Stopped after {json.loads(out)['games']} games.")
    assert first.startswith(f"{BOTS}:{bot} ")
    assert cause in first
    assert json.loads(out)["games"] >= 2
    assert "Result: unfinished" in err


@pytest.mark.parametrize(
    ("name", "workers", "code"), [("SIGINT", 2, 130), ("SIGTERM", 1, 143), ("SIGKILL", 2, -9)]
)
def test_a_signal_to_the_parent_alone_stops_a_hung_match(tmp_path, name, workers, code):
    marker, journal = tmp_path / "stuck", tmp_path / "match.jsonl"
    line = f"{BOTS}:Stuck club --workers {workers} --journal {journal}"
    with running(line, STUCK_MARKER=str(marker)) as match:
        wait_until(lambda: marker.exists() and lines(journal))
        family = psutil.Process(match.pid).children(recursive=True)
        match.send_signal(signal.Signals[name])
        out, err = match.communicate(timeout=PATIENCE)
    wait_until(lambda: all(map(is_gone, family)))
    assert match.returncode == code
    if name != "SIGKILL":
        assert err == f"Stopped after {json.loads(out)['games']} games.\n"


def test_ctrl_c_gives_the_figures_so_far_and_no_traceback(tmp_path):
    journal = tmp_path / "match.jsonl"
    with running(f"club random --games 999999 --workers 2 --journal {journal}") as match:
        wait_until(lambda: lines(journal) > 40)
        os.killpg(match.pid, signal.SIGINT)
        out, err = match.communicate(timeout=PATIENCE)
    assert (match.returncode, err) == (130, f"Stopped after {json.loads(out)['games']} games.\n")


def test_a_match_in_the_background_keeps_its_workers_through_ctrl_c(tmp_path):
    journal = tmp_path / "match.jsonl"
    line = f"club random --games 999999 --workers 2 --journal {journal}"
    with running(line, signal.SIG_IGN) as match:
        wait_until(lambda: lines(journal) > 40)
        os.killpg(match.pid, signal.SIGINT)
        so_far = lines(journal)
        wait_until(lambda: lines(journal) > so_far + 40 or match.poll() is not None)
        assert match.poll() is None


def test_losing_the_scheduler_gives_a_sentence_and_the_figures(tmp_path):
    journal = tmp_path / "match.jsonl"
    with local_cluster(workers=1) as cluster:
        address = cluster.scheduler_address
        with running(
            f"club random --games 999999 --scheduler {address} --journal {journal}"
        ) as match:
            wait_until(lambda: lines(journal))
            cluster.close()
            out, err = match.communicate(timeout=PATIENCE)
    stopped = f"Stopped after {json.loads(out)['games']} games."
    assert err == f"The Dask scheduler at {address} no longer answers.\n{stopped}\n"
    assert match.returncode == 1
