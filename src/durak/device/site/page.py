"""The page of a site: index.html with the first turn inside it, its parts, and the two workers.

One request brings all that the start screen needs, and no cache can mix it from two builds.
"""

import json
import re
import shutil
from pathlib import Path, PurePosixPath
from typing import Any

from . import tools
from .files import BUILDS, digest, integrity, named_by_content
from .manifest import PAGE_POLICY, SERVICE_WORKER
from .stages import Stages

_SHEET = re.compile(r'\s*<link rel="stylesheet" href="(.+?)">')
_PRELOAD = re.compile(r'\s*<link rel="modulepreload" href="(.+?)">')
_MAIN = re.compile(r'\s*<script type="module" src="(.+?)"></script>')
_CHECK = re.compile(r'\s*<script src="(.+?)"></script>')
_COMMENT = re.compile(r"\s*<!--.*?-->", re.DOTALL)
_ICON, _WEB_APP = "icons/icon.svg", "manifest.webmanifest"


class Page:
    """`files` holds every file of the site that a browser keeps, the stages' among them."""

    def __init__(self, folder: Path, stages: Stages) -> None:
        self.files: dict[str, bytes] = {}
        html = _COMMENT.sub("", (folder / "index.html").read_text(encoding="utf-8"))
        made = self._join(folder, html)
        self.files[_WEB_APP] = _json(json.loads((folder / _WEB_APP).read_bytes())).encode()
        for path in folder.glob("icons/*.png"):
            self.files[path.relative_to(folder).as_posix()] = path.read_bytes()
        html = html.replace(_ICON, self._add(_ICON, (folder / _ICON).read_bytes()))
        addresses = {
            stage: [self._add(name, content) for name, content in files.items()]
            for stage, files in stages.items()
        }
        site = {
            "worker": self._add("worker.js", made["worker"].encode()),
            "serviceWorker": SERVICE_WORKER,
            "stages": {stage: [*map(self._entry, urls)] for stage, urls in addresses.items()},
            "sheets": {
                PurePosixPath(name).stem: self._add(name, text.encode())
                for name, text in sorted(made["sheets"].items())
            },
            "bytes": sum(map(len, self.files.values())) + len(made["script"] + made["style"]),
        }
        self.policy = (
            f"{PAGE_POLICY}; script-src 'self' {_allowed(made['check'])} "
            f"{_allowed(made['script'])}; style-src 'self' {_allowed(made['style'])}"
        )
        html = self._inlined(html, made, site)
        contents = {url: digest(content) for url, content in self.files.items()}
        self.build = digest(_json([html, made["serviceWorker"], contents]).encode())
        html = html.replace("<html", f'<html data-build="{self.build}"', 1)
        self.files["index.html"] = html.encode()
        self.files[SERVICE_WORKER] = (self._precache(addresses) + made["serviceWorker"]).encode()

    def _join(self, folder: Path, html: str) -> dict[str, Any]:
        links = {
            "main": _MAIN.findall(html)[0],
            "check": _CHECK.findall(html)[0],
            "preloads": _PRELOAD.findall(html),
            "sheets": _SHEET.findall(html),
        }
        with tools.beside_npm_packages(tools.HERE / "join.mjs") as scratch:
            shutil.copytree(folder, scratch / "page", copy_function=shutil.copyfile)
            made: dict[str, Any] = json.loads(
                tools.run("join the page", "node", "join.mjs", _json(links), folder=scratch)
            )
        self.files |= {url: text.encode() for url, text in made["parts"].items()}
        return made

    def _add(self, name: str, content: bytes) -> str:
        url = named_by_content(name, content)
        self.files[url] = content
        return url

    def _entry(self, url: str) -> dict[str, Any]:
        return {"url": url, "bytes": len(self.files[url]), "integrity": integrity(self.files[url])}

    def _inlined(self, html: str, made: dict[str, Any], site: dict[str, Any]) -> str:
        for link in _SHEET, _PRELOAD, _MAIN, _CHECK:
            html = link.sub("", html)
        head, body = re.sub(r"\n\s+", "\n", html).split("</head>")
        # A static host sends no policy, so the page carries its own.
        head += f'<meta http-equiv="Content-Security-Policy" content="{self.policy}">'
        head += f"<style>{made['style']}</style>"
        scripts = (
            f'<script type="application/json" id="site">{_json(site)}</script>'
            f'<script>{made["check"]}</script><script type="module">{made["script"]}</script>'
        )
        return f"{head}</head>{body.replace('</body>', f'{scripts}</body>')}"

    def _precache(self, addresses: dict[str, list[str]]) -> str:
        stage_of = {url: stage for stage, urls in addresses.items() for url in urls}
        files = []
        for url, content in sorted(self.files.items()):
            entry = self._entry(url) | {"stage": stage_of.get(url, "page"), "revision": None}
            if url == "index.html":
                # A server adds to the page, and some hosts rewrite it.
                del entry["integrity"]
                entry["revision"] = self.build
            elif not url.startswith(f"{BUILDS}/"):
                entry["revision"] = digest(content)
            files.append(entry)
        return f"const PRECACHE={_json({'build': self.build, 'files': files})};\n"


def _allowed(inlined: str) -> str:
    return f"'{integrity(inlined.encode())}'"


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)
