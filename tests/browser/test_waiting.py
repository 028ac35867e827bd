"""A request that hangs or fails is never silent, and what failed can be tried again."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import kept_game, open_screen, press, screen, store
from tests.browser.table import Table

BLUNDER = "Durak record 1\nPosition: 6s Ac | 7s | | h | 0\n1. 6s 7s/6s done"


def fail(route):
    route.fulfill(status=500, body="Oops")


def test_the_menu_with_no_connection_says_so_and_opens_once_there_is_one(page):
    Table(page)
    page.route("**/builds/**", lambda route: route.abort())
    press(page, "Menu")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Check the connection")
    page.unroute("**/builds/**")
    press(page, "Try again")
    expect(screen(page, "menu").get_by_role("button", name="Settings")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(1)


def test_a_screen_that_is_slow_to_arrive_says_so_and_can_be_left(page):
    Table(page)
    page.route("**/builds/**", lambda route: None)
    press(page, "Menu")
    expect(page.get_by_role("dialog")).to_contain_text("Loading")
    press(page, "Close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.unroute_all(behavior="ignoreErrors")


def test_a_language_that_cannot_be_fetched_is_not_half_chosen(page):
    settings = open_screen(page, "settings")
    page.route("**/builds/**", lambda route: route.abort())
    settings.get_by_label("Русский").click()
    expect(settings.get_by_role("alert")).to_contain_text("Check the connection")
    expect(settings.get_by_label("English")).to_be_checked()
    page.unroute("**/builds/**")
    press(settings, "Try again")
    expect(settings.get_by_role("heading", name="Настройки")).to_be_visible()


@pytest.mark.usefixtures("engine_ready")
def test_after_a_server_error_a_review_can_be_tried_again(page):
    store(page, kept_game("kept", BLUNDER, outcome="fool"))
    for route in ["**/api/replay", "**/api/review"]:
        page.route(route, fail, times=1)
    review = open_screen(page, "review", "kept")
    for place in [review.locator(".screen-body > .failure"), review.locator(".review-top")]:
        expect(place.get_by_role("alert")).to_contain_text("error 500")
        press(place, "Try again")
    expect(review).to_contain_text("1 blunder")
    expect(review.get_by_role("alert")).to_have_count(0)


def test_a_refusal_offers_no_second_try(page):
    replay = open_screen(page, "replay", "not-here")
    expect(replay.get_by_role("alert")).to_contain_text("not on this device")
    expect(replay.get_by_role("button", name="Try again")).to_have_count(0)
