"""The review screen, against the real coach."""

import json
import re

import pytest
from playwright.sync_api import expect

from durak import Game, Rules
from durak.coach.reviews.reviewer import COACH_VERSION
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
from tests.browser.earlier_reviews import ACE_FIRST, falsely_graded
from tests.browser.table import Table
from tests.coach.helpers import after, case
from tests.support.chromium import INSECURE_HOST

# Leading the ace escapes. The six is beaten by the computer's last card.
BLUNDER = """Durak record 1
Position: 6s Ac | 7s | | h | 0
1. 6s 7s/6s done
"""
WITH_A_FRIEND = {"scored": False, "friends": ["Anna", "Boris"], "stood_in": 1}
THREE_BOUTS = "\n".join(sample_record("deal").splitlines()[:8])

pytestmark = pytest.mark.usefixtures("engine_ready")


def open_review(page, record=BLUNDER, **result):
    store(page, kept_game("kept", record, outcome="fool", **result))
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


def test_play_goes_on_from_before_a_try_that_failed(page):
    review = open_review(page)
    press(review, "Try again")
    review.locator("button[data-card='6s']").press("Enter")
    expect(review).to_contain_text("the move from the game")
    press(review, "Play on from here")
    expect(page.locator("body")).to_have_attribute("data-phase", "your-move")
    expect(page.locator("#hand button[data-card]")).to_have_count(2)


def test_the_answer_and_the_account_of_luck_and_skill_are_shown_and_kept(page):
    review = open_review(page)
    expect(review.locator(".verdict")).to_have_text("You had a proven escape, and let it go.")
    expect(review).to_contain_text("Too few decisions mattered")
    expect(review.locator(".accuracy")).to_have_count(0)
    press(review, "Show the answer")
    assert marks(review) == {"6s": "bad", "Ac": "good"}
    expect(review.locator(".reason")).to_contain_text("Nothing your opponent can hold beats")
    expect(review).to_contain_text("Chances assume strong opponents")
    expect(review.locator(".habit")).to_contain_text("Work on the last bouts")
    expect(review.get_by_role("definition")).to_have_count(0)
    unfold(review, "The figures")
    account = ["50%", "+50", "0", "\N{MINUS SIGN}100", "0", "0", "0%"]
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
        "summary": summary | {"result": 1, "verdict": None, "coach_version": COACH_VERSION},
    }
    record = "Durak record 1\nPosition: 6s Qs Ac | 7c 8c 9c | | h | 0\n1. 6s take done\n2. Qs\n"
    store(page, kept_game("kept", record) | {"durak.review.kept": entry(kept, 3)})
    page.route("**/api/review/retry", unsure)
    review = open_screen(page, "review", "kept")
    expect(review.locator(".accuracy")).to_have_text("40% accuracy")
    expect(review).not_to_contain_text("like Club")
    press(review, "Next error")
    press(review, "Try again")
    review.locator("button[data-card='Qs']").press("Enter")
    expect(review.locator(".decision")).to_contain_text("Too close to call")
    expect(review.locator(".decision")).to_contain_text("no better than the move from the game")


def test_a_wide_gap_that_is_not_sure_is_not_called_close(page):
    summary = {"accuracy": 20, "accuracy_scale": 2, "coach_version": COACH_VERSION}
    summary |= {"level": "beginner", "turning_point": None, "result": 0, "verdict": None}
    rows = [[0, "6s", "Ac", 0.03, 0.99, "unsure", False]]
    kept = {"rows": rows, "total": 1, "marks": [], "summary": summary}
    store(page, kept_game("kept", BLUNDER) | {"durak.review.kept": entry(kept, 3)})
    review = open_screen(page, "review", "kept")
    counts = ["No errors found", "1 unclear"]
    expect(review.locator(".grades li")).to_have_text(counts)
    expect(review.locator(".decision .grade")).to_have_text("Unclear")


def test_a_resignation_has_an_account_of_its_own(page):
    review = open_review(page, BLUNDER.replace("1. 6s 7s/6s done", "Result: seat 0 resigned"))
    expect(review.locator(".verdict")).to_contain_text("You gave the game up with chances of 100%")
    expect(review).to_contain_text("You made no choice of move")


def test_a_sound_move_is_no_turning_point(page):
    game = after("6s Kc Ac | 7s | | h | 0", "Kc take done")
    game.resign(0)
    review = open_review(page, game.to_record())
    expect(review.locator(".grades")).to_have_text("No errors found")
    expect(review).not_to_contain_text(re.compile("turning point|swing", re.IGNORECASE))


def test_a_proven_draw_is_called_one(page):
    review = open_review(page, after("8s | 7s | | h | 1", "7s take done").to_record())
    expect(review.locator(".verdict")).to_have_text("You had a proven draw, and let it go.")
    expect(review).to_contain_text("A better move holds a draw.")
    press(review, "Show the answer")
    unfold(review, "All moves, ranked")
    expect(review.locator(".move-line strong")).to_have_text(["0%", "Draw", "Draw", "0%"])
    expect(review.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("draw"))


def test_a_hint_calls_it_one_too(page, scored_game):
    Table(page).deal(scored_game("7s | 8s | | h | 0"))
    press(page, "Hint")
    expect(page.locator(".advice")).to_contain_text("a draw, proven")


def test_a_player_who_went_out_is_not_called_the_fool_for_their_partner(page):
    rules = Rules(seats=4, teams=True)
    game = after("6s | 7s | 6c 6d | Ac | | h | 0", "6s 7s/6s done Ac take done", rules)
    review = open_review(page, game.to_record(), seats=4, teams=True, fool=2)
    told = "You went out, but your team lost"
    expect(review.locator(".verdict")).to_contain_text(told, timeout=300_000)


