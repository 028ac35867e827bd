"""Puts a site in a folder, and touches no file there that an earlier build did not write."""

import dataclasses
from pathlib import Path

from .errors import SiteError
from .files import BUILDS
from .manifest import NAME, SERVICE_WORKER, Manifest

# They lead a browser to the other files, so they change last.
_LEADING = ["index.html", SERVICE_WORKER]


def written_before(folder: Path) -> list[str]:
    """The files of the site that the folder holds. A folder of anything else is refused."""
    if (folder / NAME).exists():
        return Manifest.read(folder).files
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file. Name a folder for the site.")
    # A repository that is set up to publish a site has such files before the site is in it.
    others = (each.name for each in folder.glob("[!.]*") if each.name != "CNAME")
    if other := min(others, default=None):
        raise SiteError(
            f"{folder} holds files that `durak site` did not write, such as {other}. "
            "Name a new or an empty folder."
        )
    return []


def write(folder: Path, manifest: Manifest, files: dict[str, bytes]) -> None:
    before = written_before(folder)
    for name in sorted(files.keys() - before):
        if (folder / name).exists() and (folder / name).read_bytes() != files[name]:
            raise SiteError(f"{folder / name} is not from `durak site`. Move it out of the way.")
    # If this is cut short, the next build still knows every file that is ours.
    _put(folder / NAME, bytes(dataclasses.replace(manifest, files=sorted({*before, *files}))))
    for name in sorted(
        files, key=lambda name: (name in _LEADING, not name.startswith(BUILDS), name)
    ):
        _put(folder / name, files[name])
    for name in set(before) - files.keys():
        (folder / name).unlink(missing_ok=True)
    _put(folder / NAME, bytes(manifest))


def _put(path: Path, content: bytes) -> None:
    """A file that is unchanged keeps its date, by which hosts and rsync tell that it is."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)
