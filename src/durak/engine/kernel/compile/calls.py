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


def caller(code: Any, kinds: Sequence[Kind], results: Sequence[Kind]) -> Callable[..., Any]:
    parts = "".join(map(parts_of, kinds)).replace("P", "Q")
    words = struct.Struct(f"={8 * RESULT_WORDS}x{parts}")
    answers = struct.Struct("=" + "".join(map(parts_of, results)))
    space = ctypes.c_char * words.size

    def call(*arguments: Any) -> Any:
        packed = space()
        words.pack_into(packed, 0, *[part for each in arguments for part in _flat(each)])
        if (status := code(packed)) not in RETURNED:
            raise RuntimeError(f"The kernel failed with status {status}.")
        values = answers.unpack_from(packed)
        return values if len(values) > 1 else values[0] if values else None

    return call


def _flat(value: Any) -> Sequence[Any]:
    if isinstance(value, np.ndarray):
        return 0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides
    if isinstance(value, np.void):
        return (np.asarray(value).ctypes.data,)
    return (value,)
