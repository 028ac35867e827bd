"""Choosing a table: who plays, which game, which level, and the score there."""

from playwright.sync_api import expect

from tests.browser.device import PHONE, kept_game, open_screen, press, score, store, unfold


def choose(options, *names):
    for name in names:
        options.get_by_role("radio", name=name, exact=True).check()


def test_three_choices_and_play_fit_the_smallest_phone_and_deal_that_table(new_page):
    page = new_page(**PHONE)
    options = open_screen(page, "options")
    expect(options.locator("legend:visible")).to_have_text(["Players", "Game", "Level"])
    expect(options.get_by_role("checkbox")).to_have_count(0)
    expect(options.get_by_role("button", name="Play")).to_be_in_viewport(ratio=1)
    choose(options, "3", "Transfer", "Beginner")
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


def test_the_score_shown_and_reset_is_the_chosen_table_s(page):
    store(page, kept_game("two") | kept_game("three", outcome="fool", seats=3, fool=0))
    options = open_screen(page, "options")
    unaided = options.locator("[data-games=unaided] td")
    expect(unaided).to_have_text(["1", "0", "0"])
    choose(options, "3")
    expect(options.locator("caption")).to_have_text("Score against Club 3 players")
    expect(unaided).to_have_text(["0", "1", "0"])
    press(options, "Reset score")
    press(page, "Reset")
    expect(unaided).to_have_text(["0", "0", "0"])
    assert score(page) == (1, 0, 0)
