"""Real Caddy on loopback. It keeps its files in the test's folder and asks no other host."""

import contextlib
import os
import socket
import subprocess
import time

from tests.support.programs import find
from tests.support.server import PATIENCE


def free_ports(count):
    with contextlib.ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


def program():
    found = find("caddy")
    assert found, "These tests need Caddy: install it from your system's packages."
    return found


def confined(*options):
    """Global options. Certificates are Caddy's own, and nothing is told to trust them."""
    always = "admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"
    return "".join(f"\t{line}\n" for line in (*always, "grace_period 1s", *options))


@contextlib.contextmanager
def caddy(folder, caddyfile):
    """Runs that file. The log is `caddy.log`."""
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log = folder / "caddy.log"
    command = [program(), "run", "--adapter", "caddyfile", "--config", caddyfile]
    with (
        log.open("wb") as errors,
        subprocess.Popen(command, env=os.environ | homes, stderr=errors) as process,
    ):
        try:
            deadline = time.monotonic() + PATIENCE
            while "serving initial configuration" not in log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.02)
            yield process
        finally:
            process.kill()


@contextlib.contextmanager
def balancer(folder, *servers):
    """Takes the servers in turn, and yields the game's address, which has a path prefix."""
    [port] = free_ports(1)
    upstreams = " ".join(f"127.0.0.1:{server.port}" for server in servers)
    (folder / "Caddyfile").write_text(f"""{{
{confined()}}}
http://127.0.0.1:{port} {{
    handle_path /durak/* {{
        reverse_proxy {upstreams} {{
            lb_policy round_robin
            lb_try_duration 5s
            fail_duration 1h
            header_down X-Upstream {{upstream_hostport}}
        }}
    }}
}}
""")
    with caddy(folder, folder / "Caddyfile"):
        yield f"http://127.0.0.1:{port}/durak/"


def kill_behind(api, server):
    """Caddy learns that a server is gone from a request, and can pass on only one with no body."""
    server.process.kill()
    server.process.wait()
    assert [api.get("healthz").status_code for _ in range(4)] == [200] * 4
