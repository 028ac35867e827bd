"""A private PostgreSQL on loopback, for tests and benchmarks."""

import contextlib
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.programs import CONDA, DEBIAN, find
from tests.support.server import PATIENCE

SYSTEM = Path("/")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# Root runs it as `nobody`, who may not enter the checkout, and conda-forge's cannot be moved.
CONDA_POSTGRES = Path("/opt/durak-tests-postgres") if IS_ROOT else CONDA


def postgres_folder():
    """Where a working `initdb` and `postgres` are, or None. Debian keeps them off the PATH."""
    debian = (root.glob("usr/lib/postgresql/*/bin/initdb") for root in (SYSTEM, DEBIAN))
    found = [*itertools.chain(*debian), CONDA_POSTGRES / "bin" / "initdb", find("initdb")]
    return next(filter(_works, (Path(path).resolve().parent for path in found if path)), None)


def run_client(program, *arguments):
    folder = postgres_folder()
    subprocess.run([folder / program, *arguments], check=True, env=_environment(folder))


def _works(folder):
    """A package that was only unpacked may lack a library, and a client's has no server."""
    options = {"env": _environment(folder), "capture_output": True}
    return all(
        program.exists() and subprocess.run([program, "--version"], **options).returncode == 0
        for program in (folder / "initdb", folder / "postgres")
    )


def _environment(folder):
    """With no PG variable, so that nothing leads to a database of the user's."""
    unpacked = folder.parent.parent.parent.glob("*-linux-*") if "postgresql" in folder.parts else ()
    return {"LC_ALL": "C", "LD_LIBRARY_PATH": os.pathsep.join(map(str, unpacked))}


class Postgres:
    """It has its own data and port, and takes only the password in the URLs that it gives."""

    def __init__(self, *, durable=False):
        self._programs = postgres_folder()
        assert self._programs, "These tests need PostgreSQL: `python3 run.py test` installs it."
        self._durable = durable
        self._password = os.urandom(16).hex()
        self._names = (f"durak{number}" for number in itertools.count())
        self._folder = Path(tempfile.mkdtemp(prefix="durak-postgres-"))
        self._options = {"cwd": self._folder}
        (self._folder / "password").write_text(self._password)
        if IS_ROOT:
            self._run_as_nobody()
        self._options["env"] = _environment(self._programs)
        initdb = [self._programs / "initdb", "data", "--username=durak", "--pwfile=password"]
        initdb += ["--auth=scram-sha-256", "--encoding=UTF8", "--no-sync"]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **self._options)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.start()

    def _run_as_nobody(self):
        """PostgreSQL refuses to run as root."""
        import pwd

        nobody = pwd.getpwnam("nobody")
        self._options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in self._folder, self._folder / "password":
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        # A checkout in root's home is closed to anyone else.
        if self._programs.is_relative_to(unpacked := DEBIAN.resolve()):
            copy = shutil.copytree(unpacked, self._folder / "programs", symlinks=True)
            self._programs = copy / self._programs.relative_to(unpacked)

    def start(self):
        import psycopg

        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
        }
        settings["fsync"] = "on" if self._durable else "off"
        flags = [f"--{name}={value}" for name, value in settings.items()]
        log = self._folder / "log"
        with log.open("ab") as output:
            command = [self._programs / "postgres", "-D", "data", *flags]
            self.process = subprocess.Popen(command, stderr=output, **self._options)
        deadline = time.monotonic() + PATIENCE
        while True:
            with contextlib.suppress(psycopg.OperationalError):
                return psycopg.connect(self.url("postgres")).close()
            assert self.process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)

    def stop(self):
        """Drops every connection at once."""
        if self.process.poll() is None:
            stop = [self._programs / "pg_ctl", "stop", "-D", "data", "--mode=fast", "--silent"]
            subprocess.run(stop, check=True, **self._options)
            self.process.wait(PATIENCE)

    def url(self, database):
        return f"postgresql://durak:{self._password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database, for DURAK_DATABASE_URL."""
        import psycopg

        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {(name := next(self._names))}")
        return self.url(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)
