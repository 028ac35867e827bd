"""Installs the programs that the tests drive, trying each source that this machine has."""

import functools
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver.common.selenium_manager import SeleniumManager

from tests.support.postgres import CONDA_POSTGRES, postgres_folder
from tests.support.programs import CONDA, DEBIAN, LINKS, find, node


def run(*command, **options):
    """Whether the command exists and succeeds."""
    if not find(command[0]):
        return False
    print("+", *command, flush=True)
    try:
        return subprocess.run(command, check=False, timeout=600, **options).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def apt_get(*arguments):
    if not find("apt-get"):
        return False
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    return run(*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", *arguments)


@functools.cache
def apt_update():
    apt_get("update")


def from_apt(package):
    apt_update()
    return apt_get("install", "--yes", "--no-install-recommends", "-o=Dpkg::Use-Pty=0", package)


def unpacked_from_apt(package):
    """Into the checkout, because installing a server's package would also start the server."""
    apt_update()
    DEBIAN.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        if not run("apt-get", "-qq", "download", package, cwd=folder):
            return False
        return run("dpkg-deb", "--extract", next(Path(folder).glob("*.deb")), DEBIAN)


def from_conda_forge(package, prefix=CONDA):
    verb = "install" if prefix.exists() else "create"
    options = ["--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge"]
    return any(run(tool, verb, *options, package) for tool in ("micromamba", "mamba", "conda"))


def postgres_from_apt():
    """The package `postgresql` only names the version. `initdb` needs the client library."""
    apt_update()
    if not find("apt-cache"):
        return False
    needs = subprocess.run(["apt-cache", "depends", "postgresql"], capture_output=True, text=True)
    server = re.search(r"postgresql-(\d+)", needs.stdout)
    return server and all(
        map(unpacked_from_apt, [server[0], f"postgresql-client-{server[1]}", "libpq5"])
    )


def from_selenium(name, part):
    """Selenium's own downloader keeps what it fetches in its cache, so that is linked to."""
    try:
        paths = SeleniumManager().binary_paths(["--browser", "firefox", "--avoid-stats"])
        target, link = Path(paths[part]), LINKS / name
        LINKS.mkdir(parents=True, exist_ok=True)
        link.with_suffix(target.suffix).symlink_to(target)
    except (WebDriverException, OSError):
        return False
    return True


def chromium_starts():
    check = [sys.executable, "-m", "tests.support.chromium"]
    return subprocess.run(check, check=False, stderr=subprocess.DEVNULL).returncode == 0


def install_chromium():
    playwright = (sys.executable, "-m", "playwright")
    if run(*playwright, "install", "--only-shell", "chromium"):
        return chromium_starts() or run(*playwright, "install-deps", "chromium")
    print("Playwright's download failed. Trying the system's packages.", flush=True)
    return from_apt("chromium-headless-shell") or from_apt("chromium")


def main():
    if not (chromium_starts() or (install_chromium() and chromium_starts())):
        sys.exit(
            "No Chromium starts here. Install Chromium or Chrome, or set CHROMIUM to its path."
        )
    present = {
        "Firefox": find("firefox-esr", "firefox")
        or from_apt("firefox-esr")
        or from_selenium("firefox", "browser_path"),
        "geckodriver": find("geckodriver")
        or from_conda_forge("geckodriver")
        or from_selenium("geckodriver", "driver_path"),
        "WebKit": find("WebKitWebDriver") or from_apt("webkit2gtk-driver"),
        "Xvfb": find("Xvfb") or from_apt("xvfb"),
        "Node and npm": (node() and find("npm"))
        or from_conda_forge("nodejs")
        or (from_apt("npm") and node()),
        "Caddy": find("caddy") or unpacked_from_apt("caddy") or from_conda_forge("caddy"),
        "curl": find("curl") or from_apt("curl"),
        "PostgreSQL": postgres_folder()
        or (postgres_from_apt() and postgres_folder())
        or from_conda_forge("postgresql", CONDA_POSTGRES)
        or from_apt("postgresql"),
    }
    for name in (name for name, found in present.items() if not found):
        print(f"Found no source for {name}: the tests that need it will fail.")


if __name__ == "__main__":
    main()
