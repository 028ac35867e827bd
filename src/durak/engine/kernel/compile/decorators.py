"""The marks on kernel functions. Nothing is compiled or loaded until an entry runs."""

import sys
from collections.abc import Callable
from functools import cached_property, update_wrapper
from typing import Any, TypeVar, cast

from .arguments import kinds_of, results_of
from .calls import caller

Function = TypeVar("Function", bound=Callable[..., Any])


class Inner:
    """A function that only the kernel calls."""

    def __init__(self, function: Callable[..., Any], inlined: bool = False) -> None:
        self.function, self.inlined = function, inlined

    @cached_property
    def _numba_type_(self) -> Any:
        """Numba asks for this when it meets the name in a function that it is compiling."""
        from . import translation

        return translation.type_of(self)


class Entry:
    """A function that Python calls. Compiled code would misread an argument of another kind."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.function, self.kinds, self.results = function, kinds_of(function), results_of(function)
        self.symbol = f"{function.__module__.rpartition('.')[2]}_{function.__name__}"

    def __call__(self, *arguments: Any) -> Any:
        for place, (kind, argument) in enumerate(zip(self.kinds, arguments, strict=True)):
            if not kind.fits(argument):
                name = self.function.__code__.co_varnames[place]
                raise TypeError(f"{self.function.__name__} needs {kind} as its {name}.")
        return self.compiled(*arguments)

    @cached_property
    def compiled(self) -> Callable[..., Any]:
        if sys.platform == "emscripten":
            from .side_module import code_of
        else:
            from .native import code_of
        return caller(code_of(self), self.kinds, self.results)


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
