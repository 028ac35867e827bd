"""The steps of `durak site`, in order."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from . import folder, stages, tools
from .errors import SiteError
from .files import BUILDS
from .licences import licences
from .manifest import PAGE, Manifest, messages_of
from .page import Page

FOR_HOSTS = {
    # GitHub Pages would run the folder through Jekyll.
    ".nojekyll": b"",
    # Git on Windows would change the ends of lines, and a browser checks each file's hash.
    f"{BUILDS}/.gitattributes": b"* -text",
}


class Built(NamedTuple):
    files: int
    bytes: int


def build(target: Path, say: Callable[[str], object], page_folder: Path = PAGE) -> Built:
    """Write a site to `target`, and `say` each step as it begins."""
    try:
        # Refused before minutes are spent on it.
        folder.written_before(target)
        tools.check_node()
        say("1/6 Fetching Pyodide, Workbox and esbuild with npm")
        tools.npm_packages()
        say("2/6 Fetching NumPy and chardet with pip")
        tools.wheels()
        say("3/6 Compiling the Python")
        steps = [stages.interpreter(), stages.modules()]
        say("4/6 Compiling the engine")
        steps.append(stages.engine())
        say("5/6 Joining the page")
        page = Page(page_folder, stages.merged(steps))
        files = page.files | {"licences.txt": licences()} | FOR_HOSTS
        say("6/6 Writing the files")
        manifest = Manifest(page.build, messages_of(page_folder), page.policy, sorted(files))
        folder.write(target, manifest, files)
    except OSError as error:
        raise SiteError(f"Cannot use {error.filename or target}: {error.strerror}.") from error
    return Built(len(files), sum(map(len, files.values())))
