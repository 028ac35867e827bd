"""The programs and packages that a build needs, and how they are fetched and run."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from .cache import cached, digest_of
from .errors import SiteError

HERE = Path(__file__).parent
OLDEST_NODE = 20
# The Python inside the locked Pyodide, and the tag of its wheels.
PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"


def check_node() -> None:
    advice = f"Building a site needs Node.js {OLDEST_NODE} or newer, with npm"
    if missing := [name for name in ("node", "npm") if not shutil.which(name)]:
        raise SiteError(f"{advice}, and {missing[0]} was not found. Install it from nodejs.org.")
    version = run("ask Node for its version", "node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise SiteError(f"{advice}, and this is {version}. Install it from nodejs.org.")


def run(purpose: str, program: str, *arguments: str | Path, folder: Path | None = None) -> str:
    # On Windows npm is a script, which is found only by its whole name.
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        # Node quotes the line that failed, and a minified line is a megabyte long.
        lines = [line[:500] for line in done.stderr.strip().splitlines()]
        raise SiteError(f"Could not {purpose}:", "\n".join(lines[-30:]))
    return done.stdout


def npm_packages() -> Path:
    """The folder `node_modules`."""
    lock = [HERE / "package.json", HERE / "package-lock.json"]

    def fetch(folder: Path) -> None:
        for file in lock:
            shutil.copy(file, folder)
        options = "--ignore-scripts", "--include=optional", "--no-audit", "--no-fund"
        run("fetch packages with npm", "npm", "ci", *options, folder=folder)

    return cached("npm", [digest_of(HERE, lock)], fetch) / "node_modules"


def wheels() -> Path:
    """A folder with the wheels for Pyodide unpacked in it."""
    lock = HERE / "wheels.txt"

    def fetch(folder: Path) -> None:
        pip = sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"
        target = "--platform", PLATFORM, "--python-version", PYTHON
        run("fetch packages with pip", *pip, *target, "--requirement", lock, "--dest", folder)
        for wheel in list(folder.glob("*.whl")):
            with zipfile.ZipFile(wheel) as archive:
                archive.extractall(folder)
            wheel.unlink()

    return cached("wheels", [digest_of(HERE, [lock])], fetch)


@contextlib.contextmanager
def beside_npm_packages(*files: Path) -> Iterator[Path]:
    """A scratch folder with copies of these files, from which imports find the npm packages."""
    with tempfile.TemporaryDirectory(dir=npm_packages().parent) as scratch:
        for file in files:
            shutil.copyfile(file, Path(scratch, file.name))
        yield Path(scratch)
