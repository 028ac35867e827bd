"""Plays through WebDriver, with a server and without one."""

import json

from selenium.common import JavascriptException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.offline import PATIENCE_MS, FileServer

MOST_PRESSES = 600
RESTING_PHASE = "const phase = document.body?.dataset.phase; return phase !== 'busy' && phase"
COLLECT_FAULTS = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
BUTTON = """
const button = (name) => [...document.querySelectorAll("button")].find(
  (each) => each.textContent.trim() === name && each.getClientRects().length);
"""
# What lies where, and all that can be pressed, in the order to try it.
CHOICES = f"""{BUTTON}
const cards = [...document.querySelectorAll("#hand [data-card], #table [data-card]")];
const inHand = cards.filter((card) => card.closest("#hand"));
const all = [...new Set([...inHand, ...cards]), button("Done"), button("Take")];
return [
  [inHand, cards].map((some) => some.map((card) => card.dataset.card).join()).join("|"),
  all.filter((each) => each && each.getAttribute("aria-disabled") !== "true"),
];
"""


def master_moves_with_no_host(driver, site):
    """Stores a site, stops its host, and reloads for a game in which Master has to search."""
    wait = WebDriverWait(driver, PATIENCE_MS / 1000, poll_frequency=0.05)

    def until(condition):
        return wait.until(lambda _: driver.execute_script(f"return {condition}"))

    host = FileServer(site)
    try:
        driver.get(host.url)
        until("document.body?.dataset.device === 'ready'")
    finally:
        host.stop()
    reload_with(driver, level="master")
    until("document.body?.dataset.phase === 'idle'")
    driver.execute_script(f"{BUTTON} return button('Play')").click()
    # A card could always have been a take or another card, so none is played without a search.
    for turn in range(MOST_PRESSES):
        until("document.body.dataset.phase === 'your-move'")
        reply = until("JSON.parse(localStorage['durak.current'] ?? 'null')?.data.scored.reply")
        view = reply["view"]
        moves = zip(view["movers"], view["history"], strict=True)
        if any(seat != view["seat"] and move not in ("take", "done") for seat, move in moves):
            break
        choices = driver.execute_script(CHOICES)[1]
        choices[turn % len(choices)].send_keys(Keys.ENTER)
    else:
        raise AssertionError("Master played no card.")
    assert (reply["game"]["level"], reply["token"][:7]) == ("master", "device.")


def reload_with(driver, **settings):
    stored = {"version": 1, "data": {"speed": "instant", "language": "en", **settings}}
    driver.execute_script("localStorage['durak.settings'] = arguments[0]", json.dumps(stored))
    # Firefox's driver would force its reload past the service worker.
    driver.execute_script("window.stale = true; setTimeout(() => location.reload())")
    wait = WebDriverWait(driver, 20, ignored_exceptions=[JavascriptException])
    wait.until(lambda _: driver.execute_script("return !window.stale"))


def play_a_game(driver, url):
    """Plays from the start screen to the end, where the page must have checked the deal."""

    def rest():
        wait = WebDriverWait(driver, 20, poll_frequency=0.05)
        return wait.until(lambda _: driver.execute_script(RESTING_PHASE))

    driver.get(url)
    reload_with(driver)
    assert rest() == "idle"
    driver.execute_script(COLLECT_FAULTS)
    driver.execute_script(f"{BUTTON} return button('Play')").click()
    WebDriverWait(driver, 20).until(lambda _: rest() == "your-move")

    before, unanswered = None, 0
    for _ in range(MOST_PRESSES):
        if rest() == "over":
            break
        position, choices = driver.execute_script(CHOICES)
        # A card that beats either of two attacks is not played until one of them is pressed.
        before, unanswered = position, unanswered + 1 if position == before else 0
        choices[unanswered % len(choices)].send_keys(Keys.ENTER)

    assert rest() == "over"
    assert driver.execute_script("return faults") == []
    # The sheet grows as the rating's news arrives, so a click could land where the button was.
    driver.execute_script("return document.getElementById('check')").send_keys(Keys.ENTER)
    text = "return document.body.innerText"
    WebDriverWait(driver, 20).until(lambda _: "Deal checked" in driver.execute_script(text))
