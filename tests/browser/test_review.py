"""The review screen, against the real coach."""

import json
import re

import pytest
from playwright.sync_api import expect

from durak import Game
from tests.browser.device import (
    PHONE,
    call,
    entry,
    faces,
    fits_sideways,
    kept_game,
    open_screen,
    press,
    sample_record,
    score,
    screen,
    store,
    stored,
    unfold,
    unfold_and_reload,
)
from tests.support.chromium import INSECURE_HOST

# Leading the ace escapes. The six is beaten by the computer's last card.
BLUNDER = """Durak record 1
Position: 6s Ac | 7s | | h | 0
1. 6s 7s/6s done
"""
THREE_BOUTS = "\n".join(sample_record("deal").splitlines()[:8])

pytestmark = pytest.mark.usefixtures("engine_ready")


def open_review(page, record=BLUNDER):
    store(page, kept_game("kept", record, outcome="fool"))
    return open_screen(page, "review", "kept")


def marks(review):
    script = "cards => cards.map(card => [card.dataset.face, card.dataset.mark])"
    return dict(review.locator("[data-mark]").evaluate_all(script))


def test_a_blunder_is_tried_again_before_its_answer_and_played_on(new_page, server):
    page = new_page(base_url=f"http://{INSECURE_HOST}:{server.port}/", **PHONE)
    review = open_review(page)
    decision = review.locator(".decision")
    expect(decision).to_contain_text("Turning point")
    expect(decision).to_contain_text("Blunder")
    expect(decision).to_contain_text("Proven")
    assert marks(review) == {"6s": "bad"}
    assert faces(review, "opponent") == set()
    assert fits_sideways(review)

    for card, verdict in [("6s", "the move from the game"), ("Ac", "Well found")]:
        press(decision, "Try again")
        review.locator(f"button[data-card='{card}']").tap(position={"x": 8, "y": 20})
        expect(decision).to_contain_text(verdict)

    with page.expect_request("**/api/moves") as played:
        press(review, "Play on from here")
    assert played.value.post_data_json["move"] == "Ac"
    expect(page.locator("body")).to_have_attribute("data-phase", "your-move")
    assert faces(page, "hand") == {"6s"}
    assert score(page) == (0, 1, 0)


def test_the_answer_and_the_account_of_luck_and_skill_are_shown_and_kept(page):
    review = open_review(page)
    expect(review.locator(".verdict")).to_have_text("You had a proven escape, and let it go.")
    expect(review).to_contain_text("Too few decisions mattered")
    expect(review.locator(".accuracy")).to_have_count(0)
    press(review, "Show the answer")
    assert marks(review) == {"6s": "bad", "Ac": "good"}
    expect(review.locator(".reason")).to_contain_text("Nothing the defender can hold beats")
    account = [
        "chances of 100%",
        re.compile(r" \d{1,3} games"),
        "100 points of 100",
        "0 points of 100",
    ]
    expect(review.get_by_role("definition")).to_have_text(account)

    page.route("**/api/review", lambda route: route.abort())
    page.reload()
    expect(review.get_by_role("definition")).to_have_text(account)
    assert marks(review) == {"6s": "bad", "Ac": "good"}


def test_a_proven_line_is_stepped_to_its_end_for_both_moves(new_page):
    page = new_page(**PHONE)
    review = open_review(page)
    caption = review.locator(".line-caption")
    press(review, "Show the answer")
    page.route("**/api/review/line", lambda route: route.fulfill(status=500), times=1)
    press(review, "See what follows")
    press(review, "Try again")
    expect(caption).to_contain_text("1 of 3")
    assert (faces(review, "table"), faces(review, "opponent")) == ({"6s"}, {"7s"})
    for part in (".zone.opponent", ".zone.hand", ".line"):
        expect(review.locator(part)).to_be_in_viewport(ratio=0.95)
    page.keyboard.press("ArrowRight")
    assert faces(review, "table") == {"6s", "7s"}
    page.keyboard.press("Enter")
    expect(caption).to_contain_text("You are the fool.")

    review.get_by_role("button", name="Best ace of clubs").click()
    expect(review.locator("[data-mark=good]")).to_have_attribute("data-face", "Ac")
    press(review, "Last move")
    expect(caption).to_contain_text("You escape.")
    page.reload()
    expect(caption).to_contain_text("You escape.")
    press(review, "Back to the decision")
    assert marks(review) == {"6s": "bad", "Ac": "good"}


def test_a_reload_keeps_the_ranked_moves_open_and_the_answer_that_they_gave_away(page):
    review = open_review(page)
    unfold_and_reload(review, "All moves, ranked")
    expect(review.locator(".ranking button")).to_have_text([re.compile("100%"), re.compile("0%")])
    assert marks(review) == {"6s": "bad", "Ac": "good"}


def test_all_moves_are_ranked_and_a_guessed_line_keeps_the_other_hand_hidden(page):
    review = open_review(page, "\n".join(THREE_BOUTS.splitlines()[:6]))
    expect(review.locator(".verdict")).to_be_visible()
    review.get_by_role("slider").press("Home")
    played = review.locator(".decision .move-line strong").first.inner_text()
    unfold(review, "All moves, ranked")
    moves = review.locator(".ranking button")
    legal = Game.from_record(THREE_BOUTS).at(0).legal_moves()
    expect(moves).to_have_count(len(legal))
    chances = [int(text.strip("% ")) for text in moves.locator("strong").all_inner_texts()]
    assert chances == sorted(chances, reverse=True)
    expect(moves.filter(has_text="played").locator("strong")).to_have_text(played)

    cards = moves.last.get_attribute("data-move").split("+")
    moves.last.click()
    expect(review.locator(".decision")).to_contain_text("guesses")
    assert faces(review, "table") == set(cards)
    press(review, "Last move")
    assert faces(review, "table") >= set(cards)
    assert faces(review, "opponent") == set()


