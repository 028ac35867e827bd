"""Finds the modules that each stage can import, and compiles them. It runs under Pyodide.

Bytecode belongs to one version of Python, so only the Python that will run it can write it.
"""

import sys

LOADED_AT_START = list(sys.modules)

import ast
import importlib.machinery
import importlib.util
import marshal
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

LIBRARY = f"lib/python{sys.version_info.major}.{sys.version_info.minor}"
STANDARD = zipfile.ZipFile(f"/{LIBRARY.replace('.', '')}.zip")
STANDARD_FILES = frozenset(STANDARD.namelist())
CODEC = re.compile(r"encodings/[a-z]\w+\.py")
SOURCE, WHEELS, OUT = Path("/source"), Path("/wheels"), Path("/out")


def modules(root: Path, *patterns: str) -> list[str]:
    files = (path.relative_to(root) for pattern in patterns for path in root.glob(pattern))
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


class Stage(NamedTuple):
    roots: list[str]
    """With the modules that are imported by name or by compiled code, which no statement shows."""
    later: list[str]
    """What it leaves to a later stage, wherever a function imports it."""
    unused: list[str]
    """What other people's modules import for features that it has no use for. A module that our
    own code imports is shipped even if it is named here."""


UNUSED = """
    _py_abc _pydatetime _pydecimal _pyrepl _threading_local argparse asyncio.windows_events
    asyncio.windows_utils calendar concurrent.futures.interpreter concurrent.futures.process
    concurrent.futures.thread difflib doctest email getopt gzip http importlib.metadata pdb plistlib
    py_compile pydoc rlcompleter tarfile test tracemalloc unittest urllib numpy.char numpy.core
    numpy.ctypeslib numpy.distutils numpy.f2py numpy.fft numpy.matlib numpy.polynomial numpy.testing
""".split()  # noqa: SIM905
RESOURCES = ["importlib.readers", "importlib.resources"]
CODECS = [name[:-3].replace("/", ".") for name in STANDARD_FILES if CODEC.fullmatch(name)]
STAGES = {
    "club": Stage(
        roots=[
            *LOADED_AT_START,
            *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "unicode_escape")),
            *modules(SOURCE, "durak/device/*.py", "durak/play/*.py", "durak/play/analysis/*.py"),
            *(f"durak.{name}" for name in ("coach", "engine", "players", "situations")),
        ],
        later=["durak.engine", "numpy", "chardet"],
        unused=[*UNUSED, *RESOURCES, "pickle", "pprint", "secrets", "statistics"],
    ),
    "engine": Stage(
        roots=["durak.engine", "secrets", *modules(WHEELS, "numpy/_core/*.py")],
        later=["chardet"],
        unused=[*UNUSED, *RESOURCES],
    ),
    "files": Stage(roots=["chardet", *CODECS], later=[], unused=UNUSED),
}
# A function imports it only where there is Numba.
NATIVE = "durak.engine.kernel.compile.native"


def within(name: str, packages: Iterable[str]) -> bool:
    return any(name == package or name.startswith(f"{package}.") for package in packages)


@cache
def find(name: str) -> tuple[str, bytes] | None:
    """A module's place in Pyodide's file system, and its content. None if it has no file."""
    stem = name.replace(".", "/")
    for file in (
        f"{stem}/__init__.py",
        f"{stem}.py",
        stem + importlib.machinery.EXTENSION_SUFFIXES[0],
    ):
        if file in STANDARD_FILES:
            return f"lib/standard/{file}", STANDARD.read(file)
        path = (SOURCE if within(name, ["durak"]) else WHEELS) / file
        if path.is_file():
            return f"{LIBRARY}/site-packages/{file}", path.read_bytes()
    return None


def is_never_run(test: ast.expr) -> bool:
    return ast.unparse(test).removeprefix("typing.") in ("TYPE_CHECKING", "__name__ == '__main__'")


def imports(node: ast.AST, package: str, in_function: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether it is imported only when a function runs."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, in_function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", in_function) for alias in node.names)
    else:
        in_function = in_function or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        skipped = "body" if isinstance(node, ast.If) and is_never_run(node.test) else None
        for block in {"body", "orelse", "handlers", "finalbody", "cases"} - {skipped}:
            for statement in getattr(node, block, ()):
                yield from imports(statement, package, in_function)


@cache
def imported_by(name: str) -> list[tuple[str, bool]]:
    parent = name.rpartition(".")[0]
    found = [(parent, False)] if parent else []
    place, source = find(name) or ("", b"")
    if place.endswith(".py"):
        found += imports(ast.parse(source), name if place.endswith("__init__.py") else parent)
    return found


def reachable(stage: Stage) -> set[str]:
    found: set[str] = set()
    unread = list(stage.roots)
    while unread:
        if (name := unread.pop()) in found:
            continue
        found.add(name)
        for other, in_function in imported_by(name):
            if in_function and within(other, [*stage.later, NATIVE]):
                continue
            # What is shipped of an unused package still needs the rest of it.
            if within(name, ["durak", *stage.unused]) or not within(other, stage.unused):
                unread.append(other)
    return found


def write(folder: Path, name: str) -> None:
    place, content = find(name) or ("", b"")
    is_frozen = importlib.machinery.FrozenImporter.find_spec(name) or "._bootstrap" in name
    if not place or is_frozen:
        return
    if place.endswith(".py"):
        code = compile(content, f"/{place}", "exec", dont_inherit=True, optimize=2)
        # The twelve bytes would tell whether the source has changed, and there is no source.
        place, content = f"{place}c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    (folder / place).parent.mkdir(parents=True, exist_ok=True)
    (folder / place).write_bytes(content)


if __name__ == "__main__":
    needs = {name: reachable(stage) for name, stage in STAGES.items()}
    for name, needed in needs.items():
        # Only the first stage is sure to be there when another is added.
        for module in sorted(needed if name == "club" else needed - needs["club"]):
            write(OUT / name, module)
