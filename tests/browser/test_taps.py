"""Quick hands: taps that come twice, taps that come early, and dragging."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Table

SEVENS = "7c 7d 7s Ac | 8c 8d 8s 9c | | h | 0"


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_moves(page):
    """Keeps the next move from the server until the returned function is called."""
    held = []
    page.route("**/api/moves", lambda route: held.append(route), times=1)

    def release():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return release


def test_a_tap_shows_before_the_server_answers(page):
    table = Table(page).practice(SEVENS)
    hold_moves(page)
    laid_at_once = table.card("7s").evaluate(
        """async card => {
            await card.click();
            return document.querySelector("#table [data-card]").dataset.card;
        }"""
    )
    assert (laid_at_once, table.phase) == ("7s", "busy")


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_a_double_tap_does_not_play_the_card_that_slides_under_it(new_page, pointer):
    page = new_page(**PHONE) if pointer == "touch" else new_page()
    table = Table(page, sort="rank").practice(SEVENS)
    x, y = centre(table.card("7d"))
    if pointer == "mouse":
        page.mouse.dblclick(x, y)
    else:
        # Stamped, so that a slow machine cannot stretch the double tap into two taps.
        device = page.context.new_cdp_session(page)
        now = page.evaluate("Date.now() / 1000")
        for i, points in enumerate([[{"x": x, "y": y}], []] * 2):
            kind = "touchStart" if points else "touchEnd"
            touch = {"type": kind, "touchPoints": points, "timestamp": now + i * 0.05}
            device.send("Input.dispatchTouchEvent", touch)
    expect(table.card("7d")).to_have_count(0)
    assert table.settle().laid == ["7d", "8d"]


def test_a_matching_card_tapped_early_is_laid_next(page):
    table = Table(page).practice(SEVENS)
    release = hold_moves(page)
    for card in ["7c", "Ac", "7s"]:
        table.card(card).dispatch_event("click")
    assert table.laid == ["7c"]

    release()
    assert table.settle().laid == ["7c", "8c", "7s", "8s"]


def test_an_early_card_is_not_laid_once_it_is_no_longer_legal(page):
    table = Table(page).practice("7c 7s Ac | 8c | | h | 0")
    release = hold_moves(page)
    for card in ["7c", "7s"]:
        table.card(card).dispatch_event("click")
    release()
    assert table.settle().laid == ["7c", "8c"]


def test_an_early_card_never_answers_a_transfer(page):
    table = Table(page).practice("7c 7h Ac Ad | 7s 6d 6s | | h | 0", rules={"transfer": True})
    release = hold_moves(page)
    for card in ["7c", "7h"]:
        table.card(card).dispatch_event("click")
    release()
    assert table.settle().laid == ["7c", "7s"]


def drag(page, card, x, y):
    page.mouse.move(*centre(card))
    page.mouse.down()
    page.mouse.move(x, y, steps=3)
    page.mouse.up()


def test_a_card_is_dragged_to_the_table_or_put_back(page):
    table = Table(page).practice(SEVENS)
    x, y = centre(table.card("7s"))
    drag(page, table.card("7s"), x + 30, y - 20)
    assert table.settle().laid == []

    drag(page, table.card("7s"), *centre(page.locator("#table")))
    assert table.settle().laid == ["7s", "8s"]


def test_a_finger_drags_a_card_onto_the_attack_it_should_beat(new_page, scored_game):
    page = new_page(**PHONE)
    table = Table(page).deal(scored_game("8c 9s 6h | 7c 7s Ad | | h | 1", "7c+7s"))
    device = page.context.new_cdp_session(page)
    path = [centre(table.card("6h")), centre(table.prompt), centre(table.attack("7s"))]
    for kind, (x, y) in zip(["touchStart", "touchMove", "touchMove"], path, strict=True):
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table.card("6h")).to_have_count(0)
    assert table.settle().laid == ["7c", "7s", "6h"]
