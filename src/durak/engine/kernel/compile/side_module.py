"""Under Pyodide, an entry is a function of the WebAssembly module, on NumPy's own memory."""

import ctypes
import struct
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from .arguments import Kind

PATH = Path(__file__).with_name("kernel.wasm")
RESULT_WORDS = 2
# Numba's statuses for a value returned, and for None.
RETURNED = (0, -2)


def entry_point(symbol: str, kinds: Sequence[Kind], results: Sequence[Kind]) -> Callable[..., Any]:
    function = getattr(_module(), symbol)
    words = struct.Struct(f"<{8 * RESULT_WORDS}x" + "".join(map(_format, kinds)))
    answers = struct.Struct("<" + "".join(map(_format, results)))
    space = ctypes.create_string_buffer(words.size)

    def call(*arguments: Any) -> Any:
        words.pack_into(space, 0, *[word for each in arguments for word in _flat(each)])
        if (status := function(space)) not in RETURNED:
            raise RuntimeError(f"The kernel's {symbol} failed with status {status}.")
        values = answers.unpack_from(space)
        return values if len(values) > 1 else values[0] if values else None

    return call


@cache
def _module() -> Any:
    return ctypes.CDLL(str(PATH))


def _format(kind: Kind) -> str:
    if kind.dimensions:
        return "16x" + "q" * (3 + 2 * kind.dimensions)  # a kernel's array has no owner
    return {"f": "d", "b": "?"}.get(kind.dtype.kind, "q")


def _flat(value: Any) -> Sequence[Any]:
    """As Numba passes it."""
    if isinstance(value, np.ndarray):
        return value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
    if isinstance(value, np.void):
        return (np.asarray(value).ctypes.data,)
    return (value,)
