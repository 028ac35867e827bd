"""The player's own errors as puzzles, against the real coach."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, faces, kept_game, open_screen, press, screen, store
from tests.browser.earlier_reviews import ACE_FIRST, falsely_graded
from tests.coach.helpers import after

BLUNDER = "Durak record 1\nPosition: 6s Ac | 7s | | h | 0\n1. 6s 7s/6s done\n"

pytestmark = pytest.mark.usefixtures("engine_ready")


def lay(practice, card):
    expect(practice.locator(".felt")).to_have_attribute("data-phase", "your-move")
    practice.locator(f".hand button[data-card='{card}']").press("Enter")


def test_an_error_returns_until_it_is_solved_and_a_copied_answer_does_not_count(new_page):
    page = new_page(**PHONE, timezone_id="UTC")
    page.clock.set_fixed_time("2027-01-04T10:00:00Z")
    store(page, kept_game("kept", BLUNDER, outcome="fool"))
    practice = open_screen(page, "practice")
    expect(practice).to_contain_text("No errors to practise yet")
    press(practice, "Review 1 more game")
    expect(practice.locator(".felt")).to_be_visible()
    assert (faces(practice, "hand"), faces(practice, "opponent")) == ({"6s", "Ac"}, {"7s"})
    expect(practice.get_by_text("All moves")).to_have_count(0)
    lay(practice, "6s")
    expect(practice).to_contain_text("It comes back tomorrow.")

    page.reload()
    lay(practice, "Ac")
    expect(practice).to_contain_text("Well found.")
    expect(practice).to_contain_text("It comes back tomorrow.")
    press(practice, "Finish")
    expect(practice).to_contain_text("The next one comes back on January 5.")

    for day, outcome in [(5, "in 3 days"), (8, "in 7 days"), (15, "will not come back")]:
        page.clock.set_fixed_time(f"2027-01-{day:02}T08:00:00Z")
        press(open_screen(page, "review", "kept"), "Practise your errors 1 ready")
        lay(screen(page, "practice"), "Ac")
        expect(practice).to_contain_text(outcome)
    press(practice, "Finish")
    expect(practice.get_by_role("definition")).to_have_text(["0", "0", "1"])


@pytest.mark.parametrize("peek", ["Show the answer", "Analyse this position"])
def test_an_answer_seen_in_the_review_is_no_solving_at_the_first_try(page, peek):
    store(page, kept_game("kept", BLUNDER, outcome="fool"))
    press(open_screen(page, "review", "kept"), "Practise your errors 1 ready")
    practice = screen(page, "practice")
    press(practice, "See it in the review")
    review = screen(page, "review")
    press(review, peek)
    if peek == "Analyse this position":
        expect(screen(page, "analysis")).to_be_visible()
        page.go_back()
    expect(review.locator(".to-practice")).to_have_text("Practise your errors")
    page.go_back()
    lay(practice, "Ac")
    expect(practice).to_contain_text("Well found.")
    expect(practice.locator(".schedule")).to_have_text("Not this time. It comes back tomorrow.")


def test_an_error_that_today_s_coach_takes_back_is_never_set(page):
    sound = kept_game("sound", after(ACE_FIRST, "Ac").to_record(), at=2, figures={})
    blunder = kept_game("blunder", BLUNDER, at=1, figures={})
    store(page, sound | blunder | falsely_graded("sound") | falsely_graded("blunder"))
    practice = open_screen(page, "practice")
    lay(practice, "Ac")
    expect(practice).to_contain_text("Solved. It comes back in 3 days.")
    expect(practice.get_by_role("definition")).to_have_text(["0", "1", "0"])
    assert page.url.endswith("blunder%3A0")
