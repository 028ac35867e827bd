"""One build of the page: its files as they were read at one moment, and what is made of them.

The page carries the styles and modules of the first turn inside itself, so it takes one request
and cannot be mixed with another build's. The rest is fetched on demand from `builds/ID/`.
"""

import base64
import functools
import hashlib
import json
import re
from pathlib import Path

from durak.web import modules

BROWSER_CHECK = "js/browser-check.js"

_STYLE_SHEET = re.compile(r'\s*<link rel="stylesheet" href="(.+?)">')
_PRELOAD = re.compile(r'\s*<link rel="modulepreload" href="(.+?)">')
_MAIN = re.compile(r'\s*<script type="module" src="(.+?)"></script>')
_ENDS_A_SCRIPT = re.compile(r"<(?=/script|!--)", re.IGNORECASE)


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _allowed(inlined: str) -> str:
    """How a Content-Security-Policy names one inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inlined.encode()).digest()).decode()}'"


class Build:
    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = files
        # What is served also depends on the code that joins the files.
        joiners = [digest(Path(name).read_bytes()) for name in (__file__, modules.__file__)]
        contents = {path: digest(content) for path, content in files.items()}
        self.id = digest(json.dumps([joiners, contents], sort_keys=True).encode())

    def _read(self, path: str) -> str:
        # A browser hashes an inline script after it has made the same change.
        return self.files[path].decode("utf-8-sig").replace("\r\n", "\n")

    @functools.cached_property
    def _first_modules(self) -> dict[str, modules.Module]:
        page = self._read("index.html")
        roots = [modules.LOADER, *_MAIN.findall(page), *_PRELOAD.findall(page)]
        return modules.with_imports(roots, self._read)

    def _script(self, main: str) -> str:
        others = dict(self._first_modules)
        loader = others.pop(modules.LOADER).function
        arguments = f"{modules.joined(others, awaits=main)},{json.dumps(main)}"
        return _ENDS_A_SCRIPT.sub(r"\\x3c", f"({loader})().start({arguments});")

    def page(self) -> tuple[str, str]:
        """index.html with what it links to inlined, and the policy that allows just that."""
        page = self._read("index.html")
        style = "".join(modules.without_comments(self._read(x)) for x in _STYLE_SHEET.findall(page))
        check = modules.without_comments(self._read(BROWSER_CHECK))
        [main] = _MAIN.findall(page)
        script = self._script(main)
        for link in _STYLE_SHEET, _PRELOAD, _MAIN:
            page = link.sub("", page)
        page = page.replace("<html", f'<html data-build="{self.id}"', 1)
        page = page.replace('rel="icon" href="', f'rel="icon" href="builds/{self.id}/')
        head, body = page.split("</head>")
        scripts = f'<script>{check}</script><script type="module">{script}</script>'
        body = body.replace("</body>", f"{scripts}</body>")
        policy = (
            f"script-src 'self' {_allowed(check)} {_allowed(script)}; "
            f"style-src 'self' {_allowed(style)}"
        )
        return f"{head}<style>{style}</style></head>{body}", policy

    def part(self, path: str) -> bytes:
        """A file to load on demand. A module brings those of its imports that the page lacks."""
        if not path.endswith(".js"):
            return self.files[path]
        needed = modules.with_imports([path], self._read)
        lacking = {name: each for name, each in needed.items() if name not in self._first_modules}
        return f"export default {modules.joined(lacking)};".encode()
