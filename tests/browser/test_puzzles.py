"""The puzzle screen, against the real solver."""

import pytest
from playwright.sync_api import expect

from durak import Game, Rules
from durak.play import present
from durak.play.answers import to_json
from tests.browser.device import (
    PHONE,
    entry,
    faces,
    fits_sideways,
    kept_game,
    open_screen,
    press,
    store,
)
from tests.browser.table import centre, drag
from tests.support.chromium import INSECURE_HOST

ACE_FIRST = "6s Ac | 7s | | h | 0"
COMPILING_MS = 300_000
NO_NEWCOMER = {"durak.puzzles": entry({"easy:1": [1, "failed"]})}

pytestmark = pytest.mark.usefixtures("engine_ready")


def open_puzzle(page, position=ACE_FIRST, rules=None, moves="", attempts=NO_NEWCOMER):
    """Only the choice of puzzle is staged: the server still judges and answers every move."""
    store(page, {"durak.settings": entry({"speed": "instant"}), **attempts})
    game = Game.from_position(position, Rules(**(rules or {})))
    for move in moves.split():
        game.play(move)
    puzzle = {"record": game.to_record(), "frames": [present.frame(game)]}
    puzzle |= {"view": present.view(game, game.to_move), "difficulty": "easy", "odds": 2}
    page.route("**/api/puzzles", lambda route: route.fulfill(body=to_json(puzzle)))
    return open_screen(page, "puzzles")


def lay(puzzle, card):
    expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
    puzzle.locator(f".hand button[data-card='{card}']").press("Enter")


def finish_after_the_ace(puzzle):
    expect(puzzle.locator(".prompt")).to_contain_text("Press Done")
    puzzle.page.keyboard.press("d")
    expect(puzzle).to_contain_text("Your attack")
    expect(puzzle.locator(".hand [data-card='6s']")).to_be_focused()
    lay(puzzle, "6s")
    press(puzzle, "Done")
    expect(puzzle.locator(".idea")).to_contain_text("Nothing your opponent can hold beats")


def expect_streaks(puzzle, streak, best, days):
    expect(puzzle.get_by_role("definition")).to_have_text([str(streak), str(best), str(days)])


def test_a_solved_puzzle_starts_a_streak_that_is_kept(new_page, server):
    page = new_page(base_url=f"http://{INSECURE_HOST}:{server.port}/", **PHONE)
    puzzle = open_puzzle(page)
    expect(puzzle).to_contain_text("Easy · a guess solves it 1 time in 2")
    lay(puzzle, "Ac")
    finish_after_the_ace(puzzle)
    expect(puzzle).to_contain_text("Solved!")
    expect_streaks(puzzle, 1, 1, 1)
    assert fits_sideways(puzzle)
    page.reload()
    expect(puzzle).to_contain_text("You have solved this one")
    expect_streaks(puzzle, 1, 1, 1)


def test_a_refutation_waits_in_sight_and_a_copied_answer_earns_no_streak(new_page):
    page = new_page(**PHONE)
    puzzle = open_puzzle(page)
    lay(puzzle, "6s")
    expect(puzzle).to_contain_text("you are left the fool")
    for laid in [{"6s"}, {"6s", "7s"}, set()]:
        for part in (".zone.opponent", ".puzzle-controls"):
            expect(puzzle.locator(part)).to_be_in_viewport(ratio=0.99)
        assert faces(puzzle, "table") == laid
        page.keyboard.press("Enter")
    expect(puzzle.locator(".line-caption")).to_contain_text("You are the fool.")
    press(puzzle, "Show the answer")
    expect(puzzle.locator("[data-mark=hint]")).to_have_attribute("data-face", "Ac")

    page.reload()
    expect(puzzle).to_contain_text("You have seen this one’s answer")
    lay(puzzle, "Ac")
    finish_after_the_ace(puzzle)
    expect(puzzle.locator(".puzzle-controls")).to_contain_text("extends no streak")
    expect_streaks(puzzle, 0, 0, 0)


def test_a_card_with_two_moves_asks_which_and_one_with_none_says_why(page):
    puzzle = open_puzzle(page, "7h 6s | 7s 8c 9c | | h | 1", {"transfer": True}, "7s")
    lay(puzzle, "6s")
    expect(puzzle).to_contain_text("too low")
    lay(puzzle, "7h")
    choices = page.locator("dialog.question").get_by_role("button")
    expect(choices).to_have_text(["Beat 7", "Transfer", "Cancel"])


