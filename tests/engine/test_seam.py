"""What stands between Python and compiled code."""

import subprocess
import sys

import numpy as np
import pytest

from durak import Game
from durak.engine.encoding import encode_state
from durak.engine.kernel.bench import successors
from durak.engine.kernel.rules.moves import MAX_MOVES
from durak.engine.kernel.rules.position import POSITION

WITHOUT_NUMBA = """
import importlib, pkgutil, sys
import durak.engine

sys.modules["numba"] = sys.modules["llvmlite"] = None
back_end = ("native", "translation", "intrinsics", "lanes", "linking", "pipeline", "webassembly")
for found in pkgutil.walk_packages(durak.engine.__path__, "durak.engine."):
    if not found.name.endswith(tuple(f".compile.{name}" for name in back_end)):
        importlib.import_module(found.name)
assert sys.modules["durak.engine.kernel.networks.evaluation"].NETWORKS.itemsize
"""


def test_the_whole_engine_but_its_back_end_imports_without_numba():
    subprocess.run([sys.executable, "-c", WITHOUT_NUMBA], check=True)


def test_a_process_that_searches_never_loads_numba():
    script = "import durak.engine, sys; durak.engine.warm_up(); assert 'numba' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("moves", np.zeros(MAX_MOVES, np.int32)),
        ("moves", np.zeros(2 * MAX_MOVES, np.int64)[::2]),
        ("moves", np.zeros((MAX_MOVES, 1), np.int64)),
        ("moves", [0] * MAX_MOVES),
        ("p", np.zeros(1, POSITION)),
        ("p", np.zeros(1, [("hands", "i8", 6)])[0]),
    ],
)
def test_an_entry_refuses_an_argument_of_another_kind(name, wrong):
    arguments = {
        "p": encode_state(Game.new(1).state),
        "moves": np.zeros(MAX_MOVES, np.int64),
        "positions": np.zeros(MAX_MOVES, POSITION),
    }
    assert successors(*arguments.values()) >= 6
    with pytest.raises(TypeError, match=f"as its {name}"):
        successors(*(arguments | {name: wrong}).values())
