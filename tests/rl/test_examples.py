"""The examples, run as their docstrings say but at a small size."""

import doctest
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from durak import rl

pytestmark = pytest.mark.slow
EXAMPLES = Path(__file__).parents[2] / "examples"


def python(folder, *arguments):
    # Threads that wait for a share of a small product cost more than they save.
    settings = os.environ | {"PYTHONPATH": str(EXAMPLES), "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=settings)


def score(folder, match):
    arguments = f"-m durak arena {match} --workers 1 --no-luck --json".split()
    figures = json.loads(python(folder, *arguments))
    assert figures["forfeits"] == []
    return figures["score"]


def test_the_monte_carlo_bot_beats_random_play(tmp_path):
    assert score(tmp_path, "monte_carlo:MonteCarlo random --pack 24 --games 2") > 0.5


def test_the_learner_learns_and_enters_the_arena(tmp_path):
    """Before it learns it plays at random, which scores under a tenth."""
    python(tmp_path, EXAMPLES / "learner.py", "--rounds", "6")
    assert score(tmp_path, "learner:Learner beginner --games 100") > 0.3


def test_the_manuals_examples_run_and_it_names_everything_public():
    page = (EXAMPLES.parent / "docs" / "learning.md").read_text(encoding="utf-8")
    session = doctest.DocTestParser().get_doctest(page.replace("```", "\n"), {}, "", None, 0)
    assert tuple(doctest.DocTestRunner().run(session)) == (0, page.count(">>> "))
    assert [name for name in [*rl.__all__, *rl.layout()] if name not in page] == []
