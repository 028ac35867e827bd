"""Help during a game: the hint, undo, and the card counter."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import DEAL, FULL_PACK, Table


def unassisted_score(table):
    table.page.reload()
    return table.settle().score


def test_a_hint_marks_the_best_move_and_the_game_counts_apart(page, scored_game, engine_ready):
    table = Table(page).deal(scored_game("6s Ac | 7s | | h | 0"))
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("chances 100%, proven")
    expect(table.prompt).to_contain_text("Nothing your opponent can hold beats")
    assert table.faces("[data-mark=hint]") == ["Ac"]

    page.reload()
    table.settle().press("Ac", "done", "6s", "done")
    expect(page.get_by_role("heading", name="You escaped!")).to_be_visible()
    assert table.score == (1, 0, 0)
    assert unassisted_score(table) == (0, 0, 0)


def test_a_move_is_undone_and_the_game_counts_apart(page, scored_game):
    table = Table(page).deal(scored_game("7s | 8s | | h | 0"))
    expect(table.button("Undo")).to_be_disabled()
    table.press("7s", "undo")
    assert (table.laid, table.hand) == ([], ["7s"])
    expect(page.locator("#score")).to_contain_text("assisted")

    table.press("7s", "done")
    assert table.score == (0, 0, 1)
    expect(page.locator("#score")).to_contain_text("assisted")
    assert unassisted_score(table) == (0, 0, 0)


def test_undo_goes_back_past_a_done_that_pressed_itself(page, scored_game):
    table = Table(page, auto_done=True).deal(scored_game("7s Kd | 8s 6c 6d | | h | 0"))
    table.card("7s").dispatch_event("click")
    expect(table.attack("6c").or_(table.attack("6d"))).to_be_visible()
    table.settle().press("undo")
    assert (table.laid, table.hand) == ([], ["Kd", "7s"])


def test_undo_is_off_while_there_has_been_no_choice_to_undo(page, scored_game):
    table = Table(page, auto_done=True).deal(scored_game("6c | 7s 8d | | h | 1", "7s"))
    table.press("take")
    assert table.phase == "your-move"
    expect(table.button("Undo")).to_be_disabled()


def hint(table, move):
    """Stages only which move the hint names."""

    def advise(route):
        route.fulfill(json={**route.fetch().json(), "move": move, "reason": None})

    table.page.route("**/api/hint", advise)
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("Best:")
    return table


def test_a_hinted_card_goes_on_the_hinted_attack(page, scored_game, engine_ready):
    table = Table(page).deal(scored_game("9h 6s 8c | 7c 7d Ad | | h | 1", "7c+7d"))
    assert hint(table, "9h/7d").press("9h").laid == ["7c", "7d", "9h"]


def test_a_hinted_pair_is_laid_by_doing_what_the_hint_says(page, engine_ready):
    table = hint(Table(page).practice("7c 7s Ac | 8c 8s 9d | | h | 0"), "7c+7s")
    expect(table.prompt).to_contain_text("Tap each, then press Lay.")
    assert table.press("7c", "7s", "together").laid == ["7c", "8c", "7s", "8s"]


def test_the_first_hint_with_no_connection_says_so_and_then_arrives(page, engine_ready):
    table = Table(page).practice("6s Ac | 7s | | h | 0")
    page.context.set_offline(True)
    table.button("Hint").click()
    expect(page.locator("#notices")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(table.prompt).to_contain_text("chances 100%, proven")


def listed(page, name):
    labels = page.locator(f"[data-count={name}] [role=img]")
    return labels.evaluate_all("all => all.map(label => label.ariaLabel)")


def test_the_counter_is_off_until_asked_for_and_follows_the_play(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    expect(page.locator("#counter")).to_be_hidden()

    table.choose("Settings", "Card counter")
    table.press("7s", "done")
    expect(page.locator("[data-count=discard] [role=img]")).to_have_count(2)
    assert listed(page, "discard") == ["eight of spades", "seven of spades"]
    ranks = ["ace", "queen", "jack", "ten", "eight", "seven"]
    assert listed(page, "trumps") == [f"{rank} of hearts" for rank in ranks]
    expect(page.locator("#score")).not_to_contain_text("assisted")


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "No trump is unseen. None of the computer’s cards is known."),
        ("ru", "Все козыри вы уже видели. Карты компьютера неизвестны."),
    ],
)
def test_the_counter_does_not_take_unknown_for_none(page, language, words):
    Table(page, counter=True, language=language).practice("7s Ah | 8s 9s | 6c 7c 6h | h | 0")
    expect(page.locator("#counted")).to_contain_text(words)


def test_the_counter_deduces_the_computer_s_hand_once_the_deck_is_gone(page):
    Table(page, counter=True).practice("7s | 8s Ah | | h | 0")
    expect(page.locator("[data-count=hand]")).to_be_visible()
    assert listed(page, "hand") == ["ace of hearts", "eight of spades"]


def test_at_the_defender_s_done_the_counter_knows_nothing_of_what_follows(page, scored_game):
    position = "9s 6d | 7s Ad | Kh Qh 6c 7c 8c 9c 10c Jc Qc Kc 6h | h | 1"
    table = Table(page, counter=True).deal(scored_game(position, "7s")).press("9s")
    page.reload()
    expect(page.locator("[data-count=trumps]")).to_be_visible()
    assert table.laid == ["7s", "9s"]
    assert not {"seven of spades", "nine of spades"} & set(listed(page, "discard"))
    assert listed(page, "trumps") == ["king of hearts", "queen of hearts"]


def test_the_folded_counter_shows_every_unseen_trump_on_a_narrow_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    trumps = " ".join(card for card in FULL_PACK if card.endswith("h"))
    table = Table(page, counter=True, language="ru")
    table.practice(f"7s | 8s | {trumps} | h | 0", rules={"pack": 52})
    labels = page.locator("[data-count=trumps] [role=img]")
    expect(labels).to_have_count(12)
    whole = """(label) => {
        const { right, top, bottom } = label.getBoundingClientRect();
        return label.contains(document.elementFromPoint(right - 2, (top + bottom) / 2));
    }"""
    assert all(label.evaluate(whole) for label in labels.all())
