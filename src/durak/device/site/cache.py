"""Keeps the results of a build's slow steps, each named after what it was made from."""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

from .errors import SiteError

MOST_KEPT = 8
_SIZES = ".sizes.json"


def digest_of(root: Path, files: Iterable[Path]) -> str:
    """Tells these files from any others, wherever `root` lies."""
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(root).as_posix() for path in files):
        digest.update(name.encode() + hashlib.sha256((root / name).read_bytes()).digest())
    return digest.hexdigest()


def cached(step: str, inputs: list[str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for these inputs. Builds that run together fill it once."""
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    results = Path(root).resolve() / "sites" / step
    try:
        results.mkdir(parents=True, exist_ok=True)
        os.utime(results)
    except OSError as error:
        advice = "Set DURAK_CACHE_DIR to a folder that can be written."
        raise SiteError(f"Cannot keep a cache in {root}: {error.strerror}. {advice}") from None
    folder = results / hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    if not _is_whole(folder):
        with FileLock(results.with_suffix(".lock")):
            if not _is_whole(folder):
                _fill(folder, make)
    os.utime(folder)
    return folder


def _is_whole(folder: Path) -> bool:
    """A build may have been stopped, and programs that clean caches remove single files."""
    try:
        sizes = json.loads((folder / _SIZES).read_bytes())
        return all((folder / name).stat().st_size == size for name, size in sizes.items())
    except (OSError, ValueError):
        return False


def _fill(folder: Path, make: Callable[[Path], object]) -> None:
    by_last_use = sorted(folder.parent.iterdir(), key=lambda each: -each.stat().st_mtime)
    for unused in folder, *by_last_use[MOST_KEPT:]:
        shutil.rmtree(unused, ignore_errors=True)
    folder.mkdir()
    make(folder)
    files = filter(Path.is_file, folder.rglob("*"))
    sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
    (folder / _SIZES).write_text(json.dumps(sizes))
