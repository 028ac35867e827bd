"""The start screen, the menu and the scores."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, call, kept_game, open_screen, press, score, screen, store
from tests.browser.table import DEAL, Table

BLUNDER = "Durak record 1\nPosition: 6s Ac | 7s | | h | 0\n1. 6s 7s/6s done"
NOON = datetime.datetime(2027, 1, 4, 12, tzinfo=datetime.UTC)


def waiting(page):
    return page.get_by_role("group", name="Today").get_by_role("button")


def test_the_start_screen_follows_what_is_waiting_today(new_page):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time(NOON)
    store(page, kept_game("monday", daily="2027-01-04", left=2))
    Table(page)
    expect(waiting(page)).to_have_text(["Deal of the day done today", "Puzzle waiting today"])

    page.locator("#menu").click()
    expect(page.locator(".waits")).to_have_text(["Puzzles"])
    call(page, "store/puzzles", "noteAttempt", "daily:2027-01-04", True)
    press(page, "Close")
    expect(waiting(page)).to_have_text(["Deal of the day done today", "Puzzle done today"])

    page.clock.set_fixed_time(NOON + datetime.timedelta(days=1))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(waiting(page)).to_have_text(["Deal of the day waiting today", "Puzzle waiting today"])
    waiting(page).first.click()
    expect(screen(page, "daily")).to_contain_text("January 5")


@pytest.mark.slow
@pytest.mark.usefixtures("engine_ready")
def test_errors_that_are_due_show_on_the_start_screen(page):
    store(page, kept_game("kept", BLUNDER, outcome="fool"))
    expect(open_screen(page, "review", "kept").locator(".verdict")).to_be_visible()
    press(page, "Close")
    press(page, "1 error due")
    expect(screen(page, "practice").locator("button[data-card]").first).to_be_visible()


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (568, 320), (1440, 900)])
def test_the_start_screen_fits_at_its_fullest(new_page, size):
    page = new_page(viewport={"width": size[0], "height": size[1]})
    Table(page, language="ru", seats=6, teams=True, transfer=True, pack=52, level="master")
    page.locator("#today-practice").evaluate(
        "one => Object.assign(one, { hidden: false, textContent: '125 ошибок' })"
    )
    for button in page.locator("#start button").all():
        expect(button).to_be_in_viewport(ratio=0.99)


def test_the_menu_has_four_groups_and_fits_a_small_phone_in_mid_game(new_page, scored_game):
    page = new_page(**PHONE)
    Table(page).deal(scored_game(DEAL))
    menu = open_screen(page, "menu")
    expect(menu.locator("h3")).to_have_text(["Play", "Friends", "Learn", "Me"])
    for group, entry in [("Play", "Give up"), ("Learn", "Puzzles"), ("Me", "Settings")]:
        button = menu.get_by_role("region", name=group).get_by_role("button", name=entry)
        expect(button).to_be_in_viewport(ratio=1)


def test_scores_lists_each_opponent_and_table_and_resets_only_one(page):
    games = kept_game("two") | kept_game("hinted", assisted=True, outcome="drawn")
    store(page, games | kept_game("three", outcome="fool", seats=3, fool=0))
    scores = open_screen(page, "scores")
    two = scores.get_by_role("region", name="Goose · Club, Head to head")
    three = scores.get_by_role("region", name="Goose · Club, 3 players")
    expect(two.locator("[data-games] td")).to_have_text(["1", "0", "0", "0", "0", "1"])
    expect(three.locator("[data-games] td")).to_have_text(["0", "1", "0"])

    press(three, "Reset score")
    press(page, "Reset")
    expect(three).to_have_count(0)
    assert (score(page), score(page, seats=3)) == ((1, 0, 0), (0, 0, 0))
