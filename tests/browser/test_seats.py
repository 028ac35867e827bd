"""Three to six at the table, and pairs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import CARDS, PHONE, Table, hold_moves

THREE = {"seats": 3}
PARTS = """() => Object.fromEntries([...document.querySelectorAll(".plaque")].map((seat) => [
    seat.querySelector("bdi").textContent, seat.dataset.part ?? null]))"""


def announced(page):
    return page.locator("#announcer p").all_text_contents()


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ({"seats": 3, "pack": 24}, "3 players"),
        ({"seats": 4, "teams": True, "pack": 52}, "2 v 2"),
        ({"seats": 6, "transfer": True}, "6 players"),
    ],
)
def test_a_whole_game(new_page, settings, name):
    table = Table(new_page(**PHONE), **settings)
    page = table.page
    table.button("Play").tap()
    expect(page.locator(".plaque .portrait")).to_have_count(settings["seats"] - 1)
    expect(page.locator("#score")).to_contain_text(name)

    def press(target):
        parts = page.locator(".part:not(.pass)").all_text_contents()
        assert sum(bool(re.search("defend|take", part)) for part in parts) == 1, parts
        assert sum("attack" in part for part in parts) == 1, parts
        target.dispatch_event("click")
        if page.locator("dialog.question").count():
            table.button("Transfer").dispatch_event("click")

    table.play_out(press)
    assert sum(table.score) == 1
    expect(page.locator("#fairness")).to_contain_text("fixed before the first move")
    expect(page.get_by_role("list", name="Order of going out")).to_be_visible()


def test_a_game_for_two_fetches_nothing_that_only_larger_tables_need(page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    table = Table(page).practice("7s | 8s | | h | 0")
    assert not [url for url in fetched if "seats" in url]
    assert "nameplate" not in page.request.get("./").text()
    table.practice("7s | 8s | 9s | | h | 0", rules=THREE)
    assert [url for url in fetched if "seats" in url]


def test_it_is_plain_who_attacks_defends_is_asked_is_out_and_is_a_partner(page):
    table = Table(page).practice("7s Ac | 8s 9c | 6d 6c |  | | h | 0", rules={"seats": 4})
    assert page.evaluate(PARTS) == {"Vera": "defends", "Boris": None, "Nina": "out"}
    expect(page.locator("#hand .part")).to_have_text("You attack")
    expect(table.prompt).to_contain_text("Your attack on Vera")

    table.practice("7s Ac | 8s | 6d 6c | 9d | | h | 0", rules={"seats": 4, "teams": True})
    expect(page.locator("#seat-2")).to_have_accessible_name("Boris: 2 cards, partner")
    expect(page.locator("#seat-2 .nameplate")).to_contain_text("partner")
    expect(page.locator("#seat-1")).to_have_accessible_name("Vera: 1 card, defends")


def test_the_seat_being_asked_is_lit_and_its_card_flies_from_it(new_page):
    page = new_page(reduced_motion="no-preference")
    table = Table(page, speed="slow").practice("7s Ac | 8s 9c | 6d 6c | | h | 0", rules=THREE)
    page.evaluate("""() => new MutationObserver(() => {
        const card = document.querySelector("#table [data-face='8s']");
        window.takeOff ??= card?.getBoundingClientRect().toJSON();
        window.asked ??= document.querySelector("[data-asked] bdi")?.textContent;
    }).observe(document.querySelector(".board"), { childList: true, subtree: true })""")
    table.press("7s")
    start, seat = page.evaluate("takeOff"), page.locator("#seat-1").bounding_box()
    assert page.evaluate("asked") == "Vera"
    assert seat["x"] < start["x"] < seat["x"] + seat["width"]
    assert start["y"] < seat["y"] + seat["height"]


def test_the_page_passes_on_another_s_attack_unless_there_is_something_to_add(page, scored_game):
    position = "{} Ac | 7s Kd | 8s Qd Qc | | h | 1"
    table = Table(page).deal(scored_game(position.format("8d"), "7s", rules=THREE))
    assert (table.laid, table.playable) == (["7s", "8s"], ["8d"])
    expect(table.prompt).to_have_text("Add a card for Boris, or press Done.")
    expect(page.locator("#seat-1 .pass")).to_be_hidden()
    table.give_up()

    table.deal(scored_game(position.format("9d"), "7s", rules=THREE))
    assert "You pass." in announced(page)
    expect(page.locator("#hand .part.defends")).to_have_text("You defend")


def test_the_page_passes_on_the_player_s_own_attack_too(page):
    table = Table(page).practice("7s Ac Ad | 8s 6c 6d | 9d 9c Qs | | h | 0", rules=THREE)
    assert "7s" not in table.press("7s").laid
    assert "You pass." in announced(page)


def test_a_pass_is_shown_at_its_seat_and_the_defender_still_gets_done(page, scored_game):
    table = Table(page).deal(scored_game("9s 6d | Kc Qc | 7s Ad | | h | 2", "7s", rules=THREE))
    table.card("9s").dispatch_event("click")
    expect(page.locator("#seat-2 .pass")).to_have_text("pass")
    expect(table.prompt).to_have_text("You beat everything. Press Done.")
    expect(page.locator("#seat-2 .pass")).to_be_hidden()
    page.reload()
    assert table.settle().laid == ["7s", "9s"]
    assert page.evaluate(PARTS) == {"Vera": None, "Boris": "attacks"}
    assert table.press("done").laid == []


def test_a_player_who_is_out_may_skip_to_the_order_of_going_out(page):
    position = "7s | 8s 6c 7c 8c | 6d 9c 10c Jc Qd Kd | | h | 0"
    table = Table(page, speed="slow").practice(position, rules=THREE)
    table.card("7s").dispatch_event("click")
    expect(page.locator("#hand .part.out")).to_have_text("You are out")
    table.button("Skip to the end").click()
    expect(page.get_by_role("heading", name="You escaped!")).to_be_visible()
    order = page.get_by_role("list", name="Order of going out").get_by_role("listitem")
    expect(order).to_have_count(3)
    expect(order).to_contain_text(["You 1", re.compile(r"\w+ 2"), re.compile(r"\w+ fool")])
    assert not [line for line in announced(page) if line.endswith(" is out.")]


@pytest.mark.parametrize(
    ("position", "rules", "order"),
    [
        ("7s | 8s | 9s | | h | 0", THREE, ["You 1", "Vera 2", "Boris fool"]),
        (" | 7s | 8s | | h | 1", THREE, ["You 1", "Vera draw", "Boris draw"]),
        (
            "7s |  |  | 6c 6d | | h | 0",
            {"seats": 4, "teams": True},
            ["Vera 1 fool", "Boris 2", "You 3", "Nina fool"],
        ),
    ],
)
def test_the_order_of_going_out_agrees_with_the_result(page, position, rules, order):
    Table(page).practice(position, rules=rules).play_out()
    expect(page.locator("#standings li")).to_have_count(len(order))
    expect(page.locator("#standings li")).to_contain_text(order)


def test_with_no_deck_the_card_that_names_trumps_is_told(page):
    Table(page).practice(" ".join(CARDS), rules={"seats": 6})
    assert announced(page)[0] == "The last card goes to Zoya: ace of spades. Trumps are spades."
    expect(page.locator("#deck")).to_have_accessible_name("The deck is gone. Trumps: spades")


def test_the_fool_defends_first(page):
    table = Table(page, seats=4, escaped_leads=True).press("play")
    table.give_up()
    table.press("again")
    assert "Nina goes first: the fool defends first." in announced(page)


def test_the_counter_the_log_and_the_reader_know_every_seat(page, scored_game):
    position = (
        "7s 7c Ac | 6c 6d | Kd Qc 9d | Ah Kh Qh Jh 10h 9h 8h 7h 8d 8c 9c 10c Jc Kc 6h | h | 0"
    )
    table = Table(page, counter=True).deal(scored_game(position, rules=THREE))
    table.press("7s", "done")
    expect(page.locator("[data-count=known]")).to_contain_text("Vera: 7")
    page.keyboard.press("r")
    expect(page.locator("#announcer p").last).to_contain_text(
        "Vera: 6 cards. Boris: 5 cards, attacks."
    )
    page.keyboard.press("l")
    bouts = page.get_by_role("listitem")
    expect(bouts).to_have_count(2)
    expect(bouts.first).to_have_text("You: 7. Vera: Take. You: pass. Boris: pass.")


def test_undo_goes_back_past_the_page_s_passes(page, scored_game):
    table = Table(page).deal(scored_game("7s Ac | 8s 6d Qc | 9d Kd Kc | | h | 0", rules=THREE))
    table.press("7s")
    assert "You pass." in announced(page)
    assert table.press("undo").hand == ["Ac", "7s"]


def test_a_failed_pass_is_left_to_the_player(page, scored_game):
    page.route("**/api/moves", lambda route: route.fulfill(status=500))
    table = Table(page).deal(scored_game("9d Ac | 7s Kd | 8s Qd Qc | | h | 1", "7s", rules=THREE))
    expect(page.locator("#notices")).to_contain_text("error 500")
    page.unroute("**/api/moves")
    release = hold_moves(page)
    table.button("Done").click()
    release()
    assert table.settle().laid != ["7s", "8s"]


def test_a_saved_table_that_cannot_be_fetched_says_so_and_waits(page, scored_game):
    table = Table(page).deal(scored_game("7s Ac | 8s 9c | 6d 6c | | h | 0", rules=THREE))
    page.route("**/board/seats.js*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("connection")
    page.unroute("**/board/seats.js*")
    table.button("Play").click()
    expect(page.locator("#hand [data-card]")).to_have_count(2)


def test_a_whole_game_of_four_in_russian(page):
    table = Table(page, language="ru", seats=4, pack=24).press("play")

    def press(target):
        assert not re.search("[A-Za-z]", table.body.inner_text())
        target.dispatch_event("click")

    table.play_out(press)
    assert not re.search("[A-Za-z]", table.body.inner_text())
