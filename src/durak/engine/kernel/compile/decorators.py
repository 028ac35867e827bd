"""The marks on kernel functions. Nothing is compiled or loaded until an entry runs."""

import sys
from collections.abc import Callable, Sequence
from functools import cached_property, update_wrapper
from typing import Any, Generic, TypeVar, cast

from .arguments import kinds_of, results_of
from .calls import caller, packed

Function = TypeVar("Function", bound=Callable[..., Any])
Result = TypeVar("Result")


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
        return self.compiled(self.pack(arguments, range(len(self.kinds))))

    def pack(self, arguments: Sequence[Any], places: range) -> bytes:
        words = b""
        for place, argument in zip(places, arguments, strict=True):
            if not (kind := self.kinds[place]).fits(argument):
                name = self.function.__code__.co_varnames[place]
                raise TypeError(f"{self.function.__name__} needs {kind} as its {name}.")
            words += packed(kind, argument)
        return words

    @cached_property
    def compiled(self) -> Callable[[bytes], Any]:
        if sys.platform == "emscripten":
            from .side_module import code_of
        else:
            from .native import code_of
        return caller(code_of(self), self.results)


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


class Bound(Generic[Result]):
    """An entry with its first arguments given, which spares checking them at each of many calls."""

    def __init__(self, function: Callable[..., Result], *first: Any) -> None:
        # The arguments are kept, since only their addresses are passed.
        self._entry, self._first = cast(Entry, function), first
        self._words = self._entry.pack(first, range(len(first)))
        self._places = range(len(first), len(self._entry.kinds))

    def __call__(self, *rest: Any) -> Result:
        words = self._words + self._entry.pack(rest, self._places)
        return cast(Result, self._entry.compiled(words))
