"""The process that searches, bots, matches and training all run in."""

import os
import sys
import threading
import time
from functools import partial

import pytest

from durak.child import Child, ChildLostError


@pytest.fixture
def child():
    child = Child()
    yield child
    child.stop()


def test_nothing_reads_a_pipe_while_a_job_runs(child):
    # On Windows, that would hang a job's import of NumPy.
    assert child.call(threading.active_count) == 1
    assert child.call(partial(os.read, 0, 1)) == b""


def test_an_error_comes_with_the_place_where_it_was_raised(child):
    with pytest.raises(ValueError, match=r"(?s)In a child process.*line \d+, in randrange"):
        child.call(partial(exec, "import random; random.randrange(0)"))


def test_a_job_that_cannot_be_loaded_there_fails_alone(child, monkeypatch):
    def job():
        pass

    job.__module__, job.__qualname__ = "sys", "only_here"
    monkeypatch.setattr(sys, "only_here", job, raising=False)
    with pytest.raises(AttributeError, match="only_here"):
        child.call(job)
    assert child.call(os.getppid) == os.getpid()


def test_a_stop_from_another_thread_ends_a_call_and_every_later_one(child):
    threading.Timer(0.05, child.stop).start()
    for _ in range(2):
        with pytest.raises(ChildLostError):
            child.call(partial(time.sleep, 600))
    assert not child.running
