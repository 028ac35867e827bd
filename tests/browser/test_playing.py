"""Playing at the table: the deal, each kind of move, and the ending."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import DEAL, PHONE, Table


def test_play_deals_six_each_and_says_who_attacks_and_why(page, scored_game):
    table = Table(page)
    assert table.phase == "idle"
    expect(table.button("Goose Club · 2 players · Throw-in")).to_be_visible()
    table.deal(scored_game(DEAL))

    assert table.hand == ["7c", "Qd", "7s", "10s", "9h", "Kh"]
    assert table.faces("#hand .trump") == ["9h", "Kh"]
    assert table.faces("#deck [data-face]") == ["6h"]
    expect(page.locator("#opponent .piece:not([data-face])")).to_have_count(6)
    expect(page.locator("#opponent")).to_have_accessible_name("Goose: 6 cards")
    expect(page.locator("#deck")).to_have_accessible_name("Deck: 24 cards. Trumps: hearts")
    expect(table.prompt).to_contain_text("You go first: you hold the lowest trump.")


def test_a_whole_game_by_mouse(page):
    table = Table(page)
    table.button("Play").click()
    table.play_out(lambda target: target.click())

    assert sum(table.score) == 1
    expect(page.locator("#fairness")).to_contain_text("fixed before the first move")


def test_a_whole_game_by_touch_over_plain_http(new_page, server):
    table = Table(new_page(**PHONE), f"http://durak.test:{server.port}/")
    assert table.page.evaluate("crypto.subtle") is None
    table.button("Play").tap()
    table.play_out(lambda target: target.tap())

    assert sum(table.score) == 1
    expect(table.page.locator("#fairness")).to_contain_text("fixed before the first move")


def test_a_card_that_cannot_be_played_says_why(page):
    table = Table(page).practice("6h Ah As | 9h | | h | 1")
    assert table.playable == ["Ah"]

    table.press("As")
    expect(table.prompt).to_have_text("Only a higher trump beats a trump.")
    assert table.laid == ["9h"]


def test_with_two_attacks_open_the_player_chooses_which_to_answer(page, scored_game):
    table = Table(page).deal(scored_game("8c 9s 6h 6d | 7c 7s Ad | | h | 1", "7c+7s"))
    assert table.open_attacks == ["7c", "7s"]

    table.press("6h")
    expect(table.prompt).to_contain_text("Choose the attack first")
    table.press("7s", "8c")
    expect(table.prompt).to_contain_text("Only a higher card of its suit, or a trump")
    assert table.laid == ["7c", "7s"]

    table.press("6h", "8c")
    assert table.laid == ["7c", "8c", "7s", "6h"]


def test_a_card_that_fits_one_of_two_attacks_needs_no_first_tap(page, scored_game):
    table = Table(page).deal(scored_game("8c 9s 6d | 7c 7s Ad | | h | 1", "7c+7s"))
    table.press("9s")
    assert table.laid == ["7c", "7s", "9s"]


def test_several_of_one_rank_are_laid_together(page):
    table = Table(page).practice("7c 7d 7s Ac | 8c 8d 8s 9c | | h | 0")
    table.button("Together").click()
    table.press("7c", "7s")
    assert table.laid == []

    with page.expect_request("**/api/moves") as sent:
        table.button("Lay 2").click()
    assert sent.value.post_data_json["move"] == "7c+7s"
    assert table.settle().laid == ["7c", "8c", "7s", "8s"]


def test_one_pair_is_picked_as_the_prompt_says_and_touch_can_cancel(new_page):
    table = Table(new_page(**PHONE)).practice("7c 7s Ac | 8c 8s 9c | | h | 0")
    table.press("together", "7c", "7s")
    expect(table.button("Lay 2")).to_be_visible()
    table.button("Cancel").tap()
    expect(table.button("Together")).to_be_visible()
    assert table.faces("[data-mark=picked]") == []
    assert table.press("together", "7c", "7s", "together").laid == ["7c", "8c", "7s", "8s"]


def test_a_button_that_cannot_be_pressed_says_why(page):
    table = Table(page).practice("7s 9c | 8s 6d | | h | 0").press("done")
    expect(table.prompt).to_have_text("Lead a card first.")


def test_the_prompt_does_not_ask_for_a_defence_that_there_is_not(page, scored_game):
    table = Table(page).deal(scored_game("9c 6d | 8c 8h Ad | | h | 1", "8c+8h")).press("8h")
    expect(table.prompt).to_have_text("No card of yours beats the 8. Press Take.")


def test_the_deck_s_badge_is_no_card_and_the_face_up_card_stands_upright(page, scored_game):
    Table(page).deal(scored_game(DEAL))
    expect(page.locator("#deck .badge")).to_have_text("Deck24")
    expect(page.locator("#deck .badge svg")).to_have_count(0)
    box = page.locator("#deck [data-face]").bounding_box()
    assert box["height"] > box["width"]


def test_the_ending_shows_the_score_of_the_game_that_ended(page, scored_game):
    table = Table(page).deal(scored_game("7s | 8s 9c | | h | 0")).press("7s")
    page.locator("#score").click()
    page.get_by_role("dialog").get_by_label("Beginner").click()
    page.keyboard.press("Escape")
    assert table.press("done").score == (1, 0, 0)
    expect(page.locator("#score")).to_contain_text("Club")
    expect(page.locator("#discard")).to_have_css("opacity", "0")


def test_the_defender_clears_a_beaten_table_with_done(page, scored_game):
    table = Table(page).deal(scored_game("9s 6d | 7s Ad | | h | 1", "7s"))
    table.press("9s")
    assert table.laid == ["7s", "9s"]
    assert table.playable == []
    expect(table.button("Take")).to_be_disabled()

    table.press("done")
    assert table.laid == []
    expect(page.locator("#discard")).to_have_accessible_name("Discard pile: 34 cards")


def test_cards_thrown_in_after_take_land_before_the_table_is_picked_up(new_page, scored_game):
    page = new_page(reduced_motion="no-preference")
    table = Table(page, speed="fast").deal(scored_game("6c 6d 8d | 7s 7c Ad | | h | 1", "7s"))
    page.evaluate("""() => {
        const table = document.querySelector("#table");
        window.seen = [];
        new MutationObserver(() => {
            const flights = table.querySelector("[data-face='7c']")?.getAnimations();
            const flight = flights?.[0]?.effect.getComputedTiming().endTime;
            if (flights || seen.length) seen.push({ at: performance.now(), flight, on: !!flights });
        }).observe(table, { childList: true });
    }""")
    table.press("take")
    seen = page.evaluate("seen")
    left = next(look["at"] for look in seen if not look["on"])
    assert left - seen[0]["at"] > seen[0]["flight"] > 0
    assert {"7s", "7c"} < set(table.hand)


def test_the_player_throws_in_while_the_computer_takes(page):
    table = Table(page).practice("9c 9s Ad | 6c 6d 7d | | h | 0").press("9s")
    expect(table.prompt).to_contain_text("Goose takes")

    table.press("9c", "done")
    assert table.hand == ["Ad"]
    expect(page.locator("#opponent")).to_have_accessible_name("Goose: 5 cards")


@pytest.mark.parametrize(
    ("position", "verdict", "left", "score"),
    [
        ("7s | 8s 9c | | h | 0", "You escaped!", ["9c"], (1, 0, 0)),
        ("7s 9c | 8s | | h | 0", "You are the fool.", ["9c"], (0, 1, 0)),
        ("7s | 8s | | h | 0", "A draw.", [], (0, 0, 1)),
    ],
)
def test_the_ending_shows_the_cards_left_and_counts_once(
    page, scored_game, position, verdict, left, score
):
    table = Table(page).deal(scored_game(position)).press("7s", "done")
    expect(page.get_by_role("heading", name=verdict)).to_be_visible()
    assert table.faces("#hand [data-face], #opponent [data-face]") == left
    assert table.score == score
    expect(table.button("Play")).to_be_visible()

    page.reload()
    assert table.settle().score == score


def test_giving_up_asks_first_and_the_score_can_be_reset(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    for answer, score in [("Cancel", (0, 0, 0)), ("Give up", (0, 1, 0))]:
        table.button("Menu").click()
        table.button("Give up").click()
        page.get_by_role("dialog", name="Give up this game?").get_by_text(
            answer, exact=True
        ).click()
        expect(page.locator("[data-score]")).to_have_text([str(n) for n in score])

    table.button("Menu").click()
    table.button("Scores").click()
    table.button("Reset score").click()
    table.button("Reset").click()
    expect(page.locator("[data-score]")).to_have_text(["0", "0", "0"])


def test_practice_is_not_scored_and_leaves_the_real_game_waiting(page, scored_game):
    table = Table(page).deal(scored_game(DEAL)).press("7s")
    table.practice("7s | 8s | | h | 0").press("7s")
    page.reload()
    table.settle().press("done")
    assert table.phase == "over"
    expect(page.locator("#score")).to_contain_text("Not scored")

    table.button("Play").click()
    assert (table.settle().laid, table.score) == (["7s", "8s"], (0, 0, 0))
    assert len(table.hand) == 5
