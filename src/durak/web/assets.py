"""Serves the page and its files, compressed once and cached for as long as is safe."""

import functools
import gzip
import html
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from durak.web.build import Build, digest
from durak.web.guard import CONTENT_SECURITY_POLICY

FOLDER = Path(__file__).parents[1] / "page"
# Not left to `mimetypes`: on Windows it asks the registry, which often calls .js plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_IN_A_BUILD = re.compile(r"builds/(\w+)/(.+)")
_REFUSED = re.compile(r"q=0(\.0*)?")


class _Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    media_type: str
    headers: dict[str, str]


def _asset(path: str, content: bytes, headers: dict[str, str]) -> _Asset:
    # From the content and not the date, so that servers behind one proxy agree.
    headers = {"etag": f'W/"{digest(content)}"', "vary": "Accept-Encoding", **headers}
    media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
    return _Asset(content, gzip.compress(content, mtime=0), media_type, headers)


@functools.lru_cache(maxsize=512)
def _file(build: Build, path: str, bot: str | None) -> _Asset:
    headers = {"cache-control": "no-cache"}
    if path != "index.html":
        return _asset(path, build.files[path], headers)
    page, policy = build.page()
    if bot:
        page = page.replace("<html", f'<html data-bot="{html.escape(bot)}"', 1)
    headers["content-security-policy"] = f"{CONTENT_SECURITY_POLICY}; {policy}"
    return _asset(path, page.encode(), headers)


@functools.lru_cache(maxsize=512)
def _part(build: Build, path: str) -> _Asset:
    return _asset(path, build.part(path), {"cache-control": _FOR_EVER})


def _stamps(folder: str | Path) -> Iterator[tuple[str, int, int]]:
    """Every file that can be served, with what tells whether it has been edited."""
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _stamps(entry.path)
            elif entry.name.endswith(tuple(_MEDIA_TYPES)) and entry.is_file():
                yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size


class _Folder:
    """The build that a folder held when it was last looked at."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: tuple[set[tuple[str, int, int]], Build] | None = None

    def last_build(self) -> Build:
        return self._seen[1] if self._seen else self.look()

    def look(self) -> Build:
        stamps = set(_stamps(self._path))
        if self._seen is None or self._seen[0] != stamps:
            paths = [Path(path) for path, *_ in stamps]
            files = {path.relative_to(self._path).as_posix(): path.read_bytes() for path in paths}
            self._seen = stamps, Build(files)
        return self._seen[1]


_folder = functools.cache(_Folder)


def build_id() -> str:
    """Changes whenever the page does, and is the same on every server of one version."""
    return _folder(FOLDER).last_build().id


def _accepts_gzip(header: str) -> bool:
    entries = (entry.partition(";") for entry in header.lower().replace(" ", "").split(","))
    accepted = {coding: not _REFUSED.fullmatch(weight) for coding, _, weight in entries}
    return accepted.get("gzip", accepted.get("*", False))


class Assets:
    def __init__(self, folder: Path = FOLDER) -> None:
        self._folder = _folder(folder)

    def _find(self, path: str, bot: str | None) -> _Asset | None:
        if in_a_build := _IN_A_BUILD.fullmatch(path):
            wanted, path = in_a_build.groups()
            build = self._folder.last_build()
            if build.id != wanted:
                # Another worker may have served the page since a file was edited.
                build = self._folder.look()
            return _part(build, path) if build.id == wanted and path in build.files else None
        build = self._folder.look()
        return _file(build, path, bot) if path in build.files else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await WebSocketClose()(scope, receive, send)
            return
        path = scope["path"].removeprefix(scope.get("root_path", "")).removeprefix("/")
        asset = await run_in_threadpool(self._find, path or "index.html", _bot(scope))
        if asset is None:
            # Behind a proxy the next server may have this build, so no cache may remember.
            raise HTTPException(404, headers={"cache-control": "no-store"})
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        await _response(asset, Headers(scope=scope))(scope, receive, send)


def _bot(scope: Scope) -> str | None:
    """The page is told of the server's bot, which saves it a request at every start."""
    services = getattr(scope["app"].state, "services", None)
    return str(services.bot.name) if services and services.bot else None


def _response(asset: _Asset, asked: Headers) -> Response:
    if asset.headers["etag"].removeprefix("W/") in asked.get("if-none-match", ""):
        return Response(None, 304, asset.headers)
    if _accepts_gzip(asked.get("accept-encoding", "")) and len(asset.gzipped) < len(asset.plain):
        headers = {**asset.headers, "content-encoding": "gzip"}
        return Response(asset.gzipped, 200, headers, asset.media_type)
    return Response(asset.plain, 200, asset.headers, asset.media_type)
