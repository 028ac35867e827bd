"""How to play, and what the settings say of themselves."""

from playwright.sync_api import expect

from tests.browser.device import call, open_screen, screen
from tests.browser.friends import Friend, at_table
from tests.browser.table import Table
from tests.support.api import Api
from tests.support.rooms import Seat


def test_help_opens_over_a_game_and_leaves_it_as_it_was(page, scored_game):
    table = Table(page).deal(scored_game("7s 7c | 8s 9c | | h | 0")).press("7s")
    table.button("Help").click()
    pages = page.get_by_role("dialog", name="How to play")
    expect(pages.get_by_role("figure", name="A higher trump").get_by_role("img")).to_have_count(2)
    pages.get_by_label("Tips").check()
    expect(pages.get_by_role("heading", name="Count the 9 trumps")).to_be_visible()
    pages.get_by_label("Questions").check()
    pages.get_by_text("Is the deal fair?").click()
    expect(pages.get_by_text("the order was fixed before the first move")).to_be_visible()

    page.keyboard.press("Escape")
    expect(table.button("Help")).to_be_focused()
    assert (table.hand, table.laid, table.phase) == (["7c"], ["7s", "8s"], "your-move")


def test_help_gives_the_rules_of_the_game_on_the_table_and_not_of_the_next(page):
    table = Table(page, seats=4, teams=True, pack=52).press("play")
    call(page, "store/settings", "setSettings", {"transfer": True})
    table.button("Help").click()
    for _ in ("opened", "reloaded"):
        expect(screen(page, "help")).to_contain_text("2 v 2 · 52 cards · Throw-in")
        expect(screen(page, "help")).to_contain_text("six of the 52 cards")
        expect(page.get_by_role("figure").first.get_by_role("img")).to_have_count(13)
        expect(screen(page, "help")).not_to_contain_text("ransfer")
        page.reload()


def test_before_a_deal_help_gives_the_chosen_table_s_rules_in_russian(page):
    Table(page, "./#help", language="ru", seats=4, pack=24, first_bout_five=True)
    expect(screen(page, "help")).to_contain_text("В колоде 24 карты, и сдают их все")
    expect(screen(page, "help")).to_contain_text("не больше пяти")


def test_with_friends_help_and_settings_offer_nothing_that_is_not_there(page, server):
    with Api(server.url) as api:
        anna, *_ = at_table(page, api, rules={"pack": 52}, clock=60)
    anna.button("Help").click()
    pages = screen(page, "help")
    expect(pages).to_contain_text("six of the 52 cards")
    expect(pages).to_contain_text("60 seconds for each move")
    expect(pages.locator(".help-page button")).to_have_count(0)
    for name, words in [("Questions", "Can the others see my cards?"), ("Controls", "Take")]:
        pages.get_by_label(name).check()
        expect(pages).to_contain_text(words)
        assert not {"Hint", "Undo"} & set(pages.text_content().split())
        expect(pages.locator("kbd").filter(has_text="U")).to_have_count(0)

    page.keyboard.press("Escape")
    anna.button("Menu").click()
    anna.button("Settings").click()
    for name in ("Card counter", "Finish bouts for me"):
        expect(page.locator(".switch", has_text=name)).to_contain_text("Does nothing here")


def test_someone_with_only_the_link_reads_that_table_s_rules(page, server):
    with Api(server.url) as api:
        host = Seat.host(api, rules={"seats": 3, "transfer": True})
    Friend(page, f"./?room={host.room}#help")
    expect(screen(page, "help")).to_contain_text("With friends · 3 players · Transfer")


def test_in_the_tutorial_a_setting_that_does_nothing_says_so(page):
    Table(page, "./#tutorial")
    expect(page.locator("#guide-title")).to_be_visible()
    settings = open_screen(page, "settings")
    expect(settings.get_by_text("Does nothing in the tutorial.")).to_have_count(2)
