"""Checks an installed copy of the package: run it with that environment's Python."""

import subprocess
import sys
import tempfile
from pathlib import Path

import durak
from durak.cli import app
from tests.support.api import Api
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.site import run_python


def check_command():
    """Help, and a missing argument, are where Typer and Click have disagreed."""
    program = Path(sys.executable).with_name("durak")
    asked = [("--help", 0), ("review", 2)]
    asked += [(f"{command.callback.__name__} --help", 0) for command in app.registered_commands]
    for words, status in asked:
        done = subprocess.run([program, *words.split()], capture_output=True, text=True)
        assert done.returncode == status and "Usage" in done.stdout + done.stderr, done


def check_site(folder):
    """The kernel of a site is compiled by whichever Numba is installed, so it must be tried too."""
    subprocess.run([Path(sys.executable).with_name("durak"), "site", folder], check=True)
    best = "durak.analyse(durak.Game.new(1, leader=0).view(0), seed=1)[0]"
    there = run_python(folder, f"import durak; print({best})")
    assert there.strip() == str(eval(best)), there


def check_server(folder, site):
    with Server(folder, args=["--site", site]) as server, Api(server.url) as api:
        assert 'id="site"' in api.get("").text
        assert api.get("docs").status_code == 200
        try:
            last = api.play_out(api.ask("games", level="master"))[-1]
            # The other kernel, and the database.
            api.ask("games", level="expert", rules={"seats": 3}, leader=1)
            assert api.attempt("rooms", name="Anna").is_success
        finally:
            print(server.log, end="")
        assert "Warning" not in server.log
    print(f"The installed package played {len(last['view']['history'])} moves at Master.")


def main():
    package = Path(durak.__file__).parent
    assert not package.is_relative_to(ROOT), f"{package} is the checkout, not an installed copy"
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT / "src" / "durak", text=True)
    missing = [name for name in tracked.splitlines() if not (package / name).is_file()]
    assert "py.typed" in tracked and not missing, f"Not in the package: {missing}"
    check_command()

    with tempfile.TemporaryDirectory() as folder:
        check_site(site := Path(folder, "site"))
        check_server(folder, site)


if __name__ == "__main__":
    main()
