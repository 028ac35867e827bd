"""Durak as it was at a commit: unpacked into the cache, and imported under a name of its own."""

import importlib.util
import io
import os
import subprocess
import sys
import tempfile
import threading
import zipfile
from pathlib import Path
from types import ModuleType

import platformdirs

from .errors import EntrantError

SOURCE = "src/durak"
# Games on a Dask worker's other threads must not see a package that is half imported.
_importing = threading.Lock()


def find_commit(revision: str) -> tuple[Path, str]:
    """The clone that has it, here or where Durak was installed from, and the commit's hash."""
    for folder in (Path.cwd(), Path(__file__).parent):
        try:
            clone = Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel").strip()))
            found = _git(clone, "rev-parse", "--verify", "--end-of-options", f"{revision}^0")
            commit = found.decode().strip()
            _git(clone, "cat-file", "-e", f"{commit}:{SOURCE}/game.py")
        except subprocess.CalledProcessError:
            continue
        except FileNotFoundError as error:
            raise EntrantError("Playing an earlier commit needs git.") from error
        return clone, commit
    raise EntrantError(f"No commit {revision} of Durak is here. Run this in a clone that has it.")


def package_at(revision: str) -> ModuleType:
    """Its library imports itself by relative names alone, so it shares nothing with today's."""
    clone, commit = find_commit(revision)
    name = f"durak_{commit[:12]}"
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    folder = Path(root) / "commits" / name
    with _importing:
        if name not in sys.modules:
            if not folder.exists():
                _unpack(clone, commit, folder)
            _import(name, folder)
    return sys.modules[name]


def _unpack(clone: Path, commit: str, folder: Path) -> None:
    """The folder appears whole or not at all, since other workers may be doing the same."""
    archive = _git(clone, "archive", "--format=zip", f"{commit}:{SOURCE}")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        unpacked = Path(scratch) / folder.name
        zipfile.ZipFile(io.BytesIO(archive)).extractall(unpacked)
        try:
            unpacked.rename(folder)
        except OSError:
            if not folder.exists():
                raise


def _import(name: str, folder: Path) -> None:
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)


def _git(folder: Path, *arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True).stdout
