"""The operations that kernels use and Python has no words for. `intrinsics` and `lanes` write each
in portable LLVM, which picks the instructions of the machine that it runs on.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

Number = TypeVar("Number", int, float)


class Primitive:
    def __init__(self, name: str) -> None:
        self.name = name

    @cached_property
    def _numba_type_(self) -> Any:
        from . import translation

        return translation.type_of_primitive(self.name)


_named: Callable[[str], Any] = Primitive

# A function is compiled afresh for each literal that it is passed, and `word(0)` is no literal.
word: Callable[[Any], int] = _named("word")
# How many bits are set; the same, but no more than a limit; and the place of the lowest.
count: Callable[[int], int] = _named("count")
capped: Callable[[int, int], int] = _named("capped")
lowest: Callable[[int], int] = _named("lowest")
bit_length: Callable[[int], int] = _named("bit_length")
upper_half: Callable[[int], int] = _named("upper_half")
# Numba would compile `min` and `max` from Python, for each pair of types.
lesser: Callable[[Number, Number], Number] = _named("lesser")
greater: Callable[[Number, Number], Number] = _named("greater")
# On the caller's stack, so never to be returned: `copy(record)`, `copy_start(record, bytes)`, and
# `scratch(size, kind)`, an uninitialised array. Sizes are constants.
copy, copy_start, scratch = map(_named, ("copy", "copy_start", "scratch"))

# Vectors of so many numbers, which stay in the processor's registers.
LANES = 64
# `load(array, offset)` and `store(array, offset, lanes)` take a flat offset into an array.
load, store = map(_named, ("load", "store"))
# A row of some constant size is summed a strip at a time, which is as much as the registers hold:
# `strip(size)` lanes, from `load_strip(array, offset, size)`.
strip, load_strip = map(_named, ("strip", "load_strip"))
# `multiply` is for floats. `scale(lanes, n)` is for 16-bit numbers: times n over 2 ** 15, rounded.
add, multiply, scale, limit = map(_named, ("add", "multiply", "scale", "limit"))
# `spread` puts one number in every lane, and `positives` gives a bit for each lane above zero.
spread, to_floats, rectify = map(_named, ("spread", "to_floats", "rectify"))
positives, total = map(_named, ("positives", "total"))
