"""What the worker runs, in stages that can be fetched one after another.

Every file is compressed here, since a static host may compress nothing. js/device/python.js unpacks
them. What changes at different times goes in different files, so that a release fetches little.
"""

import json
import lzma
import tempfile
from importlib.metadata import version
from pathlib import Path

from . import tools
from .cache import cached, digest_of

PACKAGE = Path(__file__).parents[2]
INSTALLED = f"lib/python{tools.PYTHON}/site-packages"
NEVER_SHIPPED = "arena", "cli", "device/site", "rooms", "training", "web"

Stages = dict[str, dict[str, bytes]]


def _compressed(content: bytes) -> bytes:
    """xz is a quarter smaller than gzip, more so when told that code is not aligned in words."""
    settings = {"id": lzma.FILTER_LZMA2, "pb": 0, "lc": 4, "dict_size": max(len(content), 4096)}
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings])


def _archive(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's path and size, and then their contents."""
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths], separators=(",", ":"))
    return _compressed(b"".join([index.encode(), b"\n", *(files[path] for path in paths)]))


def _contents(root: Path, pattern: str = "**/*", place: str = "") -> dict[str, bytes]:
    files = (path for path in root.glob(pattern) if path.is_file())
    return {f"{place}{path.relative_to(root).as_posix()}": path.read_bytes() for path in files}


def _read(folder: Path) -> Stages:
    """A step leaves its files as STAGE/NAME."""
    return {
        stage.name: dict(sorted(_contents(stage).items())) for stage in sorted(folder.glob("*/"))
    }


def _keep(folder: Path, stage: str, name: str, content: bytes) -> None:
    (folder / stage).mkdir(exist_ok=True)
    # Not ".xz", since some hosts serve only the kinds of file that they know.
    (folder / stage / f"{name}.bin").write_bytes(content)


def _own_code(*names: str) -> str:
    return digest_of(tools.HERE, [tools.HERE / name for name in ("stages.py", *names)])


def interpreter() -> Stages:
    def make(folder: Path) -> None:
        pyodide = tools.npm_packages() / "pyodide"
        _keep(folder, "club", "pyodide", _compressed((pyodide / "pyodide.asm.wasm").read_bytes()))
        _keep(folder, "club", "runtime", _compressed((pyodide / "pyodide.asm.mjs").read_bytes()))

    return _read(cached("interpreter", [_own_code("package-lock.json")], make))


def modules() -> Stages:
    def make(folder: Path) -> None:
        scripts = tools.HERE / "bytecode.mjs", tools.HERE / "bytecode.py"
        with tools.beside_npm_packages(*scripts) as scratch:
            (out := scratch / "out").mkdir()
            arguments = "bytecode.mjs", PACKAGE, tools.wheels(), out
            tools.run("compile the Python", "node", *arguments, folder=scratch)
            for stage in out.iterdir():
                files = _contents(stage)
                if stage.name == "files":
                    files |= _contents(tools.wheels(), "chardet/models/*.bin", f"{INSTALLED}/")
                groups: Stages = {}
                for path, content in files.items():
                    package = path.removeprefix(f"{INSTALLED}/").partition("/")[0]
                    groups.setdefault(package, {})[path] = content
                for package, group in groups.items():
                    _keep(folder, stage.name, f"{stage.name}-{package}", _archive(group))

    never_shipped = {path for folder in NEVER_SHIPPED for path in PACKAGE.glob(f"{folder}/**/*.py")}
    sources = set(PACKAGE.rglob("*.py")) - never_shipped
    own_code = _own_code("bytecode.py", "bytecode.mjs", "package-lock.json", "wheels.txt")
    return _read(cached("modules", [own_code, digest_of(PACKAGE, sources)], make))


def engine() -> Stages:
    """The kernel joins the stage `engine`, and each file of weights is a stage of its own."""

    def make(folder: Path) -> None:
        from ...engine import portable

        with tempfile.TemporaryDirectory() as scratch:
            for path in portable.write(Path(scratch)):
                place = f"{INSTALLED}/durak/{path.relative_to(scratch).as_posix()}"
                stage = path.stem if path.parent.name == "networks" else "engine"
                _keep(folder, stage, path.stem, _archive({place: path.read_bytes()}))

    root = PACKAGE / "engine"
    sources = [*root.rglob("*.py"), *root.glob("networks/*")]
    compilers = [version(name) for name in ("numba", "llvmlite", "ziglang")]
    return _read(cached("engine", [_own_code(), digest_of(root, sources), *compilers], make))


def merged(steps: list[Stages]) -> Stages:
    stages: Stages = {}
    for step in steps:
        for stage, files in step.items():
            stages[stage] = stages.get(stage, {}) | files
    return stages
