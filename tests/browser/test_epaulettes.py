"""Epaulettes at the ending, in a replay and in the tallies."""

from playwright.sync_api import expect

from tests.browser.device import open_screen
from tests.browser.table import Table


def test_the_fool_wears_them_at_the_ending_in_the_replay_and_in_the_tallies(page, scored_game):
    table = Table(page).deal(scored_game("9d Kd | 6c 6s | | h | 1", "6c+6s")).press("take")
    expect(page.locator("#detail")).to_contain_text("You wear 2 epaulettes.")
    expect(page.locator("#stage .hung")).to_have_text(["6", "6"])
    expect(page.locator("#figures").get_by_role("img", name="2 epaulettes")).to_be_visible()
    assert table.score == (0, 1, 0)

    table.button("Watch").click()
    page.get_by_role("slider").press("End")
    expect(page.locator(".replay .hung")).to_have_count(2)
    for name in ("scores", "statistics"):
        expect(open_screen(page, name)).to_contain_text("2 on your shoulders, 0 on your opponents")


def test_the_next_ending_has_none_unless_it_earns_them(page, scored_game):
    table = Table(page).deal(scored_game("7c | 9d Kd | | h | 0", rules={"pack": 32}))
    table.press("7c", "done")
    expect(page.locator("#detail")).to_contain_text("Goose wears an epaulette.")
    expect(page.locator("#stage .hung")).to_have_text(["7"])
    table.deal(scored_game("7c | 9d Kd | | h | 0")).press("7c", "done")
    assert table.phase == "over"
    expect(page.locator("#stage .hung, #detail strong")).to_have_count(0)


def test_three_against_three_names_every_fool_and_the_one_who_took(page, scored_game):
    game = scored_game("6c | 9d Kd | | 8d | | Qd | | h | 0", rules={"seats": 6, "teams": True})
    table = Table(page).deal(game)
    expect(page.locator(".plaque[data-side=ours]")).to_have_count(2)
    table.press("6c")
    expect(page.locator("#verdict")).to_have_text("Your team escaped!")
    expect(page.locator("#detail")).to_have_text(
        "Vera, Nina, and Zoya are the fools. Vera wears an epaulette."
    )
    table.button("Watch").click()
    expect(page.locator(".replay h3")).to_have_text("You + Boris + Gleb – Vera + Nina + Zoya")
