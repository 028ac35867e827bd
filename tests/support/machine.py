"""A folder that stands in for a server's disk, so that deploy/install can be run for real.

The files of deploy/ get this folder before their paths, and free ports for their own. The tests
cannot start systemd, so `systemctl` hands its words to this module, which starts what the unit
file says. pip installs Durak itself, and takes its dependencies from the tests' environment.
"""

import contextlib
import os
import re
import shutil
import socketserver
import ssl
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path

import platformdirs

from tests.support.caddy import caddy, confined, free_ports, program
from tests.support.programs import ROOT, find, node
from tests.support.server import PATIENCE

SYSTEMCTL = """#!{python} -IS
import socket, sys
with socket.create_connection(("127.0.0.1", {port})) as systemd:
    systemd.sendall(" ".join(sys.argv[1:]).encode() + b"\\n")
    sys.exit(systemd.recv(2) != b"ok")
"""


class Machine(contextlib.ExitStack):
    def __init__(self, root):
        super().__init__()
        self.root, self.checkout = root, root / "checkout"
        *self.ports, self.http, self.https = free_ports(4)
        self.url = f"https://localhost:{self.https}/"
        self.servers, self.caddy = {}, None
        for folder in "bin", "etc/caddy", "etc/systemd/system", "opt/durak", "var/tmp":
            (root / folder).mkdir(parents=True)
        cache = os.environ.get("DURAK_CACHE_DIR") or platformdirs.user_cache_dir("durak", False)
        Path(cache).mkdir(parents=True, exist_ok=True)
        (root / "opt/durak/cache").symlink_to(cache)
        self._check_out()
        self._provide_programs()
        self.callback(lambda: [self._stop(port) for port in list(self.servers)])

    def install(self, *arguments):
        script = self.checkout / "deploy" / "install"
        return subprocess.run([script, *arguments], env=self._env, capture_output=True, text=True)

    @property
    def authority(self):
        return self.root / "caddy/pki/authorities/local/root.crt"

    def trusting(self):
        return ssl.create_default_context(cafile=self.authority)

    @property
    def logs(self):
        return "".join(path.read_text() for path in self.root.glob("*.log"))

    def _check_out(self):
        for folder in "src", "deploy":
            leave_out = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / folder, self.checkout / folder, ignore=leave_out)
        for name in "pyproject.toml", "README.md", "LICENSE":
            shutil.copy(ROOT / name, self.checkout)
        for file in (self.checkout / "deploy").iterdir():
            text = re.sub(
                r"\b800([12])\b", lambda n: str(self.ports[int(n[1]) - 1]), file.read_text()
            )
            text = text.replace("pip install", "pip install --no-deps --ignore-installed")
            file.write_text(re.sub(r"(?=/(opt|etc|var)/)", str(self.root), text))

    def _provide_programs(self):
        machine = self

        class Systemd(socketserver.StreamRequestHandler):
            def handle(self):
                machine._systemctl(self.rfile.readline().decode().split())
                self.wfile.write(b"ok")

        systemd = self.enter_context(socketserver.TCPServer(("127.0.0.1", 0), Systemd))
        threading.Thread(target=systemd.serve_forever, args=[0.02], daemon=True).start()
        self.callback(systemd.shutdown)
        programs = self.root / "bin"
        script = SYSTEMCTL.format(python=sys.executable, port=systemd.server_address[1])
        (programs / "systemctl").write_text(script)
        (programs / "systemctl").chmod(0o755)
        for name, path in ("caddy", program()), ("node", node()), ("npm", find("npm")):
            (programs / name).symlink_to(path)
        folders = programs, Path(sys.executable).parent, *os.get_exec_path()
        self._env = {k: v for k, v in os.environ.items() if not k.startswith("DURAK_")} | {
            "PATH": os.pathsep.join(map(str, folders)),
            "PYTHONPATH": sysconfig.get_path("purelib"),
        }

    def _systemctl(self, words):
        match [word for word in words if word != "--quiet"]:
            case ["daemon-reload"]:
                pass
            case ["enable", "--now", unit]:
                self._start(int(unit.removeprefix("durak@")))
            case ["disable", "--now", unit]:
                self._stop(int(unit.removeprefix("durak@")))
            case ["reload-or-restart", "caddy"]:
                self._start_caddy()
            case _:
                raise NotImplementedError(words)

    def _start(self, port):
        unit = (self.root / "etc/systemd/system/durak@.service").read_text()
        unit = unit.replace("%i", str(port)).replace("%S", str(self.root / "var/lib"))
        env = self._env | dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
        own = Path(re.search(r"^EnvironmentFile=-(.*)", unit, re.MULTILINE)[1])
        if own.exists():
            env |= dict(line.split("=", 1) for line in own.read_text().splitlines())
        command = re.search(r"^ExecStart=(.*)", unit, re.MULTILINE)[1].split()
        with (self.root / f"durak-{port}.log").open("ab") as log:
            self.servers[port] = subprocess.Popen(command, env=env, stdout=log, stderr=log)

    def _stop(self, port):
        if server := self.servers.pop(port, None):
            server.terminate()
            server.wait(PATIENCE)

    def _start_caddy(self):
        options = confined(f"http_port {self.http}", f"https_port {self.https}")
        installed = (self.root / "etc/caddy/Caddyfile").read_text()
        here, count = re.subn(r"^\{\n", lambda _: "{\n" + options, installed, flags=re.MULTILINE)
        assert count == 1
        (self.root / "Caddyfile").write_text(here)
        self.caddy = self.enter_context(caddy(self.root, self.root / "Caddyfile"))
