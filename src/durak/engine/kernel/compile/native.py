"""Entries as this machine's code: compiled once by a process of their own, and then read from disk.

So a process that searches never loads Numba, which would be half of its memory and its start.
"""

import contextlib
import ctypes
import hashlib
import os
import subprocess
import sys
import tempfile
import threading
import zipfile
import zlib
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import platformdirs

from ....rules import SWITCHES
from .decorators import ENTRIES, Entry

KERNEL = Path(__file__).parents[1]
# Nothing that play needs calls these, so an edit there leaves its cache alone.
APART = ("training", "rl", "bench.py")

_loading = threading.Lock()
# An engine owns the code that it has loaded.
_engines: list[Any] = []
# Each entry's object files: its own, and one for each function that it calls by name.
_objects: dict[Entry, list[bytes]] = {}


def code_of(entry: Entry) -> Any:
    with _loading:
        if not _read(entry, _cached(entry)):
            _compile([each for each in ENTRIES if not _read(each, _cached(each))])
        _engines.append(engine := llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine()))
        for code in _objects[entry]:
            engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
    address = engine.get_function_address(entry.symbol)
    return ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(address)


def machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)


def _read(entry: Entry, path: Path) -> bool:
    """A file that is missing or damaged costs a compile and nothing else."""
    try:
        if entry not in _objects:
            with zipfile.ZipFile(path) as file:
                _objects[entry] = [file.read(name) for name in file.namelist()]
    except (OSError, EOFError, NotImplementedError, zipfile.BadZipFile, zlib.error):
        return False
    return True


def _compile(entries: list[Entry]) -> None:
    """All at once, since they share most of what they call."""
    # The arena may have imported this package under another name.
    package = __name__.partition(".")[0]
    names = [f"{e.__module__}:{e.function.__name__}".replace(package, "durak", 1) for e in entries]
    paths = os.pathsep.join([str(KERNEL.parents[2]), *sys.path])
    with tempfile.TemporaryDirectory() as folder:
        ran = subprocess.run(
            [sys.executable, "-m", "durak.engine.kernel.compile.translation", folder, *names],
            env=os.environ | {"PYTHONPATH": paths, "PYTHONSAFEPATH": "1"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
        )
        if ran.returncode:
            raise RuntimeError(f"The kernel did not compile.\n{ran.stderr}")
        for entry in entries:
            _read(entry, made := Path(folder, entry.symbol))
            _keep(made, _cached(entry))


def _keep(made: Path, path: Path) -> None:
    """A cache that is full or read-only costs another compile at the next start."""
    draft = path.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(made.read_bytes())
        draft.replace(path)


def _cached(entry: Entry) -> Path:
    root = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
    digest = _digest(_is_for_play(Path(entry.function.__code__.co_filename)))
    return Path(root, f"kernel-{digest}", f"{entry.symbol}.zip")


def _is_for_play(source: Path) -> bool:
    return not any(source.is_relative_to(KERNEL / part) for part in APART)


@cache
def _digest(for_play: bool) -> str:
    """Of all that the code depends on: the processor, the house rules and the kernel's source."""
    facts = [llvm.get_process_triple(), llvm.get_host_cpu_name(), llvm.llvm_version_info, SWITCHES]
    with contextlib.suppress(RuntimeError):  # raised where the name says it all, as on Apple's
        facts.append(llvm.get_host_cpu_features().flatten())
    digest = hashlib.sha256(repr(facts).encode())
    for source in sorted(KERNEL.rglob("*.py")):
        if _is_for_play(source) or not for_play:
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
