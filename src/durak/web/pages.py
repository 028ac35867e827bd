"""The two pages that a server can send: the files as they are written, or a site."""

import html
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Protocol

from durak.device.site.errors import SiteError
from durak.device.site.files import BUILDS, digest
from durak.device.site.manifest import PAGE, PAGE_POLICY, SERVICE_WORKER, Manifest, messages_of

# Pyodide compiles WebAssembly, and js/device/python.js hands it a script that it has decompressed.
_WORKER_POLICY = f"{PAGE_POLICY}; script-src 'self' 'wasm-unsafe-eval' blob:"
_LINKED = re.compile(r'(?<=")(?=js/|css/|icons/icon\.svg)')
_IN_A_BUILD = re.compile(rf"{BUILDS}/(\w+)/(.+)")


class File(NamedTuple):
    content: bytes
    policy: str = PAGE_POLICY


class Page(Protocol):
    def build(self) -> str:
        """Changes whenever the page does, and is the same on every server of one version."""

    def find(self, path: str) -> File | None:
        """Under `builds/`, a path never gives two different files."""


def _marks(bot: str | None, public_url: str | None) -> str:
    """The page is told of these, which saves it a request at every start."""
    told = {"bot": bot, "public-url": public_url}
    return "".join(f' data-{name}="{html.escape(text)}"' for name, text in told.items() if text)


def _marked(page: str, attributes: str) -> bytes:
    return page.replace("<html", f"<html {attributes}", 1).encode()


def _stamps(folder: str | Path) -> Iterator[tuple[str, int, int]]:
    """Every file, with what tells whether it has been edited."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _stamps(entry.path)
            elif entry.is_file():
                yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size


class _Reading(NamedTuple):
    stamps: set[tuple[str, int, int]]
    files: dict[str, bytes]
    build: str


class WrittenPage:
    """Its files are under `builds/ID/`, so that no page is put together from two builds."""

    def __init__(
        self, bot: str | None = None, public_url: str | None = None, folder: Path = PAGE
    ) -> None:
        self._marks, self._folder = _marks(bot, public_url), folder
        self._last = _Reading(set(), {}, "")
        self._look()

    def _look(self) -> _Reading:
        if self._last.stamps != (stamps := set(_stamps(self._folder))):
            paths = [Path(path) for path, *_ in stamps]
            files = {path.relative_to(self._folder).as_posix(): path.read_bytes() for path in paths}
            digests = {path: digest(content) for path, content in files.items()}
            self._last = _Reading(
                stamps, files, digest(json.dumps(digests, sort_keys=True).encode())
            )
        return self._last

    def build(self) -> str:
        return self._last.build

    def find(self, path: str) -> File | None:
        if in_a_build := _IN_A_BUILD.fullmatch(path):
            wanted, path = in_a_build.groups()
            # Another web process may have served the page since a file was edited.
            reading = self._last if self._last.build == wanted else self._look()
            if reading.build != wanted or path == "index.html":
                return None
        else:
            reading = self._look()
        if path == "index.html":
            page = _LINKED.sub(f"{BUILDS}/{reading.build}/", reading.files[path].decode())
            return File(_marked(page, f'data-build="{reading.build}"{self._marks}'))
        return File(reading.files[path]) if path in reading.files else None


class SitePage:
    """Read whole at the start, so that a site can be written again under a running server."""

    def __init__(self, folder: Path, bot: str | None = None, public_url: str | None = None) -> None:
        manifest = Manifest.read(folder)
        again = "Write it again with: durak site DIR"
        if manifest.messages != messages_of(PAGE):
            raise SiteError(f"The site in {folder} is from another version of Durak. {again}")
        try:
            contents = {name: (folder / name).read_bytes() for name in manifest.files}
            page = contents["index.html"]
        except OSError as error:
            raise SiteError(f"Cannot read {error.filename}: {error.strerror}. {again}") from None
        if manifest.build.encode() not in page:
            raise SiteError(f"The site in {folder} is only partly written. {again}")
        # A device keeps the page with our marks on it, and renews it when the build changes.
        marks = _marks(bot, public_url)
        self._build = digest(f"{manifest.build} {marks}".encode())
        for name in "index.html", SERVICE_WORKER:
            contents[name] = contents[name].replace(manifest.build.encode(), self._build.encode())
        self._files = {name: File(content, _WORKER_POLICY) for name, content in contents.items()}
        marked = _marked(contents["index.html"].decode(), f"data-server{marks}")
        self._files["index.html"] = File(marked, manifest.policy)

    def build(self) -> str:
        return self._build

    def find(self, path: str) -> File | None:
        return self._files.get(path)
