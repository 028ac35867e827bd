"""The analysis board: tapping a position in, playing on from it, and passing it on."""

import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from durak import Game
from durak.situations import to_link, write_situation
from tests.browser.device import DATA, open_screen, packed, press, sample_record, screen, unfold
from tests.browser.friends import at_table
from tests.browser.table import PHONE, Table
from tests.browser.test_accessibility import AUDIT, BARE_KEY, BLUNDER, OVERFLOWING, READERS
from tests.support.api import Api

pytestmark = pytest.mark.usefixtures("engine_ready")

LEAD = (DATA / "situations" / "v1-lead.txt").read_text()
ENDGAME = "Hand: 6s Ac; Trump: hearts; Deck: 0; Seat 1: 1 card, with 7s"


def tap(board, words):
    """Each word is a key, or "@" and a place in the form."""
    for word in words.split():
        selector = f"#place-{word[1:]}" if word[0] == "@" else f'[data-key="{word}"]:visible'
        board.locator(selector).click()


def ranked(board):
    expect(board.locator(".ranking")).to_be_visible()
    return board.locator(".ranking button").evaluate_all("all => all.map(one => one.dataset.move)")


def shared_text(board):
    return board.locator("[data-fold=share] textarea")


def test_a_position_is_tapped_in_played_on_and_never_lost(new_page):
    page = new_page(**PHONE)
    Table(page).button("Menu").click()
    press(page, "Analysis board")
    board = screen(page, "analysis")
    tap(board, "Kd 12 6s 7h 9d")
    page.reload()
    tap(board, "Kc Kh 8c @known-1 Qs")
    press(board, "Clear")
    press(board, "Undo")
    press(board, "Analyse")
    assert sorted(ranked(board)) == ["6s", "7h", "8c", "9d", "Kc", "Kc+Kh", "Kh"]
    expect(board.locator(".ranking li").first).to_contain_text(re.compile(r"\d+%"))
    expect(board).to_contain_text("12 discards are not named")
    expect(shared_text(board)).to_have_value(LEAD)
    press(board, "Search deeper")
    expect(board).to_contain_text("after a deeper search")

    board.locator('[data-move="6s"]').click()
    expect(board.locator("[data-key]")).to_have_count(15)
    tap(board, "9s")
    assert sorted(ranked(board)) == ["9d", "done"]
    board.locator('[data-move="done"]').click()
    expect(board).to_contain_text("by chance")
    press(board, "Change")
    board.locator('.aside-note [data-key="Ac"]').click()
    expect(shared_text(board)).to_have_value(
        re.compile("Hand: 7h 8c 9d Kc Kh Ac\n.*Deck: 10", re.S)
    )
    press(board, "Let the computer choose")
    expect(board.locator(".study-caption")).to_contain_text("You defend")

    defending = shared_text(board).input_value()
    page.reload()
    expect(shared_text(board)).to_have_value(defending)
    press(board, "Start")
    expect(board).to_contain_text("after a deeper search")
    page.go_back()
    expect(board.locator("#place-known-1")).to_have_accessible_name(re.compile("queen of spades"))
    press(board, "Analyse")
    expect(board.locator(".played button")).to_have_count(5)


def test_what_is_impossible_is_said_at_its_place(page):
    board = open_screen(page, "analysis")
    press(board, "Analyse")
    expect(board.locator(".places:has(#place-trump) + .problem")).to_contain_text("Choose trumps")
    tap(board, "Kd 24 6s 7h 9d Kc Kh 8c @count-1 6 @table 7s")
    press(board, "Analyse")
    expect(board.locator(".places:has(#place-deck) + *")).to_contain_text("37 cards")
    tap(board, "12 @count-1 5 @cover-7s 6c")
    press(board, "Analyse")
    expect(board.locator(".places:has(#place-table) + *")).to_contain_text("does not beat")
    tap(board, "6c")
    page.route("**/api/analysis", lambda route: route.fulfill(status=500), times=1)
    press(board, "Analyse")
    press(board, "Try again")
    assert sorted(ranked(board)) == ["9d/7s", "take"]


def test_a_pasted_endgame_is_proven_and_stepped_to_its_end_by_keyboard(page):
    board = open_screen(page, "analysis")
    board.locator("#place-hand").press("Enter")
    for key in "ArrowRight", "ArrowDown", "Enter":
        page.keyboard.press(key)
    expect(board.locator("#place-hand")).to_have_accessible_name(re.compile("seven of diamonds"))
    unfold(board, "Open a text or a link")
    board.get_by_role("textbox").fill(ENDGAME.replace("7s", "6s"))
    press(board, "Open")
    expect(board.get_by_role("alert")).to_contain_text("cannot be in two places")
    board.get_by_role("textbox").fill(ENDGAME)
    press(board, "Open")
    assert ranked(board) == ["Ac", "6s"]
    expect(board.locator(".ranking li").first).to_contain_text("proven")
    board.get_by_role("button", name="Step through best play").press("Enter")
    expect(board).to_contain_text("Opponent is to move")
    assert ranked(board) == ["take"]
    for _ in range(board.locator(".played button").count()):
        page.keyboard.press("ArrowRight")
    expect(board.locator(".study-caption")).to_contain_text("You escape.")
    press(board, "Start")
    press(board, "Edit this position")
    expect(board.locator("#place-count-1")).to_have_text("1 card")


