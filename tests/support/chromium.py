"""Finds and starts Chromium. Run as a module, it says whether there is one that starts."""

import os

from playwright.sync_api import sync_playwright

from tests.support.programs import find

# Browsers treat 127.0.0.1 as secure. This name shows what a phone on plain HTTP gets.
INSECURE_HOST = "durak.test"
# The shell comes first: it opens a page in a third of the time.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def launch(playwright):
    """Start the browser named by $CHROMIUM, else one on the PATH, else Playwright's own."""
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM", find(*NAMES)),
        args=[f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1", "--no-proxy-server"],
    )


if __name__ == "__main__":
    with sync_playwright() as playwright:
        print("Chromium", launch(playwright).version)
