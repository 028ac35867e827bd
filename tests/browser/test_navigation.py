"""Close, Back, a reload and a change of language all keep the player's place."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import (
    kept_game,
    open_screen,
    press,
    screen,
    store,
    unfold,
    unfold_and_reload,
)
from tests.browser.table import Table

AT_THE_TABLE = re.compile(r"/$")


def arrive(page, entries=None):
    """Come to the table from another page, which is where Back should lead."""
    store(page, entries or kept_game("kept"))
    return Table(page)


def open_from_menu(page, name):
    press(page, "Menu")
    press(screen(page, "menu"), name)


def expect_back_to_leave_the_game(page):
    expect(page.locator("dialog")).to_have_count(0)
    expect(page).to_have_url(AT_THE_TABLE)
    page.go_back()
    expect(page).to_have_url(re.compile("/healthz$"))


def test_no_way_of_closing_a_screen_leaves_a_dead_back_press(page):
    arrive(page)
    for close in [
        lambda: press(page, "Close"),
        lambda: page.keyboard.press("Escape"),
        page.go_back,
        lambda: (page.reload(), press(page, "Close")),
    ]:
        open_from_menu(page, "Settings")
        expect(screen(page, "settings")).to_be_visible()
        close()
        expect(page).to_have_url(AT_THE_TABLE)
    expect_back_to_leave_the_game(page)


def test_a_screen_reached_by_a_link_closes_to_the_table(page):
    store(page, {})
    press(open_screen(page, "help"), "Close")
    expect_back_to_leave_the_game(page)


def test_playing_from_deep_in_the_screens_unwinds_them_all(page):
    table = arrive(page)
    open_from_menu(page, "Games")
    page.get_by_role("button", name="Replay:").click()
    unfold(screen(page, "replay"), "Play this deal again")
    press(page, "With my cards")
    expect(table.body).to_have_attribute("data-phase", "your-move")
    expect_back_to_leave_the_game(page)


def test_a_replay_closes_to_the_row_of_games_that_opened_it(page):
    games = [kept_game(f"g{n}", at=n) for n in range(40)]
    arrive(page, {key: text for game in games for key, text in game.items()})
    open_from_menu(page, "Games")
    press(page, "Show more")
    oldest = page.get_by_role("button", name="Replay:").last
    oldest.click()
    press(screen(page, "replay"), "Next move")
    page.reload()
    press(screen(page, "replay"), "Close")
    expect(oldest).to_be_focused()
    expect(oldest).to_be_in_viewport()
    press(page, "Close")
    expect_back_to_leave_the_game(page)


def test_a_reload_keeps_help_s_tab_and_question(page):
    arrive(page)
    open_from_menu(page, "How to play")
    page.get_by_label("Questions").check()
    unfold_and_reload(screen(page, "help"), "Is the deal fair?")
    expect(page.get_by_label("Questions")).to_be_checked()
    expect(page.get_by_text("the order was fixed before the first move")).to_be_visible()
    press(page, "Close")
    expect_back_to_leave_the_game(page)


def test_a_reload_keeps_a_replay_s_move(page):
    store(page, kept_game("kept"))
    replay = open_screen(page, "replay", "kept")
    replay.get_by_label("Show both hands").check()
    replay.locator("[data-ply='7']").click()
    page.reload()
    expect(replay.get_by_role("slider")).to_have_value("7")
    expect(replay.get_by_label("Show both hands")).to_be_checked()


def test_a_place_is_written_at_once_but_a_flood_of_them_stays_within_safari_s_limit(page):
    arrive(page)
    at_once = page.evaluate(
        """async () => {
          const { keepPlace } = await import("./js/ui/trail.js");
          let step = 0;
          do keepPlace({ step: ++step });
          while (history.state.place.step === step && step < 500);
          keepPlace({ step: "last" });
          return step - 1;
        }"""
    )
    assert 20 < at_once < 60
    page.wait_for_function("() => history.state.place.step === 'last'")


def test_no_half_minute_holds_a_hundred_writes_to_the_history(page):
    page.clock.install()
    arrive(page)
    page.evaluate(
        """async () => {
          const { keepPlace, replaceAddress } = await import("./js/ui/trail.js");
          window.writes = [];
          history.replaceState = () => writes.push(performance.now());
          setInterval(() => keepPlace({ at: performance.now() }), 70);
          setInterval(() => replaceAddress(`${location.href}#replay`), 110);
        }"""
    )
    page.clock.run_for(30_000)
    writes = page.evaluate("writes")
    assert 60 < sum(at < writes[0] + 30_000 for at in writes) < 100


def test_screens_open_and_close_while_the_browser_refuses_the_history(page):
    table = Table(page)
    page.evaluate(
        """() => { history.pushState = history.replaceState = () => {
            throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
        } }"""
    )
    table.button("Menu").click()
    table.button("Settings").click()
    press(screen(page, "settings"), "Close")
    table.button("Help").click()
    expect(screen(page, "help")).to_be_visible()

    page.evaluate("delete history.pushState, delete history.replaceState")
    page.wait_for_url("**/#help")
    press(screen(page, "help"), "Close")
    page.wait_for_url(AT_THE_TABLE)
    table.button("Menu").click()
    page.wait_for_url("**/#menu")


@pytest.mark.parametrize("name", ["options", "history", "statistics", "help", "replay"])
def test_a_change_of_language_in_another_tab_redraws_the_open_screen(page, name):
    store(page, kept_game("kept"))
    opened = open_screen(page, name, "kept" if name == "replay" else None)
    expect(opened).not_to_contain_text("Loading")
    settings = open_screen(page.context.new_page(), "settings")
    settings.get_by_label("Русский").click()
    expect(settings.get_by_role("heading", name="Настройки")).to_be_visible()
    expect(settings.get_by_label("Русский")).to_be_focused()

    expect(opened.get_by_role("button", name="Закрыть")).to_be_visible()
    expect(opened).not_to_contain_text("Загрузка")
    assert not re.findall("[A-Za-z]{3,}", opened.inner_text())
