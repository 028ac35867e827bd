"""What entrants are made of, so that a journal can tell when one has changed.

A source is a file, which is known by its contents, or a library from a package index, which is
known by its version. A file is named from the bot's folder or from Python's path where it can be,
so that the name holds after a move, and on every machine of a cluster.
"""

import hashlib
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path

# Each source's fingerprint. A file that a bot writes is its own business, and has None.
Sources = dict[str, str | None]

LIBRARY = "the library "
MODULES = (".py", ".so", ".pyd")

_DURAK = Path(__file__).parents[1]
_CACHES = (".pyc", ".nbi", ".nbc")
_SYSTEM = ("/bin", "/dev", "/etc", "/proc", "/run", "/sys", "/usr/bin", "/usr/share")
# These hold no player, though a bot's process loads some of them.
_NOT_PLAYERS = (_DURAK / "arena", _DURAK / "child.py", *map(Path, _SYSTEM))


def level_files(*, searches: bool) -> list[Path]:
    folders = ["players", "rules", *["engine"] * searches]
    files = (path for folder in folders for path in (_DURAK / folder).rglob("*"))
    return [path for path in files if path.suffix in (".py", ".npz")]


def sources_of(read: Iterable[Path], folder: Path, written: Iterable[Path] = ()) -> Sources:
    names = {_name(path, folder) for path in filter(_counts, read)}
    own = {_name(path, folder): None for path in filter(_counts, written)}
    return {name: fingerprint(name, folder) for name in sorted(names - own.keys())} | own


def fingerprint(name: str, folder: Path) -> str:
    """Of the source as it is at this moment."""
    if name.startswith(LIBRARY):
        found = metadata.distributions(name=name.removeprefix(LIBRARY))
        return next((library.version for library in found), "missing")
    if (path := _find(name, folder)) is None:
        return "missing"
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]


def _counts(path: Path) -> bool:
    if path.suffix in _CACHES or path.parent.suffix in (".dist-info", ".egg-info"):
        return False
    if path.is_relative_to(sysconfig.get_path("stdlib")) and not _is_installed(path):
        return False
    return not any(map(path.is_relative_to, _NOT_PLAYERS)) and path.is_file()


def _name(path: Path, folder: Path) -> str:
    for place in path, *path.parents:
        if _is_installed(place) and place in _libraries():
            return LIBRARY + _libraries()[place]
        if place in _roots(folder):
            name = path.relative_to(place).as_posix()
            if _find(name, folder) == path:
                return name
    return str(path)


def _find(name: str, folder: Path) -> Path | None:
    return next(filter(Path.is_file, (root / name for root in _roots(folder))), None)


def _roots(folder: Path) -> list[Path]:
    return [folder, Path.cwd(), *(Path(entry).absolute() for entry in sys.path)]


def _is_installed(path: Path) -> bool:
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts)


@cache
def _libraries() -> dict[Path, str]:
    """By their top folders. One installed from a path or from git changes within a version."""
    return {
        Path(str(library.locate_file(top))): library.name
        for library in metadata.distributions()
        if library.read_text("direct_url.json") is None
        for top in {file.parts[0] for file in library.files or ()}
    }
