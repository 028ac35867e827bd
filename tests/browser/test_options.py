"""House rules, levels and the check on the deal."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from durak import Rules
from tests.browser.device import call, open_screen, press, unfold
from tests.browser.table import DEAL, Table

TRANSFER = {"transfer": True}


def deal_request(table):
    with table.page.expect_request("**/api/games") as sent:
        table.button("Play").click()
    table.settle()
    return sent.value.post_data_json


def test_house_rules_are_off_until_chosen_and_then_remembered(page):
    table = Table(page)
    assert deal_request(table) == {"level": "club", "rules": asdict(Rules())}
    options = open_screen(page, "options")
    options.get_by_role("radio", name="Transfer").check()
    unfold(options, "More rules")
    options.get_by_label("First bout of five").check()
    press(options, "Close")
    table.give_up()
    page.reload()
    assert deal_request(table.settle())["rules"] == asdict(
        Rules(transfer=True, first_bout_five=True)
    )


def test_a_transfer_and_a_transfer_back(page, scored_game):
    game = scored_game("7c 9s 9c 9d Ac | 7s 7d 6c 6d | | h | 1", "7s", rules=TRANSFER)
    table = Table(page).deal(game).press("7c")
    assert table.open_attacks == ["7s", "7c", "7d"]
    expect(table.button("Take")).to_be_enabled()
    expect(page.locator("#announcer")).to_contain_text("Goose transfers with seven of diamonds")


@pytest.mark.parametrize(
    ("choice", "move"), [("Beat seven of spades", "7h/7s"), ("Transfer", ">7h")]
)
def test_a_card_that_can_beat_or_transfer_asks_which(page, scored_game, choice, move):
    table = Table(page).deal(scored_game("7h 6d | 7s 9s Ah | | h | 1", "7s", rules=TRANSFER))
    table.press("7h").button("Cancel").click()
    assert table.laid == ["7s"]

    table.press("7h")
    with page.expect_request("**/api/moves") as sent:
        table.button(choice).click()
    assert sent.value.post_data_json["move"] == move


@pytest.mark.parametrize(
    ("position", "fool"),
    [("7s | 8s 9c | | h | 0", 1), ("7s 9c | 8s | | h | 0", 0), ("7s | 8s | | h | 0", None)],
)
def test_whoever_escaped_leads_the_next_game(page, scored_game, position, fool):
    table = Table(page, escaped_leads=True).deal(scored_game(position)).press("7s", "done")
    assert deal_request(table).get("last_fool") == fool
    expect(table.prompt).to_contain_text("lowest" if fool is None else "the fool defends first")


def test_the_fool_with_one_pack_does_not_defend_first_with_another(page):
    table = Table(page, escaped_leads=True).press("play")
    table.give_up()
    call(page, "store/settings", "setSettings", {"pack": 24})
    deal_request(table)
    expect(table.prompt).to_contain_text("lowest")


@pytest.mark.parametrize("way", ["Play", "Deal at the new table"])
def test_changing_the_table_before_any_move_costs_nothing(page, scored_game, way):
    table = Table(page).deal(scored_game(DEAL))
    options = open_screen(page, "options")
    expect(options).to_contain_text("Until your first move")
    expect(table.button("Play")).to_be_hidden()
    options.get_by_role("radio", name="3", exact=True).check()
    if way != "Play":
        open_screen(page, "menu")
    table.button(way).click()
    expect(page.locator(".plaque")).to_have_count(2)
    assert call(page, "store/results", "allResults") == []
    page.reload()
    expect(page.locator(".plaque")).to_have_count(2)


def test_giving_up_before_any_move_points_to_the_free_way_to_another_table(page, scored_game):
    Table(page).deal(scored_game(DEAL))
    press(open_screen(page, "menu"), "Give up")
    expect(page.locator("dialog.question")).to_contain_text("that costs nothing")


def test_after_a_move_a_change_of_table_waits_for_the_next_deal(page, scored_game):
    table = Table(page).deal(scored_game(DEAL)).press("7s")
    options = open_screen(page, "options")
    options.get_by_label("Beginner").check()
    expect(options).to_contain_text("Changes apply from the next deal.")
    expect(table.button("Play")).to_be_hidden()


def test_each_level_keeps_its_own_score(page, scored_game):
    page.route("**/api/engine", lambda route: route.fulfill(json={"ready": True}))
    table = Table(page).deal(scored_game("7s | 8s | | h | 0")).press("7s", "done")
    table.choose("Opponents and rules", "Master")
    # The ending keeps its own game's score, and the start screen has the next game's.
    assert table.score == (0, 0, 1)
    page.wait_for_url(re.compile("/$"))
    page.reload()
    expect(page.locator("#score")).to_have_text("Master · Throw-in Escaped 0 Fool 0 Drawn 0")

    table.choose("Opponents and rules", "Club")
    assert table.score == (0, 0, 1)


def test_master_is_seen_to_be_getting_ready(page):
    engine = {"ready": False}
    page.route("**/api/engine", lambda route: route.fulfill(json=engine))
    Table(page, "./#options")
    page.get_by_label("Master").check()
    expect(page.get_by_role("status")).to_contain_text("Master is getting ready")

    engine["ready"] = True
    expect(page.get_by_role("status")).not_to_contain_text("getting ready")


@pytest.mark.parametrize("cheat", ["reveals another order", "deals another card"])
def test_a_deal_that_was_not_the_one_promised_is_called_out(page, scored_game, cheat):
    game = scored_game(DEAL)

    def resign(route):
        reply = route.fetch().json()
        if cheat == "reveals another order":
            reply["ending"]["deal"] = DEAL.replace("8s 9c", "9c 8s")
        route.fulfill(json=reply)

    if cheat == "deals another card":
        game["events"][0]["hand"][0] = "As"
    page.route("**/api/resign", resign)
    Table(page).deal(game).give_up()
    expect(page.locator("#fairness")).to_contain_text("does not match")
