"""One whole game in a second browser engine."""

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

from tests.browser.whole_game import master_moves_with_no_host, play_a_game
from tests.support.programs import find

# The only address needed is a number, so without DNS Firefox's own services reach nobody.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
}


@pytest.fixture
def firefox():
    browser, driver = find("firefox-esr", "firefox"), find("geckodriver")
    # Given both paths, Selenium does not run its manager, which downloads and reports usage.
    assert browser and driver, "Install Firefox and geckodriver: python -m tests.support.install"
    options = FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    for name, value in PREFERENCES.items():
        options.set_preference(name, value)
    with Firefox(options, FirefoxService(driver)) as session:
        yield session


def test_a_whole_game_in_firefox(firefox, server):
    play_a_game(firefox, server.url)
    counts = firefox.find_elements("css selector", "[data-score]")
    assert sorted(count.text for count in counts) == ["0", "0", "1"]


def test_master_moves_with_no_connection_in_firefox(firefox, site):
    master_moves_with_no_host(firefox, site)
