"""Under Pyodide, the entries are in a WebAssembly module that `webassembly` has built."""

import ctypes
from functools import cache
from pathlib import Path
from typing import Any

from .decorators import Entry

PATH = Path(__file__).with_name("kernel.wasm")


def code_of(entry: Entry) -> Any:
    return getattr(_module(), entry.symbol)


@cache
def _module() -> Any:
    return ctypes.CDLL(str(PATH))
