"""The deal of the day: one try, whatever the player does, and then Master's game and a line."""

import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from durak.play.daily import OPPONENTS
from tests.browser.device import PHONE, fits_sideways
from tests.browser.table import Table
from tests.play.test_daily import MONDAYS_DEAL

# The opponents on these two days need no engine.
MONDAY = datetime.fromisoformat("2027-01-04T23:50Z")
MONDAYS_HAND = sorted(MONDAYS_DEAL.split()[:6])
MASTERS_GAME = "**/api/daily/master"


@pytest.fixture
def page(new_page):
    page = new_page(**PHONE, timezone_id="UTC")
    page.context.clock.set_fixed_time(MONDAY)
    return page


def daily(table, date=None):
    table.page.evaluate(
        "async date => (await loadModule('js/ui/router.js')).go('daily', date ?? undefined)", date
    )
    return table.page.get_by_role("dialog", name="Deal of the day")


def begin(table, label="Play"):
    screen = daily(table)
    screen.get_by_role("button", name=label, exact=True).click()
    expect(screen).to_be_hidden()
    return table.settle()


def saved(page):
    return json.loads(page.evaluate("localStorage['durak.current']"))["data"]


def test_each_day_names_the_opponent_that_will_be_dealt(page):
    table = Table(page)
    screen = daily(table)
    for days, level in enumerate(OPPONENTS):
        page.context.clock.set_fixed_time(MONDAY + timedelta(days=days))
        table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(screen.locator(".daily .face")).to_have_attribute("data-face-of", level)
    expect(screen).to_contain_text("Opponent: Raven · Candidate")


def test_the_one_try_outlasts_a_reload_a_second_tab_and_midnight_over_a_game_that_waits(page):
    table = Table(page)
    table.button("Play").click()
    expect(table.body).to_have_attribute("data-phase", "your-move")
    ordinary = table.hand
    second = Table(page.context.new_page())
    stale = daily(second)
    expect(stale).to_contain_text("Your game in progress will wait for you.")

    assert sorted(begin(table).hand) == MONDAYS_HAND
    expect(stale.get_by_role("button", name="Continue")).to_be_visible()
    second.page.close()
    game = saved(page)["daily"]["reply"]["game"]["id"]
    page.reload()
    assert sorted(table.settle().hand) == MONDAYS_HAND
    assert not page.evaluate("async () => (await loadModule('js/home/redeal.js')).canRedeal()")

    page.context.clock.set_fixed_time(MONDAY + timedelta(minutes=20))
    expect(daily(table)).to_contain_text(re.compile("Monday, January 4.*its own day"))
    begin(table, "Continue")
    assert saved(page)["daily"]["reply"]["game"]["id"] == game
    table.give_up()
    page.route(MASTERS_GAME, lambda _: None)
    screen = daily(table, "2027-01-04")
    expect(screen).to_contain_text("gave up")
    expect(screen.get_by_role("button", name="Play", exact=True)).to_have_count(0)
    screen.get_by_role("button", name="Today’s deal").click()
    expect(screen).to_contain_text(re.compile("Tuesday, January 5.*You have one try."))
    screen.get_by_role("button", name="Close").click()
    page.locator("#again").click()
    expect(table.body).to_have_attribute("data-phase", "your-move")
    assert table.hand == ordinary


def test_a_deal_that_was_lost_is_assisted_the_second_time(page):
    table = begin(Table(page))
    page.evaluate("localStorage.removeItem('durak.current')")
    page.reload()
    expect(daily(table.settle())).to_contain_text("You have seen some of the cards")
    begin(table).give_up()
    page.route(MASTERS_GAME, lambda _: None)
    expect(daily(table).get_by_role("textbox")).to_have_value(re.compile("Me, assisted: gave up"))


@pytest.mark.usefixtures("engine_ready")
def test_masters_game_follows_a_failed_request_and_the_line_names_no_card(page, server):
    table = begin(Table(page)).play_out()
    fault = {"code": "server_fault", "message": ""}
    page.route(MASTERS_GAME, lambda route: route.fulfill(status=500, json=fault))
    screen = daily(table)
    again = screen.get_by_role("button", name="Try again")
    expect(again).to_be_visible()
    page.unroute(MASTERS_GAME)
    again.click()
    how = r"(escaped, \d+ cards? ahead|the fool, with \d+ cards? left|a draw)"
    head = "Durak, the deal of January 4, against Beginner"
    line = re.compile(rf"^{head}\. Me: {how}\. Master: {how}\. {server.url}/?#daily$")
    expect(screen.get_by_role("textbox")).to_have_value(line)
    assert fits_sideways(screen)

    page.route(MASTERS_GAME, lambda _: None, times=1)
    page.reload()
    expect(screen.get_by_role("textbox")).to_have_value(line)
    page.unroute(MASTERS_GAME)
    screen.get_by_role("button", name="Master’s game").click()
    expect(page).to_have_url(re.compile("#replay="))
    page.go_back()
    expect(screen.get_by_role("textbox")).to_have_value(line)
