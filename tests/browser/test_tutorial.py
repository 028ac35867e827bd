"""The guided first game, against the real club player."""

import re

from playwright.sync_api import expect

from tests.browser.table import PHONE, Table

LESSONS = [
    ("higher card of that suit", "9s"),
    ("by the deck makes hearts trumps", "6h"),
    ("All beaten", "done"),
    ("now you attack", "7c"),
    ("may add any rank", "10s"),
    ("no seven, ten or jack", "done"),
    ("Press Take", "take"),
    ("attacked again", "Ac"),
    ("the attack is yours", "done"),
    ("The deck is gone", "8c"),
    ("is taking", "8d"),
    ("picks up both", "done"),
    ("your last card", "Ah"),
    ("Your hand is empty", "done"),
]
OFFER = "New to Durak? Learn in two minutes"
PRESS_ALL_BUT = """(move) => {
  for (const button of document.querySelectorAll("#hand [data-card], #take, #done")) {
    if ((button.dataset.card ?? button.id) !== move) button.click();
  }
}"""


def start_tutorial(table):
    table.button(OFFER).click()
    expect(table.prompt).to_have_text("Step 1 of 14")


def test_the_tutorial_is_finished_by_a_pupil_who_tries_everything_else_first(new_page):
    # House rules and another level must not change the prepared game.
    table = Table(new_page(**PHONE), level="master", transfer=True, auto_done=True)
    start_tutorial(table)
    note = table.page.locator("#note")
    for number, (words, move) in enumerate(LESSONS, start=1):
        expect(table.prompt).to_have_text(f"Step {number} of 14")
        expect(note).to_contain_text(words)
        before = table.hand, table.laid
        table.page.evaluate(PRESS_ALL_BUT, move)
        table.settle()
        assert (table.hand, table.laid) == before
        table.press(move)

    expect(note).to_contain_text("You escaped!")
    table.page.route("**/api/games", lambda route: route.continue_(post_data="{}"))
    table.button("Play a real game").tap()
    expect(note).to_be_hidden()
    expect(table.page.locator("#hand [data-card]")).to_have_count(6)
    assert table.page.evaluate("Object.keys(localStorage).filter(key => /result/.test(key))") == []


def test_it_is_offered_once_and_can_be_skipped(page):
    table = Table(page)
    start_tutorial(table)
    table.button("Skip").click()
    expect(table.button("Play")).to_be_visible()
    page.reload()
    expect(table.button("Play")).to_be_visible()
    expect(table.button(OFFER)).to_be_hidden()


def test_a_game_in_progress_waits_for_it(page, scored_game):
    table = Table(page).deal(scored_game("7d Kd | 8s 9c | | h | 0"))
    table.button("Help").click()
    table.button("Learn by playing: two minutes").click()
    expect(table.prompt).to_have_text("Step 1 of 14")
    table.press("9s").button("Skip").click()
    expect(table.card("Kd")).to_be_visible()
    assert table.settle().hand == ["7d", "Kd"]


def test_it_survives_a_reload_and_so_does_its_invitation(page, scored_game):
    table = Table(page).deal(scored_game("7d Kd | 8s 9c | | h | 0"))
    page.evaluate("localStorage.removeItem('durak.current')")
    page.reload()
    start_tutorial(table)
    table.press("9s", "6h")
    page.reload()
    expect(table.prompt).to_have_text("Step 3 of 14")
    expect(page.locator("#note")).to_contain_text("All beaten")
    expect(table.press("done").prompt).to_have_text("Step 4 of 14")


def test_take_says_why_not_and_esc_keeps_the_step(page):
    table = Table(page)
    start_tutorial(table)
    page.keyboard.press("Escape")
    expect(table.prompt).to_have_text("Step 1 of 14")
    expect(table.press("take").prompt).to_contain_text("For now, make the marked move.")


def test_it_follows_a_change_of_language(page):
    table = Table(page)
    start_tutorial(table)
    table.choose("Settings", "Русский")
    expect(table.prompt).to_have_text("Шаг 1 из 14")
    assert not re.search("[A-Za-z]", table.body.inner_text())
