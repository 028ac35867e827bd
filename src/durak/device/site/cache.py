"""Keeps the results of a build's slow steps, each named after what it was made from."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

MOST_KEPT = 8


def digest_of(root: Path, files: Iterable[Path]) -> str:
    """Tells these files from any others, wherever `root` lies."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        digest.update(name.encode() + hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()


def cached(step: str, inputs: list[str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs. Builds that run together fill it once."""
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    results = Path(root).resolve() / "site" / step
    results.mkdir(parents=True, exist_ok=True)
    folder = results / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    if not folder.exists():
        with FileLock(results.with_suffix(".lock")):
            if not folder.exists():
                _fill(folder, make)
    os.utime(folder)
    return folder


def _fill(folder: Path, make: Callable[[Path], object]) -> None:
    # A build that was stopped leaves only its draft, never a result that looks whole.
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    by_last_use = sorted(folder.parent.iterdir(), key=lambda each: -each.stat().st_mtime)
    for unused in by_last_use[MOST_KEPT:]:
        shutil.rmtree(unused.rename(draft))
    draft.mkdir()
    make(draft)
    draft.rename(folder)
