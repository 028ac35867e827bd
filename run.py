#!/usr/bin/env python3
"""Installs what is needed, then plays or tests. It needs only Python and changes nothing global,
except that the tests may need browsers from the system's packages.

    python3 run.py [ARGUMENTS]          runs `durak`, which opens the game
    python3 run.py site DIR             writes a site for any static host, which also needs Node
    python3 run.py test [ARGUMENTS]     runs pytest
"""

import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
BIN = "Scripts" if os.name == "nt" else "bin"
PROGRAMS = TOOLS / "uv" / BIN
PYTHON = ROOT / ".venv" / BIN / "python"


def succeeds(*command: object) -> bool:
    return subprocess.run([str(word) for word in command], check=False).returncode == 0


def find_uv() -> str:
    """uv installs the locked versions. Without one on the PATH, keep one in the checkout."""
    search = os.pathsep.join([*os.get_exec_path(), str(PROGRAMS)])
    if shutil.which("uv", path=search) is None:
        print("Installing uv into .tools", flush=True)
        if not succeeds(sys.executable, "-m", "venv", TOOLS / "uv"):
            sys.exit("Python's venv module is needed. On Debian or Ubuntu, install python3-venv.")
        succeeds(PROGRAMS / "python", "-m", "pip", "install", "--quiet", "uv")
    return shutil.which("uv", path=search) or sys.exit("Could not install uv: see above.")


def install(*choice: str) -> None:
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(ROOT / ".venv")
    if (sys.platform, platform.machine()) == ("darwin", "x86_64"):
        # Numba's wheels for Intel Macs end at Python 3.13, which uv fetches if need be.
        choice = (*choice, "--python", ">=3.11,<3.14")
    if not succeeds(find_uv(), "sync", "--frozen", "--inexact", "--project", ROOT, *choice):
        sys.exit("Could not install the dependencies: see above.")


def hand_over(*words: object) -> None:
    """Become the command, so that it gets the signals and gives the exit code."""
    command = [str(word) for word in words]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Durak needs Python 3.11 or newer.")
    if arguments[:1] != ["test"]:
        install("--no-dev", *(["--extra", "site"] if arguments[:1] == ["site"] else []))
        hand_over(PYTHON, "-m", "durak", *arguments)
    os.chdir(ROOT)
    # The tests start many servers, and Python may have been told to keep no bytecode itself.
    install("--all-extras", "--compile-bytecode")
    if not succeeds(PYTHON, "-m", "tests.support.install"):
        sys.exit(1)
    hand_over(PYTHON, "-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
