"""Help during a game: the hint, taking back, and the card counter."""

from playwright.sync_api import expect

from tests.browser.table import DEAL, Table


def assisted_score(table):
    table.page.locator("#score").click()
    return table.page.locator("[data-games=assisted] td")


def test_a_hint_marks_the_best_move_and_the_game_counts_apart(page, scored_game, engine_ready):
    table = Table(page).deal(scored_game("6s Ac | 7s | | h | 0"))
    table.button("Hint").click()
    expect(table.prompt).to_contain_text("chances 100%, proven")
    expect(table.prompt).to_contain_text("Nothing the computer can hold beats")
    assert table.faces("[data-mark=hint]") == ["Ac"]

    page.reload()
    table.settle().press("Ac", "done", "6s", "done")
    expect(page.get_by_role("heading", name="You escaped!")).to_be_visible()
    assert table.score == (0, 0, 0)
    expect(assisted_score(table)).to_have_text(["1", "0", "0"])


def test_a_move_is_taken_back_and_the_game_counts_apart(page, scored_game):
    table = Table(page).deal(scored_game("7s | 8s | | h | 0"))
    expect(table.button("Undo")).to_be_disabled()
    table.press("7s", "undo")
    assert (table.laid, table.hand) == ([], ["7s"])
    expect(page.locator("#score")).to_contain_text("assisted")

    table.press("7s", "done")
    assert table.score == (0, 0, 0)
    expect(assisted_score(table)).to_have_text(["0", "0", "1"])


def listed(page, name):
    labels = page.locator(f"[data-count={name}] [role=img]")
    return labels.evaluate_all("all => all.map(label => label.ariaLabel)")


def test_the_counter_is_off_until_asked_for_and_follows_the_play(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    expect(page.locator("#counter")).to_be_hidden()

    table.choose("Settings", "Card counter")
    table.press("7s", "done")
    expect(page.locator("[data-count=discard] [role=img]")).to_have_count(2)
    assert listed(page, "discard") == ["seven of spades", "eight of spades"]
    ranks = ["seven", "eight", "ten", "jack", "queen", "ace"]
    assert listed(page, "trumps") == [f"{rank} of hearts" for rank in ranks]
    expect(page.locator("#score")).not_to_contain_text("assisted")


def test_the_counter_deduces_the_computer_s_hand_once_the_deck_is_gone(page):
    Table(page, counter=True).practice("7s | 8s Ah | | h | 0")
    expect(page.locator("[data-count=hand]")).to_be_visible()
    assert listed(page, "hand") == ["eight of spades", "ace of hearts"]
