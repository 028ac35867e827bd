"""The files that a bot uses, as seen from inside its process."""

import os
import re
import sys
from pathlib import Path
from typing import Any

# Compiled libraries open such files without Python's knowing, so they are found by their names.
_QUOTED_WEIGHTS = re.compile(
    rb"""["']([^"'\n]+\.(?:bin|h5|keras|onnx|pt|pth|safetensors|tflite))["']"""
)

_read: set[str] = set()
_written: set[str] = set()
_ever_written: set[str] = set()
_modules: set[str] = set()


def watch() -> None:
    sys.addaudithook(_note)


def take_files(bot: str) -> tuple[list[Path], list[Path]]:
    """Since the last call: those that it only reads, and those that it has begun to write."""
    package = bot.partition(":")[0].partition(".")[0]
    for name in sys.modules.keys() - _modules:
        _modules.add(name)
        # Not getattr, which some modules answer by importing more.
        if isinstance(file := getattr(sys.modules[name], "__dict__", {}).get("__file__"), str):
            _add(_read, file)
            if name.partition(".")[0] == package or Path(file).parent == Path(sys.path[0]):
                _note_weights(Path(file))
    _ever_written.update(written := _written - _ever_written)
    read = _read - _ever_written
    _read.clear()
    _written.clear()
    return [*map(Path, read)], [*map(Path, written)]


def _note_weights(module: Path) -> None:
    for name in _QUOTED_WEIGHTS.findall(module.read_bytes() if module.is_file() else b""):
        _add(_read, name)
        _add(_read, module.parent / os.fsdecode(name))


def _note(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open":
        _add(_written if arguments[2] & (os.O_WRONLY | os.O_RDWR) else _read, arguments[0])
    elif event == "os.rename":
        _add(_written, arguments[1])
    elif event in ("ctypes.dlopen", "subprocess.Popen"):
        _add(_read, arguments[0])


def _add(files: set[str], path: object) -> None:
    if isinstance(path, str | bytes | os.PathLike):
        # A link is not followed, since it may later lead to other weights.
        files.add(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100
