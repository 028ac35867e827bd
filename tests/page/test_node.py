"""Runs the tests of the page's logic, which are the *.test.js files in this folder."""

import subprocess
from pathlib import Path

import pytest

from tests.support.programs import OLDEST_NODE, ROOT, node

FILES = sorted(Path(__file__).parent.rglob("*.test.js"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_under_node(path):
    program = node()
    assert program, f"Install Node {OLDEST_NODE} or newer: python -m tests.support.install"
    command = [program, "--test", "--test-reporter=spec", path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    if done.returncode:
        pytest.fail(done.stdout + done.stderr, pytrace=False)
