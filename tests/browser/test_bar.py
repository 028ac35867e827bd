"""The bar above the table, and the notices that lie over it."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import call
from tests.browser.table import DEAL, Table

FITS = """name => {
    const bottom = (one) => one.getBoundingClientRect().bottom;
    return name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight + 1
        && bottom(name.parentNode) <= bottom(name.closest(".bar"));
}"""
COVERED = """() => {
    const notice = document.querySelector("#notices .notice").getBoundingClientRect();
    return [...document.querySelectorAll("#felt :is(.count, .badge, .piece), #menu svg")]
        .map((one) => one.getBoundingClientRect())
        .filter((box) => box.left < notice.right && box.right > notice.left)
        .filter((box) => box.top < notice.bottom && box.bottom > notice.top).length;
}"""


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("en", "Club · 4 players · 52 cards · Show a trump · assisted"),
        ("ru", "Любитель · 4 игрока · 52 карты · Проездной · с подсказками"),
    ],
)
def test_a_narrow_bar_names_the_game_in_full(page, scored_game, language, name):
    page.set_viewport_size({"width": 320, "height": 568})
    rules = {"seats": 4, "pack": 52, "transfer": True, "show_trump": True}
    game = scored_game("7s 7c | 8s 9c | 6d 6c | 9d Kd | | h | 0", rules=rules)
    Table(page, language=language).deal(game).press("7s", "undo")
    expect(page.locator("#game-name")).to_have_text(name)
    assert page.locator("#game-name").evaluate(FITS)


@pytest.mark.parametrize("size", [(320, 568), (844, 390), (1440, 900)])
def test_no_connection_covers_nothing_on_the_table(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    table = Table(page, language="ru")
    call(page, "ui/dialog", "notice", call(page, "i18n/i18n", "t", "network.offline"))
    for seats in (2, 6):
        table.practice(DEAL, rules={"seats": seats}, leader=0)
        assert page.evaluate(COVERED) == 0
