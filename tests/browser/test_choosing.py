"""Choosing a table: against whom, how many players, and which game."""

from playwright.sync_api import expect

from durak import LADDER
from tests.browser.device import PHONE, kept_game, open_screen, press, store, unfold


def choose(options, *names):
    for name in names:
        options.get_by_role("radio", name=name, exact=True).check()


def test_three_choices_and_play_fit_the_smallest_phone_and_deal_that_table(new_page):
    page = new_page(**PHONE)
    options = open_screen(page, "options")
    expect(options.locator("legend:visible")).to_have_text(["Opponent", "Players", "Game"])
    expect(options.get_by_role("checkbox")).to_have_count(0)
    expect(options.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
    choose(options, "3", "Transfer", "Hare Beginner")
    with page.expect_response("**/api/games") as answer:
        press(options, "Play")
    reply = answer.value.json()
    assert (reply["game"]["level"], reply["view"]["rules"]["transfer"]) == ("beginner", True)
    assert len(reply["view"]["hand_sizes"]) == 3


def test_a_rule_that_does_not_fit_the_table_is_off_and_says_why(page):
    options = open_screen(page, "options")
    unfold(options, "More rules")
    neighbours = options.get_by_role("checkbox", name="Only neighbours add")
    short_pack = options.get_by_role("radio", name="24 cards")
    expect(neighbours).to_be_disabled()
    expect(options).to_contain_text("For four or more players, not in teams.")

    choose(options, "4", "24 cards")
    neighbours.check()
    expect(options).to_contain_text("there is no deck")
    expect(options.locator("summary")).to_have_text("More rules 24 cards · Only neighbours add")

    choose(options, "3 v 3")
    for control in (neighbours, short_pack):
        expect(control).to_be_disabled()
        expect(control).not_to_be_checked()
    expect(options.get_by_role("radio", name="36 cards")).to_be_checked()
    expect(options).to_contain_text("32 cards are too few for 6 players")
    with page.expect_response("**/api/games") as answer:
        press(options, "Play")
    rules = answer.value.json()["view"]["rules"]
    assert (rules["seats"], rules["pack"], rules["teams"]) == (6, 36, True)


def test_each_opponent_has_a_portrait_a_name_and_a_line_of_their_own(page):
    page.route("**/api/engine", lambda route: route.fulfill(json={"ready": True}))
    options = open_screen(page, "options")
    expect(options.locator(".suggested, .advice")).to_have_count(0)
    drawings, lines = set(), set()
    for level in LADDER:
        options.locator(f"input[value={level}]").check()
        expect(options.locator(".introduction")).to_contain_text(level.title())
        lines.add(options.locator(".introduction").inner_text().splitlines()[-1])
        drawings.add(options.locator(":checked + span .portrait").inner_html())
    assert len(drawings) == len(lines) == len(LADDER)
    press(options, "Close")
    expect(page.locator("#next-game")).to_have_text("Bear Master · 2 players · Throw-in")


def test_the_rating_suggests_an_opponent_and_chooses_nothing(page):
    for n in range(6):
        store(page, kept_game(f"lost{n}", outcome="fool"))
    options = open_screen(page, "options")
    expect(options.locator(".advice")).to_contain_text("still settling. Suggested: Mouse.")
    expect(options.locator(".suggested")).to_have_text("Mouse Novice")
    expect(options.get_by_role("radio", name="Goose Club")).to_be_checked()
