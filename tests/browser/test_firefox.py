"""One whole game in a second browser engine."""

import pytest
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.device import entry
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
MOST_TURNS = 400
SETTINGS = entry({"speed": "instant"})
RESTING_PHASE = "const { phase } = document.body.dataset; return phase !== 'busy' && phase"
# An attack to answer if none is chosen, else a card, else a button.
NEXT_PRESS = """
const usable = (selector) => document.querySelector(`${selector}:not([aria-disabled])`);
const attack = !document.querySelector("#table [aria-pressed]") && usable("#table [data-card]");
return attack || usable("#hand [data-card]") || usable("#done") || usable("#take");
"""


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
    def element(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def rest():
        wait = WebDriverWait(firefox, 20, poll_frequency=0.05)
        return wait.until(lambda _: firefox.execute_script(RESTING_PHASE))

    firefox.get(server.url)
    firefox.execute_script("localStorage['durak.settings'] = arguments[0]", SETTINGS)
    firefox.refresh()
    assert rest() == "idle"
    element("#play").click()
    for _ in range(MOST_TURNS):
        if rest() == "over":
            break
        firefox.execute_script(NEXT_PRESS).send_keys(Keys.ENTER)

    assert element("#verdict").text in {"You escaped!", "You are the fool.", "A draw."}
    counts = firefox.find_elements(By.CSS_SELECTOR, "[data-score]")
    assert sorted(count.text for count in counts) == ["0", "0", "1"]
    WebDriverWait(firefox, 20).until(lambda _: "Deal checked" in element("#fairness").text)
