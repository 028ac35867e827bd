"""The marks on kernel functions. Nothing is compiled, and no Numba loaded, until an entry runs."""

import sys
from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

from .arguments import kinds_of, results_of

Function = TypeVar("Function", bound=Callable[..., Any])


class Inner:
    """A function that only the kernel calls."""

    def __init__(self, function: Callable[..., Any], inlined: bool = False) -> None:
        self.function, self.inlined = function, inlined

    @cached_property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it meets the name in a function that it is compiling."""
        from . import native

        return native.type_of(self.function, self.inlined)


class Entry:
    """A function that Python calls. Compiled code would misread an argument of another kind."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.function, self.kinds, self.results = function, kinds_of(function), results_of(function)
        self.symbol = f"{function.__module__.rpartition('.')[2]}_{function.__name__}"

    def __call__(self, *arguments: Any) -> Any:
        for (name, kind), argument in zip(self.kinds.items(), arguments, strict=True):
            if not kind.fits(argument):
                raise TypeError(f"{self.function.__name__} needs {kind} as its {name}.")
        return self.compiled(*arguments)

    @cached_property
    def compiled(self) -> Any:
        kinds = list(self.kinds.values())
        if sys.platform == "emscripten":
            from . import side_module

            return side_module.entry_point(self.symbol, kinds, self.results)
        from . import native

        return native.entry_point(self.function, kinds)


# Those of the modules imported so far.
ENTRIES: list[Entry] = []


def inner(function: Function) -> Function:
    """Compiled once, and called by name: for a large function with several callers."""
    return cast(Function, Inner(function))


def inline(function: Function) -> Function:
    """Copied into each caller: for small functions, and those with one caller."""
    return cast(Function, Inner(function, inlined=True))


def entry(function: Function) -> Function:
    """Compiled for the kinds of argument that its annotations name, and kept on disk."""
    ENTRIES.append(Entry(function))
    return cast(Function, ENTRIES[-1])
