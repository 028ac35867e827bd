"""Quick hands: taps that come twice, taps that come early, and dragging."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Table, centre, drag, hold_moves, touch

SEVENS = "7c 7d 7s Ac | 8c 8d 8s 9c | | h | 0"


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
        touch(page, [(x, y), None] * 2)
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
    expect(table.prompt).to_contain_text("Not played: A. Only a rank that is already on the table")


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
    expect(table.prompt).to_contain_text("Not played: 7. The table changed.")
    expect(table.prompt).to_contain_text("Choose an attack")


def test_an_early_card_is_accounted_for_when_the_page_passes(page):
    position = "7c Ac Kd | 8c 6d 6s | 9d 9s Js | | h | 0"
    table = Table(page).practice(position, rules={"seats": 3})
    release = hold_moves(page)
    for card in ["7c", "Ac"]:
        table.card(card).dispatch_event("click")
    release()
    assert "7c" not in table.settle().laid
    expect(table.prompt).to_contain_text("Not played: A.")
    expect(page.locator("#announcer")).to_contain_text("Not played: ace of clubs.")
    table.press("Ac")
    expect(table.prompt).not_to_contain_text("Not played")


def test_a_card_is_dragged_to_the_table_or_put_back(page):
    table = Table(page).practice(SEVENS)
    x, y = centre(table.card("7s"))
    drag(page, table.card("7s"), x + 30, y - 20)
    assert table.settle().laid == []
    expect(table.prompt).to_have_text("To play a card, tap it or drag it onto the table.")

    drag(page, table.card("7s"), *centre(page.locator("#table")))
    assert table.settle().laid == ["7s", "8s"]


def test_a_finger_drags_a_card_onto_the_attack_it_should_beat(new_page, scored_game):
    page = new_page(**PHONE)
    table = Table(page).deal(scored_game("8c 9s 6h | 7c 7s Ad | | h | 1", "7c+7s"))
    touch(page, [centre(table.card("6h")), centre(table.prompt), centre(table.attack("7s")), None])
    expect(table.card("6h")).to_have_count(0)
    assert table.settle().laid == ["7c", "7s", "6h"]


def test_a_short_upward_flick_plays_the_card(new_page):
    page = new_page(**PHONE)
    table = Table(page).practice(SEVENS)
    x, y = centre(table.card("7s"))
    touch(page, [(x, y), (x + 2, y - 20), (x + 3, y - 30), None])
    expect(table.card("7s")).to_have_count(0)
    assert table.settle().laid == ["7s", "8s"]


@pytest.mark.parametrize(
    ("card", "laid", "prompt"),
    [
        ("6h", ["7c", "8c", "7d", "7s", "6h"], "Beat the"),
        ("9d", ["7c", "8c", "7d", "7s"], "Only a higher card of its suit"),
    ],
)
def test_an_attack_chosen_on_a_slow_link_is_the_one_answered(page, scored_game, card, laid, prompt):
    table = Table(page).deal(scored_game("8c 9d 6h Ks | 7c 7d 7s Ad | | h | 1", "7c+7d+7s"))
    release = hold_moves(page)
    for target in [table.card("8c"), table.attack("7s"), table.card(card)]:
        target.dispatch_event("click")
    release()
    assert table.settle().laid == laid
    expect(table.prompt).to_contain_text(prompt)


def test_an_attack_chosen_early_stays_chosen(page, scored_game):
    table = Table(page).deal(scored_game("8c 9d 6h Ks | 7c 7d 7s Ad | | h | 1", "7c+7d+7s"))
    release = hold_moves(page)
    for target in [table.card("8c"), table.attack("7s")]:
        target.dispatch_event("click")
    release()
    assert table.settle().press("6h").laid == ["7c", "8c", "7d", "7s", "6h"]


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1440, 900)])
def test_nothing_appears_where_done_and_take_were(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    table = Table(page).practice("7s | 8s 9c | | h | 0").press("7s")
    spots = [centre(table.button(name)) for name in ("Done", "Take")]
    table.press("done")
    expect(table.button("Review")).to_be_visible()
    button_at = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.id"
    assert [page.evaluate(button_at, spot) for spot in spots] == [None, None]
