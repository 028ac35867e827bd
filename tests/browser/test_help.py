"""How to play."""

from playwright.sync_api import expect

from tests.browser.table import Table


def test_help_opens_over_a_game_and_leaves_it_as_it_was(page, scored_game):
    table = Table(page).deal(scored_game("7s 7c | 8s 9c | | h | 0")).press("7s")
    table.button("Help").click()
    pages = page.get_by_role("dialog", name="How to play")
    expect(pages.get_by_role("figure", name="A higher trump").get_by_role("img")).to_have_count(2)
    pages.get_by_label("Tips").check()
    expect(pages.get_by_role("heading", name="Count the nine trumps")).to_be_visible()
    pages.get_by_label("Questions").check()
    pages.get_by_text("Is the deal fair?").click()
    expect(pages.get_by_text("the order was fixed before the first move")).to_be_visible()

    page.keyboard.press("Escape")
    expect(table.button("Help")).to_be_focused()
    assert (table.hand, table.laid, table.phase) == (["7c"], ["7s", "8s"], "your-move")
