"""One whole game in WebKit, Safari's engine."""

import os
import subprocess

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.browser.whole_game import master_moves_with_no_host, play_a_game
from tests.support.programs import find

MISSING = "Install webkit2gtk-driver and xvfb: python -m tests.support.install"


@pytest.fixture
def display():
    """WebKitGTK has no headless mode, so it gets a screen in memory."""
    program = find("Xvfb")
    assert program, MISSING
    command = [program, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@pytest.fixture
def webkit(display):
    driver = find("WebKitWebDriver")
    assert driver, MISSING
    settings = {"DISPLAY": display, "GDK_BACKEND": "x11", "no_proxy": "127.0.0.1"}
    service = WebKitGTKService(driver, env=os.environ | settings)
    with WebKitGTK(options=WebKitGTKOptions(), service=service) as session:
        yield session


def test_a_whole_game_in_webkit(webkit, server):
    play_a_game(webkit, server.url)


def test_master_moves_with_no_connection_in_webkit(webkit, site):
    master_moves_with_no_host(webkit, site)
