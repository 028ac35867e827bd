"""The steps of `durak site`, in order."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from . import folder, stages, tools
from .errors import SiteError
from .licences import licences
from .manifest import PAGE, Manifest, messages_of
from .page import Page


class Built(NamedTuple):
    build: str
    files: int
    bytes: int


def build(target: Path, say: Callable[[str], object], page_folder: Path = PAGE) -> Built:
    """Write a site to `target`, and `say` each step as it begins."""
    try:
        # Refused before minutes are spent on it.
        folder.written_before(target)
        tools.check_node()
        say("Fetching Pyodide, Workbox and esbuild with npm")
        tools.npm_packages()
        say("Fetching NumPy and chardet with pip")
        tools.wheels()
        say("Compiling the Python")
        steps = [stages.interpreter(), stages.modules()]
        say("Compiling the engine, which takes a minute or two the first time")
        steps.append(stages.engine())
        say("Joining the page")
        page = Page(page_folder, stages.merged(steps))
        # Without the empty file, GitHub Pages would run the folder through Jekyll.
        files = page.files | {"licences.txt": licences(), ".nojekyll": b""}
        say("Writing the files")
        manifest = Manifest(page.build, messages_of(page_folder), page.policy, sorted(files))
        folder.write(target, manifest, files)
    except OSError as error:
        raise SiteError(f"Cannot use {error.filename or target}: {error.strerror}.") from error
    return Built(page.build, len(files), sum(map(len, files.values())))
