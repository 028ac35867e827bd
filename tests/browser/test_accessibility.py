"""Every screen in both languages: axe finds nothing, no text is a bare key, nothing overflows."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.device import DATA, kept_game, open_screen, packed, sample_record, store
from tests.browser.friends import Friend
from tests.browser.table import Table
from tests.support.api import Api
from tests.support.rooms import Seat

# Russian is the longer text, so it gets the narrowest phone. English gets a desktop at 200% zoom.
READERS = {
    "ru": {"locale": "ru-RU", "viewport": {"width": 320, "height": 568}, "has_touch": True},
    "en": {"locale": "en-US", "viewport": {"width": 720, "height": 450}},
}
BLUNDER = "Durak record 1\nPosition: 6s Ac | 7s | | h | 0\n1. 6s 7s/6s done"

# Axe's defaults are WCAG 2.0 and 2.1 with its best practices. Target size is its rule for 2.2.
# Its preloading copies the style sheets inline, which the page's policy rightly refuses.
AUDIT = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ resultTypes: ["violations"], rules, preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
OVERFLOWING = """() => [...document.querySelectorAll("html, dialog, .screen-body")]
  .filter((part) => part.scrollWidth > part.clientWidth)
  .map((part) => `${part.tagName}.${part.className} scrolls sideways`)"""
BARE_KEY = re.compile(r"\b[a-z]{2,}(?:\.[a-zA-Z_]\w+)+")


@pytest.fixture(params=READERS)
def page(request, new_page):
    return new_page(**READERS[request.param])


@pytest.fixture
def audit(page):
    """Audits what is showing. Faults are gathered, so that one run reports every screen's."""
    faults = []

    def check(name):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        found = page.evaluate(AUDIT) + page.evaluate(OVERFLOWING)
        found += BARE_KEY.findall(page.locator("body").aria_snapshot())
        faults.extend(f"{name}: {fault}" for fault in found)

    check.faults = faults
    return check


def unfold_all(screen):
    screen.locator("details").evaluate_all("all => all.forEach(one => { one.open = true; })")


def test_the_table(page, audit, scored_game):
    table = Table(page, counter=True)
    audit("start")
    hands = "7h 8s 8c 9d Jd Qs | 7s 7c 9s 10c Kd Ad | 6d 6h | h | 1"
    table.deal(scored_game(hands, rules={"transfer": True}))
    audit("two open attacks")
    table.attack("7s").dispatch_event("click")
    table.press("9d")
    audit("a refusal")
    open_screen(page, "log")
    audit("table and moves")
    open_screen(page, "menu").locator(".exit").click()
    expect(page.locator("dialog.question")).to_be_visible()
    audit("a question")
    page.locator("dialog.question .danger").click()
    expect(table.body).to_have_attribute("data-phase", "over")
    audit("the end")
    page.goto("./#tutorial")
    expect(page.locator("#note")).to_be_visible()
    audit("tutorial")
    assert not audit.faults, "\n".join(audit.faults)


def test_the_screens_around_it(page, audit):
    store(page, kept_game("kept", accuracy=80, luck=0.2) | kept_game("other", outcome="fool"))
    for name in ["menu", "options", "scores", "settings", "history", "statistics"]:
        unfold_all(open_screen(page, name))
        audit(name)
    for part in ["rules", "tips", "questions", "controls"]:
        screen = open_screen(page, "help", part)
        expect(screen.locator(f"input[value={part}]")).to_be_checked()
        unfold_all(screen)
        audit(f"help on {part}")
    replay = open_screen(page, "replay", "kept")
    expect(replay.locator("[data-face]").first).to_be_visible()
    unfold_all(replay)
    audit("replay")
    replay = open_screen(page, "replay", packed(sample_record("teams", 2)))
    expect(replay.get_by_role("combobox")).to_be_visible()
    audit("replay of four")
    history = open_screen(page, "history", "backup")
    history.locator("[type=file]").last.set_input_files(DATA / "browser" / "v2-export.json")
    expect(history.locator(".proposal")).to_be_visible()
    audit("import")
    assert not audit.faults, "\n".join(audit.faults)


@pytest.mark.usefixtures("engine_ready")
def test_the_coach(page, audit, scored_game):
    store(page, kept_game("kept", BLUNDER, outcome="fool"))
    Table(page).deal(scored_game("6s Ac | 7s | | h | 0"))
    page.locator("#hint").click()
    expect(page.locator("[data-mark=hint]")).to_be_visible()
    audit("hint")
    review = open_screen(page, "review", "kept")
    expect(review.locator(".verdict")).to_be_visible()
    audit("review")
    # Before the ranked moves give the answer away, which puts the error off until tomorrow.
    expect(open_screen(page, "practice").locator("button[data-card]").first).to_be_visible()
    audit("a returning error")
    expect(open_screen(page, "review", "kept").locator(".verdict")).to_be_visible()
    unfold_all(review)
    review.locator(".ranking button").first.click()
    expect(review.locator(".line")).to_be_visible()
    audit("ranked moves and a line")
    unfold_all(open_screen(page, "statistics"))
    audit("kinds of error")
    expect(open_screen(page, "puzzles").locator("button[data-card]").first).to_be_visible()
    audit("puzzle")
    open_screen(page, "course")
    audit("lessons")
    open_screen(page, "course", "remember").locator(".primary").click()
    expect(page.locator("dialog button[data-card]").first).to_be_visible()
    audit("a lesson's position")
    assert not audit.faults, "\n".join(audit.faults)


def test_playing_with_friends(page, audit, server):
    unfold_all(open_screen(page, "friends"))
    audit("opening a table")
    with Api(server.url) as api:
        host = Seat.host(api, "W" * 40, rules={"seats": 4, "teams": True}, clock=600)
        anna = Friend(page, f"./?room={host.room}")
        expect(page.locator("#player-name")).to_be_focused()
        audit("sitting down")
        anna.sit("Anna")
        other = host.invite("Ш" * 40)
        host.ask("leave")
        expect(page.locator(".remove")).to_be_visible()
        expect(page.locator(".invitation")).to_be_visible()
        anna.lobby.locator("select").focus()
        audit("the lobby")
        anna.start()
        other.ask("leave")
        expect(page.locator("[data-absence]")).to_be_visible()
        audit("a shared table")
    page.locator("#say").click()
    audit("phrases")
    page.keyboard.press("Escape")
    page.locator("#score").click()
    expect(page.locator("dialog .roster")).to_be_visible()
    audit("players")
    assert not audit.faults, "\n".join(audit.faults)


def test_the_page_that_describes_the_api(new_page):
    page = new_page()
    page.goto("docs")
    page.evaluate(AXE_SCRIPT)
    assert page.evaluate(AUDIT) == []