def test_a_try_that_is_worse_than_the_error_is_not_praised(page):
    """Only the figures are staged: the queen loses more, but too noisily for a grade."""

    def unsure(route):
        worse = {"judgement": "unsure", "grade": None, "score": 0.3, "best_score": 0.5}
        route.fulfill(json=route.fetch().json() | worse)

    rows = [[0, "6s", "Ac", 0.44, 0.5, "inaccuracy", False], [3, "Qs", "Ac", 0, 1, "blunder", True]]
    summary = {"accuracy": 40, "accuracy_scale": 2, "level": "club", "turning_point": 3}
    kept = {
        "rows": rows,
        "total": 2,
        "marks": [],
        "summary": summary | {"result": 1, "verdict": None},
    }
    record = "Durak record 1\nPosition: 6s Qs Ac | 7c 8c 9c | | h | 0\n1. 6s take done\n2. Qs\n"
    store(page, kept_game("kept", record) | {"durak.review.kept": entry(kept, 3)})
    page.route("**/api/review/retry", unsure)
    review = open_screen(page, "review", "kept")
    expect(review.locator(".headline")).to_contain_text(
        re.compile("40% accuracy.*Played like Club")
    )
    press(review, "Next error")
    press(review, "Try again")
    review.locator("button[data-card='Qs']").press("Enter")
    expect(review.locator(".decision")).to_contain_text("Too close to call")
    expect(review.locator(".decision")).to_contain_text("no better than the move from the game")


def test_a_resignation_has_an_account_of_its_own(page):
    review = open_review(page, BLUNDER.replace("1. 6s 7s/6s done", "Result: seat 0 resigned"))
    expect(review.locator(".verdict")).to_have_text("You gave the game up with chances of 100%.")


def test_a_review_shows_progress_can_be_left_and_carries_on(page):
    held = []

    def hold_after_the_first(route):
        if route.request.post_data_json["marks"]:
            held.append(route)
        else:
            route.continue_()

    page.route("**/api/review", hold_after_the_first)
    review = open_review(page, THREE_BOUTS)
    expect(review.get_by_text("Decision 1 of")).to_be_visible()
    assert 0 < review.get_by_role("progressbar").evaluate("bar => bar.position") < 1
    press(review, "Close")
    begun = json.loads(stored(page)["durak.review.kept"])["data"]
    page.unroute_all(behavior="ignoreErrors")

    with page.expect_request("**/api/review") as resumed:
        review = open_screen(page, "review", "kept")
    assert resumed.value.post_data_json["marks"] == begun["marks"]
    expect(review.locator(".verdict")).to_be_visible()
    plies = [d["ply"] for d in call(page, "store/reviews", "getReview", "kept")["decisions"]]
    assert (plies, len(plies)) == (sorted(set(plies)), begun["total"])

    review.locator(".chart").click(position={"x": 1, "y": 10})
    expect(review.get_by_text("Decision 1 of")).to_be_visible()
    assert faces(review, "table") == set()
    review.get_by_role("slider").press("ArrowRight")
    expect(review.get_by_text("Decision 2 of")).to_be_visible()
    assert faces(review, "table") == {"7d", "9d"}


def test_a_review_that_the_server_cannot_continue_starts_again(page):
    begun = {"rows": [], "total": 9, "marks": ["in another form"], "summary": None}
    store(page, kept_game("kept", BLUNDER) | {"durak.review.kept": entry(begun)})
    expect(open_screen(page, "review", "kept")).to_contain_text("1 blunder")


def test_statistics_review_the_games_that_lack_figures_and_name_their_errors(page):
    store(page, kept_game("one", BLUNDER, accuracy=80, reviewed=True) | kept_game("two", BLUNDER))
    stats = open_screen(page, "statistics")
    press(stats, "Review 2 more games")
    expect(stats.get_by_role("figure", name="Luck of")).to_contain_text("over 2 reviewed games")
    unfold(stats, "2 errors · 100% of what you lost")
    stats.get_by_role("button", name="Blunder").first.click()
    review = screen(page, "review")
    expect(review.locator("[data-mark=bad]")).to_have_attribute("data-face", "6s")
    press(review, "Close")
    expect(stats.get_by_role("button", name="Blunder").first).to_be_focused()


def test_a_review_at_three_seats_has_grades_and_a_graph_but_no_luck(page):
    record = (
        "Durak record 2\nRules: 3 seats\nPosition: 6s Ac | 7s | | | h | 0\n1. 0:6s 1:7s/6s 0:done"
    )
    store(page, kept_game("kept", record, outcome="fool", seats=3, fool=0))
    review = open_screen(page, "review", "kept")
    # The kernel for larger tables is compiled when it is first needed.
    expect(review.locator(".verdict")).to_have_text("You were the fool.", timeout=300_000)
    expect(review.locator(".grades")).to_have_text("1 blunder")
    expect(review.locator(".chart-dot.blunder")).to_be_visible()
    press(review, "Show the answer")
    expect(review.locator(".reason")).to_be_visible()
    expect(review).not_to_contain_text("Luck")

    page.route("**/api/review", lambda route: route.abort())
    page.reload()
    expect(review.locator(".grades")).to_have_text("1 blunder")
