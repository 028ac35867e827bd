#!/usr/bin/env python3
"""Installs what is needed, then plays or tests. It needs only Python and changes nothing global,
except that the tests may need a browser from the system's packages.

    python3 run.py [ARGUMENTS]          runs `durak`, which opens the game
    python3 run.py test [ARGUMENTS]     runs pytest
"""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
PROGRAMS = TOOLS / "uv" / ("Scripts" if os.name == "nt" else "bin")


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


def hand_over(command: list[str]) -> None:
    """Run the last command in this process's place, so that signals and the exit code are its."""
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Durak needs Python 3.11 or newer.")
    uv_run = [find_uv(), "run", "--frozen", "--project", str(ROOT)]
    if arguments[:1] != ["test"]:
        hand_over([*uv_run, "--no-dev", "durak", *arguments])
    os.chdir(ROOT)
    uv_run.append("--all-extras")
    if not succeeds(*uv_run, "python", "-m", "tests.support.install"):
        sys.exit(1)
    hand_over([*uv_run, "pytest", *arguments[1:]])


if __name__ == "__main__":
    main(sys.argv[1:])
