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

Function = TypeVar("Function", bound=Callable[..., Any])

# The kernel never allocates on the heap, so it can do without Numba's reference counting,
# which otherwise costs two atomic operations for each array passed.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def inner(function: Function) -> Function:
    """Compile a function that only the kernel calls. Calling it from Python is a crash."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inline(function: Function) -> Function:
    """Like `inner`, for small functions on the hot path."""
    compile_ = numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)
    return cast(Function, compile_(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls, and keep it on disk if that is possible."""
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    # The folder is read when the cache is made, so other users of Numba keep their own.
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    with contextlib.suppress(RuntimeError):  # raised when there is nowhere to write
        dispatcher._cache = _ForgivingCache(function)
    numba.config.CACHE_DIR = usual
    return cast(Function, dispatcher)


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache that is damaged, full or read-only costs a compile and nothing else."""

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
    """Named after a package's source and this one's, since Numba misses edits to a callee's file.

    So an edit to the general kernel, in its own folder, leaves the head-to-head one compiled.
    """
    digest = hashlib.sha256()
    for source in sorted({*Path(__file__).parent.glob("*.py"), *package.glob("*.py")}):
        digest.update(source.read_bytes())
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    return Path(root) / f"kernel-{digest.hexdigest()[:16]}"
