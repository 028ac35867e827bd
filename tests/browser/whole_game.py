"""Plays a game through WebDriver, by the page's public names alone."""

import json

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

MOST_PRESSES = 600
SETTINGS = json.dumps({"version": 1, "data": {"speed": "instant", "language": "en"}})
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


def play_a_game(driver, url):
    """Plays from the start screen to the end, where the page must have checked the deal."""

    def rest():
        wait = WebDriverWait(driver, 20, poll_frequency=0.05)
        return wait.until(lambda _: driver.execute_script(RESTING_PHASE))

    driver.get(url)
    driver.execute_script("localStorage['durak.settings'] = arguments[0]", SETTINGS)
    # WebKit's driver can return from a refresh while the old page still answers.
    driver.execute_script("window.stale = true")
    driver.refresh()
    WebDriverWait(driver, 20).until(lambda _: driver.execute_script("return !window.stale"))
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
    text = "return document.body.innerText"
    WebDriverWait(driver, 20).until(lambda _: "Deal checked" in driver.execute_script(text))