def test_it_opens_from_a_replay_with_only_what_that_seat_knew(page):
    record = sample_record("deal")
    replay = open_screen(page, "replay", packed(record))
    for _ in range(2):
        press(replay, "Next move")
    press(replay, "Analyse this position")
    board = screen(page, "analysis")
    view = Game.from_record(record).at(2).view(0)
    expect(shared_text(board)).to_have_value(write_situation(view))
    expect(board.locator(".zone.opponent [data-face]")).to_have_count(0)
    link = board.locator("[data-fold=share] input").input_value()
    assert link == page.url
    page.go_back()
    expect(replay.locator(".study-caption")).to_contain_text("2 ")
    expect(open_screen(page, "analysis", link.split("=")[1][:-4])).to_contain_text("cut short")


def test_it_opens_from_a_review_once_however_slow_the_link(page):
    review = open_screen(page, "review", packed(BLUNDER))
    held = []
    page.route("**/api/situations", lambda route: held.append(route))
    opener = review.get_by_role("button", name="Analyse this position")
    for _ in range(2):
        opener.dispatch_event("click")
    expect(opener).to_be_disabled()
    while not held:
        page.wait_for_timeout(10)
    assert len(held) == 1
    page.unroute("**/api/situations")
    assert ranked(screen(page, "analysis")) == ["Ac", "6s"]


def test_it_gives_no_help_in_a_live_room(page, server):
    with Api(server.url) as api:
        _, mine, _ = at_table(page, api)
        page.goto(f"./?room={mine.room}#replay={packed(sample_record('deal'))}")
        expect(page.get_by_role("button", name="Next move")).to_be_visible()
        expect(page.get_by_role("button", name="Analyse this position")).to_have_count(0)
        page.goto(f"./?room={mine.room}#analysis", wait_until="commit")
        expect(page).to_have_url(f"{server.url}#analysis")


def test_the_narrowest_phone_in_russian_passes_the_audit(new_page):
    page, faults = new_page(**READERS["ru"]), []

    def audit():
        faults.extend(page.evaluate(AUDIT) + page.evaluate(OVERFLOWING))
        faults.extend(BARE_KEY.findall(board.aria_snapshot().split("Ссылка")[0]))

    table = "Rules: 6 seats, 52 cards, transfer; Table: 7s 7c; Attacker: 5; Taking: yes; To move: 1"
    board = open_screen(page, "analysis", to_link(f"{table}; Hand: 2s 7h; Trump: d; Deck: 4"))
    expect(board.locator(".choices button")).to_have_text(["Пусть берёт"])
    page.evaluate(AXE_SCRIPT)
    audit()
    press(board, "Изменить позицию")
    expect(board.locator("#place-to_move")).to_have_value("1")
    audit()
    open_screen(page, "analysis", to_link(ENDGAME))
    ranked(board)
    audit()
    open_screen(page, "analysis", to_link(LEAD.replace("me", "seat 1")))
    tap(board, "7s")
    expect(board.locator(".choices button")).to_have_count(1)
    audit()
    assert not faults, "\n".join(faults)


def test_with_the_partner_out_the_form_asks_whom_one_attacks(page):
    alone = "Rules: teams; Hand: 6s 7h; Trump: d; Deck: 0; Seat 1: 2; Seat 2: out; Seat 3: 2"
    board = open_screen(page, "analysis", to_link(alone))
    press(board, "Edit this position")
    expect(board).to_contain_text("Seats go clockwise")
    attacker, defender = (board.get_by_role("group", name=n) for n in ("Attacker", "Defender"))
    expect(attacker.locator("label")).to_have_text(["You", "Seat 1", "Seat 3"])
    defender.get_by_label("Seat 3").check()
    expect(attacker.get_by_label("You")).to_be_checked()
    press(board, "Analyse")
    board.locator('[data-move="6s"]').click()
    expect(board.locator(".study-caption")).to_contain_text("Seat 3 defends")


def test_a_proven_draw_is_called_a_draw(page):
    board = open_screen(
        page, "analysis", to_link("Hand: 6s; Trump: h; Deck: 0; Seat 1: 1, with 7s")
    )
    expect(board.locator(".ranking")).to_contain_text(re.compile("draw", re.IGNORECASE))
    expect(board.locator(".ranking")).not_to_contain_text("50%")
