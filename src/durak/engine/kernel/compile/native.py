"""Compiling kernel functions for this machine with Numba, and keeping the results on disk."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba import types
from numba.core.caching import FunctionCache
from numba.core.registry import cpu_target

from . import intrinsics, lanes
from .arguments import Kind
from .linking import WithCallees
from .pipeline import Pipeline

Function = Callable[..., Any]
KERNEL = Path(__file__).parents[1]
# Nothing that play needs calls these, so an edit there leaves its cache alone.
APART = ("training", "rl", "bench.py")

# The kernel never allocates on the heap, so it can do without Numba's reference counting,
# which otherwise costs two atomic operations for each array passed.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": Pipeline,
}


def type_of(function: Function, inlined: bool) -> Any:
    return types.Dispatcher(_inner(function, inlined))


def type_of_primitive(name: str) -> Any:
    made = vars(intrinsics).get(name) or vars(lanes)[name]
    cpu_target.typing_context.refresh()
    return cpu_target.typing_context.resolve_value_type(made)


def entry_point(function: Function, kinds: list[Kind]) -> Any:
    """The machine code itself, which checks nothing."""
    return _entry(function).compile(tuple(map(_type, kinds)))


def llvm_of(function: Function, kinds: list[Kind], results: list[Kind]) -> tuple[str, str]:
    """An entry's code with all that it calls, and its name there."""
    returned = [_type(kind) for kind in results] or [types.none]
    result = types.Tuple(returned) if len(returned) > 1 else returned[0]
    dispatcher, arguments = _inner(function, False), tuple(map(_type, kinds))
    dispatcher.compile(result(*arguments))
    compiled = dispatcher.overloads[arguments]
    return compiled.library.get_llvm_str(), compiled.fndesc.llvm_func_name


def _type(kind: Kind) -> Any:
    item = numba.from_dtype(kind.dtype)
    return types.Array(item, kind.dimensions, "C") if kind.dimensions else item


@cache
def _inner(function: Function, inlined: bool) -> Any:
    # Left unsaid, `forceinline` would be inherited from whichever caller is compiled first.
    return numba.njit(no_cpython_wrapper=True, forceinline=inlined, **_OPTIONS)(function)


@cache
def _entry(function: Function) -> Any:
    dispatcher = numba.njit(nogil=True, forceinline=False, **_OPTIONS)(function)
    # The folder is read when the cache is made, so other users of Numba keep their own.
    folder = _cache_folder(_is_for_play(Path(function.__code__.co_filename)))
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    with contextlib.suppress(RuntimeError):  # raised when there is nowhere to write
        dispatcher._cache = _ForgivingCache(function)
    numba.config.CACHE_DIR = usual
    return dispatcher


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache that is damaged, full or read-only costs a compile and nothing else."""

    _impl_class = WithCallees

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with contextlib.suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(signature, compiled)


def _is_for_play(source: Path) -> bool:
    return not any(source.is_relative_to(KERNEL / part) for part in APART)


@cache
def _cache_folder(for_play: bool) -> Path:
    """Named after the kernel's source, since Numba misses edits to a callee's file."""
    digest = hashlib.sha256()
    for source in sorted(KERNEL.rglob("*.py")):
        if _is_for_play(source) or not for_play:
            digest.update(source.read_bytes())
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    return Path(root) / f"kernel-{digest.hexdigest()[:16]}"
