"""Builds sites, serves them as a plain static host does, and runs Python in them under Node."""

import contextlib
import functools
import json
import os
import re
import shutil
import subprocess
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from durak.device.site import tools
from durak.device.site.build import build as build_site
from durak.device.site.manifest import PAGE
from tests.support.programs import find, node


def build(folder, page=PAGE):
    """Its slow steps are cached, and processes that build together do each only once."""
    # A Node that install.py has fetched is not on the PATH, and npm lies beside it.
    for program in filter(None, (find("npm"), node())):
        if program != shutil.which(Path(program).name):
            os.environ["PATH"] = os.pathsep.join([str(Path(program).parent), *os.get_exec_path()])
    build_site(Path(folder), lambda step: None, Path(page))
    return Path(folder)


def described(site):
    """What the page knows of its site: `site` in js/loader.js, with relative addresses."""
    page = (site / "index.html").read_text(encoding="utf-8")
    return json.loads(re.search(r'id="site">(.+?)</script>', page)[1])


def run_python(site, code, stages=None, timeout=600):
    """What `code` prints in the site's Pyodide, which has these stages, or all of them."""
    known = described(site)["stages"]
    asked = {"site": str(site), "known": known, "stages": stages or list(known), "code": code}
    scripts = Path(__file__).with_name("pyodide.js"), PAGE / "js" / "device" / "python.js"
    with tools.beside_npm_packages(*scripts) as scratch:
        done = subprocess.run(
            [node(), "pyodide.js"],
            input=json.dumps(asked),
            cwd=scratch,
            capture_output=True,
            encoding="utf-8",
            timeout=timeout,
        )
    assert done.returncode == 0, done.stderr[-4000:]
    return done.stdout


@contextlib.contextmanager
def static_host(folder, on_request=lambda path: None):
    """The address of Python's own file server, which compresses nothing."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            on_request(self.path)
            with contextlib.suppress(ConnectionError):
                super().do_GET()

        def log_message(self, *_):
            pass

    handler = functools.partial(Handler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()
