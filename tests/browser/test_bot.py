"""Playing the bot that the server was started with."""

from playwright.sync_api import expect

from tests.browser.table import Table

BOT = "tests.arena.bots:Raises"


def test_a_bot_is_offered_has_its_own_score_and_fails_kindly(page, start_server):
    served = start_server(args=["--bot", BOT])
    table = Table(page, served.url, level="beginner")
    expect(page.locator("#next-game")).to_contain_text(BOT)
    # The player leads, so that the bot is not asked before there is a game.
    page.route(
        "**/api/games",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"leader": 0}),
    )
    table.button("Play").click()
    hand = table.settle().hand
    table.press(hand[0])
    expect(page.get_by_text(f"{BOT} raised an exception").first).to_be_visible()
    assert (table.hand, table.phase) == (hand, "your-move")
    table.give_up()
    assert table.score == (0, 1, 0)

    table.button("Menu").click()
    table.button("Scores").click()
    scores = page.get_by_role("region", name=BOT)
    expect(scores.locator("[data-games=unaided] td")).to_have_text(["0", "1", "0"])
    table.button("Close").click()
    page.locator("#score").click()
    options = page.locator("dialog[data-screen=options]")
    expect(options.get_by_role("radio", name=BOT)).to_be_checked()
    options.get_by_role("radio", name="Beginner").check()
    page.reload()
    expect(options.get_by_role("radio", name="Beginner")).to_be_checked()
    options.get_by_role("radio", name=BOT).check()
    options.get_by_role("button", name="Play").click()
    expect(table.body).to_have_attribute("data-phase", "your-move")

    served.stop()
    start_server(port=served.port)
    page.reload()
    table.settle().press(table.hand[0])
    expect(page.locator("#trouble")).to_contain_text(f"That game was against {BOT}")
    expect(page.locator("#next-game")).to_contain_text("Beginner")
