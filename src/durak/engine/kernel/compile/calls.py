"""How Python calls an entry's machine code, which works on NumPy's own memory.

The code takes one pointer: to room for its results, and then a word for each part of its arguments.
"""

import ctypes
import struct
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .arguments import Kind

RESULT_WORDS = 2
# Numba's statuses for a value returned, and for None.
RETURNED = (0, -2)


def parts_of(kind: Kind) -> str:
    """As Numba passes an argument: "P" for a pointer, and otherwise a letter of `struct`."""
    if kind.dimensions:
        # Two owners, which a kernel's array lacks; its size and an item's; its shape and strides.
        return "PPqqP" + "qq" * kind.dimensions
    return "P" if kind.dtype.names else {"f": "d", "b": "?"}.get(kind.dtype.kind, "q")


def packed(kind: Kind, value: Any) -> bytes:
    if kind.dimensions:
        parts = value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
        return struct.pack(f"=16x{len(parts)}q", *parts)
    if kind.dtype.names:
        return struct.pack("=q", np.asarray(value).ctypes.data)
    return struct.pack("=d" if kind.dtype.kind == "f" else "=q", value)


def caller(code: Any, results: Sequence[Kind]) -> Callable[[bytes], Any]:
    """It takes the arguments, each `packed`."""
    answers, room = struct.Struct("=" + "".join(map(parts_of, results))), bytes(8 * RESULT_WORDS)

    def call(arguments: bytes) -> Any:
        words = ctypes.create_string_buffer(room + arguments)
        if (status := code(words)) not in RETURNED:
            raise RuntimeError(f"The kernel failed with status {status}.")
        values = answers.unpack_from(words)
        return values if len(values) > 1 else values[0] if values else None

    return call
