"""Browser data that any version has written must go on opening. The samples are never edited."""

import json

from playwright.sync_api import expect

from tests.browser.device import (
    DATA,
    call,
    choose_file,
    faces,
    open_screen,
    press,
    score,
    screen,
    store,
    stored,
)
from tests.browser.table import Table


def sample(name):
    return (DATA / "browser" / name).read_text(encoding="utf-8")


def test_version_1_with_only_a_score_and_a_game_in_progress(page):
    store(page, json.loads(sample("v1-score-and-game.json")))
    table = Table(page)
    assert table.score == (1, 0, 0)
    assert table.laid == ["7d", "9d"]
    assert len(table.press("done").hand) >= 6
    assert not [key for key in stored(page) if key.startswith("durak-aside")]


def expect_the_reviewed_game(page):
    page.route("**/api/review", lambda route: route.abort())
    history = open_screen(page, "history")
    assert score(page, "master") == (0, 1, 0)
    assert call(page, "store/settings", "setting", "sort") == "rank"
    assert call(page, "store/puzzles", "streaks", "2026-12-25") == {"run": 1, "best": 1, "days": 0}
    history.get_by_role("button", name="Review 0% old scale").click()
    review = screen(page, "review")
    expect(review.locator(".accuracy")).to_have_text("0% old scale")
    press(review, "Show the answer")
    expect(review.locator("[data-mark=good]")).to_have_attribute("data-face", "Ac")
    expect(review.locator(".verdict")).to_be_visible()


def test_version_1_with_a_review_settings_and_puzzles(page, engine_ready):
    store(page, json.loads(sample("v1-review-and-puzzles.json")))
    expect_the_reviewed_game(page)
    page.unroute_all()
    press(page, "Review again")
    expect(screen(page, "review")).to_contain_text("An earlier review gave 0% on the old scale")


def test_a_version_1_export(page):
    history = open_screen(page, "history", "backup")
    choose_file(history, "Import", sample("v1-export.json").encode())
    press(history, "Import this file")
    expect(history.get_by_role("status")).to_have_text("Imported 1 new game.")
    press(history, "Close")
    expect_the_reviewed_game(page)


def test_a_version_1_link(page):
    page.goto(f"./{sample('v1-link.txt').strip()}")
    expect(page.get_by_role("heading", name="Анна – Борис")).to_be_visible()
    assert faces(screen(page, "replay"), "hand") == {"8d", "Kc", "8h", "Qs", "Jd", "9h"}


def test_version_2_with_a_reviewed_game_of_pairs_and_another_in_progress(page):
    store(page, json.loads(sample("v2-pairs.json")))
    table = Table(page)
    assert (table.phase, table.score, score(page)) == ("your-move", (0, 1, 0), (0, 0, 0))
    page.route("**/api/review", lambda route: route.abort())
    open_screen(page, "history").get_by_role("button", name="Review").click()
    expect(screen(page, "review").locator(".grades")).to_have_text("2 blunders")
    assert not [key for key in stored(page) if key.startswith("durak-aside")]


def test_version_3_with_a_review_a_shown_answer_and_a_returning_error(page):
    store(page, json.loads(sample("v3-review-and-practice.json")))
    page.route("**/api/review", lambda route: route.abort())
    open_screen(page, "history").get_by_role("button", name="Review").click()
    expect(screen(page, "review").locator(".accuracy")).to_contain_text("% accuracy")
    assert call(page, "store/puzzles", "standingOf", "easy:7") == "shown"
    assert call(page, "store/practice", "exercises", 0)["later"][0]["run"] == 1
    assert not [key for key in stored(page) if key.startswith("durak-aside")]
