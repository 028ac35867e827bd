"""The coach's reasons in the page: their words in both languages, and the cards that they mark."""

import re

import pytest
from playwright.sync_api import expect

from durak.coach.reasons.sentences import REASONS, word_reason
from durak.situations import to_link, write_situation
from tests.browser.device import kept_game, open_screen, press, store
from tests.browser.table import PHONE, Table
from tests.coach.helpers import case

pytestmark = pytest.mark.usefixtures("engine_ready")

# The Q♠ would let in the Q♥, which only the 10♣ beats.
QUEEN, PLY = case("queen-still-out"), 42
WORDS = """async ([reasons, language, seats]) => {
  const { loadCoaching } = await import("./js/coaching/load.js");
  const { reasonWords } = await import("./js/coaching/reasons.js");
  await (await import("./js/i18n/i18n.js")).setLanguage(language);
  await loadCoaching();
  const before = { taking: false, hands: Array(seats).fill([]) };
  return reasons.map((reason) => {
    const words = reasonWords(reason, { before });
    for (const card of words.querySelectorAll("[data-named]")) card.replaceWith(card.dataset.named);
    return words.textContent;
  });
}"""
PARAMS = {
    **{"move": "9s/7s", "other": "take", "card": "9s", "attack": "7s", "cheap": "8d", "a": 4},
    **{"cards": "8c+8h", "beaters": "Kd+Ad", "threat": "Qh", "chance": 1, "holder": "opponent"},
}


def marks(place):
    script = "cards => cards.map(card => [card.dataset.face, card.dataset.mark])"
    return dict(place.locator(".board [data-mark]").evaluate_all(script))


def test_a_hint_marks_the_cards_that_it_names_until_the_move_is_made(new_page):
    table = Table(new_page(**PHONE)).practice(QUEEN.at(PLY).to_record())
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("is still out, and your opponent has it about")
    assert marks(table.page) == {"As": "hint", "Js": "hint", "Qs": "named", "10c": "named"}
    assert marks(table.press("As").page) == {}


def test_a_review_marks_them_only_with_the_answer(page):
    store(page, kept_game("kept", QUEEN.at(PLY + 1).to_record(), outcome="fool"))
    review = open_screen(page, "review", "kept")
    review.get_by_role("button", name="Show the answer").wait_for()
    assert marks(review) == {"Qs": "bad"}
    press(review, "Show the answer")
    assert marks(review) == {"Qs": "bad", "As": "good", "10c": "named"}


def test_the_analysis_board_marks_those_of_the_move_that_is_pointed_at(page):
    board = open_screen(page, "analysis", to_link(write_situation(QUEEN.at(PLY).view(0))))
    expect(board.locator(".ranking")).to_be_visible()
    hand, seen = set(map(str, QUEEN.at(PLY).view(0).hand)), set()
    for row in board.locator(".ranking button").all()[1:]:
        row.hover()
        named = row.locator("[data-named]").evaluate_all("all => all.map(e => e.dataset.named)")
        assert set(marks(board)) & hand == set(named) & hand
        seen.add(frozenset(marks(board)))
    assert len(seen) > 1


@pytest.mark.parametrize("seats", [2, 4])
def test_the_page_says_what_the_library_says_and_all_of_it_in_russian(page, seats):
    Table(page)
    alone = ("only_move", "proven_escape", "proven_draw")
    reasons = [word_reason(code, PARAMS, seats) for code in REASONS if code not in alone]
    sent = [{"code": each.code, "params": PARAMS} for each in reasons]
    letters = str.maketrans("♣♦♥♠'", "cdhs\N{RIGHT SINGLE QUOTATION MARK}")
    english = page.evaluate(WORDS, [sent, "en", seats])
    assert english == [each.text.translate(letters) for each in reasons]
    russian = page.evaluate(WORDS, [sent, "ru", seats])
    assert not [text for text in russian if re.search(r"[a-z]{2}|  | [,.]", text)]


def test_a_kept_reason_that_counted_fractions_of_a_card_is_told_without_them(page):
    Table(page)
    kept = {"code": "trumps_spent", "params": {"move": "As/Js", "other": "Qs/Js", "a": 0.4, "b": 1}}
    assert page.evaluate(WORDS, [[kept], "en", 2]) == [
        "This bout tends to cost you fewer trumps after the As than after the Qs."
    ]
