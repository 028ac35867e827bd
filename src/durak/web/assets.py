"""Serves the page and its files, compressed once and cached for as long as is safe."""

import functools
import gzip
import re
from pathlib import PurePosixPath
from typing import NamedTuple

import brotli
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from durak.device.site.files import BUILDS, digest
from durak.web.pages import File, Page

# Not left to `mimetypes`: on Windows it asks the registry, which often calls .js plain text.
_MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
}
_COMPRESSED = {".bin", ".png"}
_FOR_EVER = "public, max-age=31536000, immutable"
_REFUSED = re.compile(r"q=0(\.0*)?")


class _Asset(NamedTuple):
    plain: bytes
    compressed: dict[str, bytes]
    """By content coding, smallest first."""
    media_type: str
    headers: dict[str, str]


@functools.lru_cache(maxsize=1024)
def _asset(path: str, file: File) -> _Asset:
    headers = {
        "cache-control": _FOR_EVER if path.startswith(f"{BUILDS}/") else "no-cache",
        "content-security-policy": file.policy,
        # From the content and not the date, so that servers behind one proxy agree.
        "etag": f'W/"{digest(file.content)}"',
        "vary": "Accept-Encoding",
    }
    suffix = PurePosixPath(path).suffix
    compressed = {}
    # Brotli is an eighth smaller, but so slow that only the page, which all wait for, is worth it.
    if suffix == ".html":
        compressed["br"] = brotli.compress(file.content)
    if suffix not in _COMPRESSED:
        compressed["gzip"] = gzip.compress(file.content, mtime=0)
    return _Asset(file.content, compressed, _MEDIA_TYPES[suffix], headers)


def _accepts(header: str, wanted: str) -> bool:
    entries = (entry.partition(";") for entry in header.lower().replace(" ", "").split(","))
    accepted = {coding: not _REFUSED.fullmatch(weight) for coding, _, weight in entries}
    return accepted.get(wanted, accepted.get("*", False))


class Assets:
    def __init__(self, page: Page) -> None:
        self._page = page

    def _find(self, path: str) -> _Asset | None:
        file = self._page.find(path) if path.endswith(tuple(_MEDIA_TYPES)) else None
        return _asset(path, file) if file else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await WebSocketClose()(scope, receive, send)
            return
        path = scope["path"].removeprefix(scope.get("root_path", "")).removeprefix("/")
        asset = await run_in_threadpool(self._find, path or "index.html")
        if asset is None:
            # Behind a proxy the next server may have this build, so no cache may remember.
            raise HTTPException(404, headers={"cache-control": "no-store"})
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"allow": "GET, HEAD"})
        await _response(asset, Headers(scope=scope))(scope, receive, send)


def _response(asset: _Asset, asked: Headers) -> Response:
    if asset.headers["etag"].removeprefix("W/") in asked.get("if-none-match", ""):
        return Response(None, 304, asset.headers)
    for coding, content in asset.compressed.items():
        if _accepts(asked.get("accept-encoding", ""), coding) and len(content) < len(asset.plain):
            headers = {**asset.headers, "content-encoding": coding}
            return Response(content, 200, headers, asset.media_type)
    return Response(asset.plain, 200, asset.headers, asset.media_type)
