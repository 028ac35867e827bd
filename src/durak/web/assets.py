"""Serves the page's files: compressed once, and checked by the browser before each reuse."""

import functools
import gzip
import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.staticfiles import NotModifiedResponse, PathLike, StaticFiles
from starlette.types import Scope

FOLDER = Path(__file__).with_name("static")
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


class _Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    digest: str


@functools.lru_cache(maxsize=512)
def _load(path: Path, modified: int) -> _Asset:
    """`modified` only keys the cache, so that an edited file is read again."""
    content = path.read_bytes()
    return _Asset(content, gzip.compress(content, mtime=0), _digest(content))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def build_id() -> str:
    """Changes whenever the page does, and is the same on every server of one version."""
    files = sorted(path for path in FOLDER.rglob("*") if path.is_file())
    return _digest(b"".join(path.read_bytes() for path in files))


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER, html=True)

    def file_response(
        self,
        full_path: PathLike,
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        path = Path(full_path)
        asset = _load(path, stat_result.st_mtime_ns)
        asked = Headers(scope=scope)
        headers = {
            # From the content and not the date, so that servers behind one proxy agree.
            "etag": f'W/"{asset.digest}"',
            "cache-control": "no-cache",
            "vary": "Accept-Encoding",
        }
        if asset.digest in asked.get("if-none-match", ""):
            return NotModifiedResponse(Headers(headers))
        body = asset.plain
        if "gzip" in asked.get("accept-encoding", "") and len(asset.gzipped) < len(body):
            body = asset.gzipped
            headers["content-encoding"] = "gzip"
        media_type = _MEDIA_TYPES.get(path.suffix, "application/octet-stream")
        return Response(body, status_code, headers, media_type)