def test_a_card_is_dragged_and_comes_back_after_a_server_error(page):
    puzzle = open_puzzle(page)
    ace = puzzle.locator(".hand [data-card='Ac']")
    expect(ace).to_be_enabled()
    page.route("**/api/puzzles/moves", lambda route: route.fulfill(status=500), times=1)
    drag(page, ace, *centre(puzzle.locator(".zone.table")))
    expect(puzzle.locator(".notices")).to_contain_text("error 500")
    drag(page, ace, *centre(puzzle.locator(".zone.table")))
    expect(puzzle).to_contain_text("Right!")


def test_a_puzzle_that_fails_to_load_can_be_tried_again_and_a_reload_keeps_it(page):
    store(page, NO_NEWCOMER)
    page.route("**/api/puzzles", lambda route: route.fulfill(status=500), times=1)
    puzzle = open_screen(page, "puzzles")
    press(puzzle, "Try again")
    expect(puzzle.locator(".felt")).to_be_visible()
    puzzle.get_by_label("Easy").check()
    expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
    hand = faces(puzzle, "hand")
    page.reload()
    expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
    assert faces(puzzle, "hand") == hand


def test_a_review_s_retry_is_played_by_keyboard_and_survives_a_server_error(page):
    record = f"Durak record 1\nPosition: {ACE_FIRST}\n1. 6s 7s/6s done\n"
    store(page, kept_game("kept", record, outcome="fool"))
    review = open_screen(page, "review", "kept")
    expect(review).to_contain_text("Turning point")
    press(review, "Try again")
    expect(review.locator("[data-card='Ac']")).to_be_focused()
    page.route("**/api/review/retry", lambda route: route.fulfill(status=500), times=1)
    page.keyboard.press("Enter")
    expect(review.locator(".notices")).to_contain_text("error 500")
    expect(review.locator(".hand [data-card='6s']")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(review).to_contain_text("Well found")


def test_the_daily_puzzle_is_the_same_for_everyone_and_others_follow(new_page):
    hands = []
    for zone in ("Asia/Tokyo", "Europe/Lisbon"):
        page = new_page(timezone_id=zone)
        store(page, NO_NEWCOMER)
        page.clock.set_fixed_time("2027-01-04T10:00:00Z")
        puzzle = open_screen(page, "puzzles")
        expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
        hands.append((faces(puzzle, "hand"), faces(puzzle, "opponent")))
    assert hands[0] == hands[1]
    assert hands[0][0]

    with page.expect_response("**/api/puzzles") as answer:
        puzzle.get_by_label("Easy").check()
    expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
    assert answer.value.json()["difficulty"] == "easy"
    assert faces(puzzle, "hand") == set(answer.value.json()["view"]["hand"])


def test_a_newcomer_is_set_an_easy_one_and_then_the_days(page):
    with page.expect_request("**/api/puzzles") as first:
        puzzle = open_puzzle(page, attempts={})
    assert first.value.post_data_json["difficulty"] == "easy"
    lay(puzzle, "Ac")
    finish_after_the_ace(puzzle)
    press(puzzle, "Next puzzle")
    expect(puzzle).to_contain_text("Puzzle for")


@pytest.mark.parametrize(("choice", "seats"), [("Three", 3), ("2\u00a0v\u00a02", 4)])
def test_a_larger_table_shows_every_hand_and_a_reload_keeps_it(new_page, choice, seats):
    puzzle = open_screen(page := new_page(**PHONE), "puzzles")
    expect(puzzle.locator(".felt")).to_have_attribute("data-phase", "your-move")
    with page.expect_response(
        lambda r: r.url.endswith("/puzzles") and r.ok, timeout=COMPILING_MS
    ) as answer:
        puzzle.get_by_label(choice).check()
    hands = answer.value.json()["frames"][0]["hands"]
    assert len(hands) == seats
    for _ in range(2):
        for card in (card for hand in hands for card in hand):
            expect(puzzle.locator(f".zone [data-face='{card}']")).to_be_in_viewport()
        page.reload()
