"""Finds the programs that tests drive, wherever install.py or the system has put them."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
DEBIAN = ROOT / ".tools" / "debian"
CONDA = ROOT / ".tools" / "conda"
LINKS = ROOT / ".tools" / "bin"
OLDEST_NODE = 20


def find(*names):
    """The path of the first of these programs that is installed, or None."""
    folders = [*os.get_exec_path(), DEBIAN / "usr" / "bin", CONDA / "bin", LINKS]
    search = os.pathsep.join(map(str, folders))
    return next(filter(None, (shutil.which(name, path=search) for name in names)), None)


def node():
    """The path of a Node that is new enough for the page's tests and checks, or None."""
    for path in filter(None, (find("node"), shutil.which("node", path=CONDA / "bin"))):
        version = subprocess.check_output([path, "--version"], text=True)
        if int(version.removeprefix("v").split(".")[0]) >= OLDEST_NODE:
            return path
    return None