def test_moves_that_club_made_are_left_out_and_the_review_says_so(page):
    review = open_review(page, **WITH_A_FRIEND, stood_in_plies=[0])
    expect(review.locator(".verdict")).to_contain_text("moves that Club made for you gave away")
    expect(review).to_contain_text("Club made 1 move for you. It is left out of this review.")
    expect(review).not_to_contain_text("blunder")


@pytest.mark.parametrize("sharer", [{"stood_in_plies": [0]}, {"seat": 1, "others_stood_in": [0]}])
def test_a_shared_link_leaves_them_out_too_and_only_for_that_seat(page, sharer):
    store(page, kept_game("kept", BLUNDER, **WITH_A_FRIEND, **sharer))
    link = open_screen(page, "replay", "kept").locator("input[readonly]").input_value()
    packed = link.split("#replay=")[1].split("~")[0]
    review = open_screen(page, "review", f"{packed}~0")
    expect(review).to_contain_text("Club made 1 move for you.")
    expect(review).not_to_contain_text("blunder")
    review = open_screen(page, "review", f"{packed}~1")
    expect(review.locator(".verdict")).to_contain_text("your opponent let a proven escape go")
    expect(review).not_to_contain_text("Club made")


def test_a_habit_heads_the_review_with_its_examples_and_is_counted_in_statistics(new_page):
    page = new_page(**PHONE)
    review = open_review(page, case("wasted-trumps").to_record())
    habit = review.locator(".habit")
    expect(habit).to_contain_text("Work on saving your trumps", timeout=120_000)
    expect(habit.get_by_role("button").filter(has_not_text="Lesson")).to_have_count(4)
    assert fits_sideways(review)
    habit.get_by_role("button").last.click()
    expect(review.locator("[data-mark=bad]")).to_have_attribute("data-face", "9c")
    expect(habit.get_by_role("button").last).to_have_attribute("aria-current", "true")
    texts = review.locator(".ledger dd").all_text_contents()
    *terms, end = (int(text.strip("%").replace("\N{MINUS SIGN}", "-")) for text in texts)
    assert (len(terms), sum(terms)) == (6, end)

    stats = open_screen(page, "statistics")
    expect(stats.locator(".error-kinds summary").first).to_contain_text("trumps early 4 moves")
    expect(stats).not_to_contain_text("Most like")


def test_a_game_played_on_from_there_leaves_them_out_too(page):
    record = after("6s Kc Ac | 7s | | h | 0", "Kc take done Ac").to_record()
    review = open_review(page, record, **WITH_A_FRIEND, stood_in_plies=[0])
    expect(review.locator(".verdict")).to_be_visible()
    press(review, "Play on from here")
    expect(page.locator("body")).to_have_attribute("data-phase", "your-move")
    Table(page).play_out()
    played_on, _ = call(page, "store/results", "allResults")
    assert (played_on["scored"], played_on["stood_in_plies"]) == (False, [0])


def test_no_accuracy_is_claimed_where_club_s_moves_were_only_counted(page):
    review = open_review(page, case("defence-then-take").to_record(), **WITH_A_FRIEND)
    expect(review).to_contain_text("it is not known which", timeout=120_000)
    expect(review.locator(".verdict")).to_have_text("You escaped.")
    expect(review.locator(".accuracy, .habit, .to-practice, .ledger")).to_have_count(0)


def test_an_earlier_coach_s_review_is_shown_and_then_replaced(page):
    held = []
    page.route("**/api/review", lambda route: held.append(route), times=1)
    store(page, kept_game("kept", after(ACE_FIRST, "Ac").to_record()) | falsely_graded("kept"))
    with page.expect_request("**/api/review"):
        review = open_screen(page, "review", "kept")
    expect(review.locator(".grades")).to_have_text("1 blunder")
    expect(review).to_contain_text("An earlier coach made this review")
    held.pop().continue_()
    expect(review.locator(".grades")).to_have_text("No errors found")
    expect(review).not_to_contain_text("earlier coach")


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
    unfold(stats, "2 moves · 100% of what you lost")
    stats.get_by_role("button", name="Blunder").first.click()
    review = screen(page, "review")
    expect(review.locator("[data-mark=bad]")).to_have_attribute("data-face", "6s")
    press(review, "Close")
    expect(stats.get_by_role("button", name="Blunder").first).to_be_focused()


def test_a_review_at_three_seats_has_grades_a_graph_and_a_verdict(page):
    record = (
        "Durak record 2\nRules: 3 seats\nPosition: 6s Ac | 7s | | | h | 0\n1. 0:6s 1:7s/6s 0:done"
    )
    store(page, kept_game("kept", record, outcome="fool", seats=3, fool=0))
    review = open_screen(page, "review", "kept")
    # The kernel for larger tables is compiled when it is first needed.
    expect(review.locator(".verdict")).to_contain_text("a proven escape", timeout=300_000)
    expect(review.locator(".grades")).to_have_text("1 blunder")
    expect(review.locator(".chart-dot.blunder")).to_be_visible()
    press(review, "Show the answer")
    expect(review.locator(".reason")).to_be_visible()
    expect(review.locator(".ledger .start dd")).to_have_text("67%")

    page.route("**/api/review", lambda route: route.abort())
    page.reload()
    expect(review.locator(".grades")).to_have_text("1 blunder")
