"""How kernel functions are compiled, and where the results are kept."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core.caching import FunctionCache

from .linking import WithCallees
from .pipeline import Pipeline

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel never allocates on the heap, so it can do without Numba's reference counting,
# which otherwise costs two atomic operations for each array passed.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "pipeline_class": Pipeline,
}


def inner(function: Function) -> Function:
    """Compile a function that only the kernel calls. Calling it from Python is a crash."""
    # Left unsaid, `forceinline` would be inherited from whichever caller is compiled first.
    compile_ = numba.njit(no_cpython_wrapper=True, forceinline=False, **_OPTIONS)
    return cast(Function, compile_(function))


def inline(function: Function) -> Function:
    """Like `inner`, but copied into each caller: for small functions, and those with one caller."""
    compile_ = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compile_(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk if that is possible."""
    dispatcher = numba.njit(nogil=True, forceinline=False, **_OPTIONS)(function)
    # The folder is read when the cache is made, so other users of Numba keep their own.
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    with contextlib.suppress(RuntimeError):  # raised when there is nowhere to write
        dispatcher._cache = _ForgivingCache(function)
    numba.config.CACHE_DIR = usual
    return cast(Function, dispatcher)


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


@cache
def _cache_folder(package: Path) -> Path:
    """Named after the kernels' source, since Numba misses edits to a callee's file.

    The head-to-head kernel calls nothing in the folders below it, so an edit there leaves it alone.
    """
    digest, top = hashlib.sha256(), Path(__file__).parent
    for source in sorted(top.glob("*.py") if package == top else top.rglob("*.py")):
        digest.update(source.read_bytes())
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    return Path(root) / f"kernel-{digest.hexdigest()[:16]}"
