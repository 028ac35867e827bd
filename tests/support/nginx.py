"""Real nginx on loopback, running the configuration that we ship."""

import contextlib
import socket
import subprocess
import time

from tests.support.programs import ROOT, find
from tests.support.server import PATIENCE

TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextlib.contextmanager
def nginx(folder, first, second):
    """Balances between two servers, and yields the game's address, which has a path prefix."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = (ROOT / "deploy" / "nginx.conf").read_text()
    site = site.replace("listen 80;", f"listen 127.0.0.1:{port};")
    site = site.replace(":8001 ", f":{first.port} ").replace(":8002 ", f":{second.port} ")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}\n"
        f"http {{ {paths} access_log access.log; add_header X-Upstream $upstream_addr always;\n"
        f"{site}}}"
    )
    program = find("nginx")
    assert program, "These tests need nginx: install it from your system's packages."
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None and time.monotonic() < deadline
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}/durak/"
        finally:
            process.terminate()
