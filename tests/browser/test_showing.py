"""Transferring by showing a trump."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import kept_game, open_screen, press, store
from tests.browser.table import Table, hold_moves

SHOWING = {"transfer": True, "show_trump": True}
POSITION = "7h 6d | 7s 9s Ah Kd | | h | 1"


def test_the_game_is_chosen_by_its_name(page):
    options = open_screen(page, "options")
    options.get_by_role("radio", name="Show a trump").check()
    with page.expect_request("**/api/games") as sent:
        press(options, "Play")
    assert sent.value.post_data_json["rules"].items() >= SHOWING.items()
    expect(page.locator("#game-name")).to_have_text("Club · Show a trump")


@pytest.mark.parametrize(
    ("choice", "move"), [("Beat seven of spades", "7h/7s"), ("Lay it and transfer", ">7h")]
)
def test_a_trump_that_could_be_shown_asks_what_it_is_to_do(page, scored_game, choice, move):
    table = Table(page).deal(scored_game(POSITION, "7s", rules=SHOWING)).press("7h")
    with page.expect_request("**/api/moves") as sent:
        table.button(choice).click()
    assert sent.value.post_data_json["move"] == move


def test_the_player_s_trump_is_held_up_and_goes_back(page, scored_game):
    table = Table(page).deal(scored_game(POSITION, "7s", rules=SHOWING)).press("7h")
    release = hold_moves(page)
    table.button("Show it and transfer").click()
    expect(page.locator("#hand [data-shown]")).to_have_attribute("data-face", "7h")
    release()
    table.settle()
    assert (table.hand, table.faces("[data-shown]")) == (["6d", "7h"], [])
    expect(page.locator("#announcer")).to_contain_text("You show seven of hearts, trump")
    expect(open_screen(page, "log")).to_contain_text("You: Show 7")


@pytest.mark.parametrize(("others", "zone"), [("", "opponent"), ("Qd Kd | ", "seat-1")])
def test_a_replay_holds_up_a_trump_from_a_hidden_hand(page, others, zone):
    seats = 3 if others else 2
    record = (
        f"Durak record 3\nRules: transfer, show_trump, {seats} seats\n"
        f"Position: 7s 9s | 7h 6d | {others}| h | 0\n1. 7s ^7h\nResult: unfinished\n"
    )
    store(page, kept_game("shown", record))
    replay = open_screen(page, "replay", "shown")
    replay.get_by_role("slider").press("End")
    expect(replay.locator(f".{zone} [data-shown]")).to_have_attribute("data-face", "7h")
    expect(replay.locator(f".{zone} .piece")).to_have_count(2)
