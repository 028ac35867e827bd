"""The table without a pointer, without sight, in Russian, and to each player's taste."""

import re

from playwright.sync_api import expect

from tests.browser.table import DEAL, Table, hold_moves

FOCUS = """() => {
    const { dataset, id } = document.activeElement;
    return document.activeElement.matches(":focus-visible") ? (dataset.card ?? id) : "";
}"""


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def test_a_whole_game_by_keyboard_never_loses_the_focus(page, scored_game):
    table = Table(page)
    page.route("**/api/games", lambda route: route.fulfill(json=scored_game(DEAL)))
    while page.evaluate(FOCUS) != "play":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(table.card("7c")).to_be_focused()

    def press(target):
        assert page.evaluate(FOCUS)
        wanted, zone = target.evaluate("one => [one.dataset.card ?? one.id, one.parentElement.id]")
        if zone == "moves":
            return page.keyboard.press(wanted[0])
        page.keyboard.press("Home")
        if (page.evaluate(FOCUS) in table.hand) != (zone == "hand"):
            page.keyboard.press("ArrowDown" if zone == "hand" else "ArrowUp")
        for _ in range(36):
            if page.evaluate(FOCUS) == wanted:
                return page.keyboard.press("Enter")
            page.keyboard.press("ArrowRight")
        raise AssertionError(f"The arrows never reach {wanted}.")

    table.play_out(press)
    assert sum(table.score) == 1
    expect(table.button("Play")).to_be_focused()


def test_the_focus_goes_to_what_can_be_played_when_a_card_leaves_the_hand(page):
    table = Table(page).practice("9c 9s Ad Ks | 6c 6d 7d | | h | 0")
    table.card("9s").press("Enter")
    table.settle()
    expect(table.card("9c")).to_be_focused()
    table.press("9c")
    expect(table.button("Done")).to_be_focused()
    table.press("done")
    assert page.evaluate(FOCUS) in table.playable


def test_a_card_that_cannot_be_played_keeps_the_focus_that_it_was_given(page):
    table = Table(page).practice("9c 9s Ad | 6c 6d 7d | | h | 0").press("9s")
    table.card("9c").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(table.prompt).to_contain_text("Only a rank")
    expect(table.card("Ad")).to_be_focused()


def test_with_cards_picked_down_and_enter_lays_them(page):
    table = Table(page).practice("9c 9d 9s Ad | 6c 6d 7d 7c | | h | 0").press("9s")
    for card in ("9c", "9d"):
        table.card(card).press("Shift+Enter")
    page.keyboard.press("ArrowDown")
    expect(table.button("Lay 2")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    expect(table.button("Cancel")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert table.settle().laid == ["9s", "9c", "9d"]


def test_a_refusal_does_not_stay_up_under_the_next_question(page, scored_game):
    game = scored_game("7h 6c | 7s Ad Kd | | h | 1", "7s", rules={"transfer": True})
    table = Table(page).deal(game).press("6c")
    expect(table.prompt).to_contain_text("Only a higher card")
    table.press("7h")
    expect(page.locator("dialog.question")).to_be_visible()
    expect(table.prompt).to_have_text("Beat it, transfer it, or Take.")


def test_shortcuts_work_on_a_russian_layout_and_can_be_turned_off(page):
    table = Table(page).practice("7s 9c | 8s 6d 6c | | h | 0").press("7s")
    russian_d = {"key": "в", "code": "KeyD"}
    table.choose("Settings", "Letter shortcuts")
    table.body.dispatch_event("keydown", russian_d)
    assert table.settle().laid == ["7s", "8s"]

    table.choose("Settings", "Letter shortcuts")
    table.body.dispatch_event("keydown", russian_d)
    assert "7s" not in table.settle().laid


def test_cards_have_names_and_every_event_is_announced_in_order(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    expect(table.card("9h")).to_have_accessible_name("nine of hearts, trump")
    expect(table.card("Qd")).to_have_accessible_name("queen of diamonds")

    table.press("7s", "done")
    assert announced(page)[:11] == [
        "The cards are dealt. Trumps are hearts.",
        "You go first: you hold the lowest trump.",
        "Your attack: lead any card.",
        "You lay seven of spades.",
        "Goose beats seven of spades with eight of spades.",
        "Add a matching rank, or press Done.",
        "You add no more.",
        "The table is discarded.",
        "You draw six of clubs.",
        "Goose draws 1 card.",
        "Goose lays six of diamonds.",
    ]


def test_the_table_and_the_moves_can_be_read_on_demand(page, scored_game):
    Table(page).deal(scored_game(DEAL)).press("7s")
    page.keyboard.press("r")
    expect(page.locator("#announcer p").last).to_contain_text(
        "On the table: eight of spades, beating the seven of spades. Your hand: 5 cards;"
    )
    page.keyboard.press("l")
    expect(page.get_by_role("listitem")).to_have_text("You: 7. Goose: 8 on 7.")


def test_a_whole_game_in_russian(new_page, scored_game):
    page = new_page(locale="ru-RU")
    table = Table(page)
    expect(table.button("Играть")).to_be_visible()
    table.deal(scored_game(DEAL))
    expect(table.button("Беру")).to_be_visible()
    expect(table.button("Бито")).to_be_visible()
    expect(page.locator("#deck")).to_have_accessible_name("В колоде 24 карты. Козыри: червы")
    expect(page.locator("#hand")).to_have_accessible_name("У вас 6 карт")

    def press(target):
        assert not re.search("[A-Za-z]", table.body.inner_text())
        target.dispatch_event("click")

    table.play_out(press)
    expect(page.locator("#fairness")).to_contain_text("Раздача проверена")


def test_the_language_switches_mid_game_and_is_remembered(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    table.choose("Settings", "Русский")
    expect(table.card("Kh")).to_have_accessible_name("король червей, козырь")
    page.reload()
    expect(table.prompt).to_contain_text("Ваш ход")
    expect(page.locator("html")).to_have_attribute("lang", "ru")


def test_sorting_by_rank_and_four_colours(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    colours = """() => new Set([..."cdhs"].map(suit =>
        getComputedStyle(document.body).getPropertyValue(`--suit-${suit}`))).size"""
    assert page.evaluate(colours) == 2

    table.choose("Settings", "By rank", "Four-colour deck")
    assert table.hand == ["7c", "7s", "10s", "Qd", "9h", "Kh"]
    assert page.evaluate(colours) == 4


def test_a_bout_finishes_by_itself_only_when_done_is_the_only_move(page):
    table = Table(page, auto_done=True).practice("7s 7c | 8s 8c 6d | | h | 0").press("7s")
    assert table.laid == ["7s", "8s"]
    table.press("7c")
    expect(page.get_by_role("heading", name="You escaped!")).to_be_visible()


def test_cards_move_unless_motion_is_reduced(new_page):
    for preference, moving in [("no-preference", True), ("reduce", False)]:
        table = Table(new_page(reduced_motion=preference), speed="fast")
        table.practice("7s 9c | 8s 6d | | h | 0")
        flights = table.card("7s").evaluate(
            "async card => (await card.click(), document.getAnimations().length)"
        )
        assert (flights > 0) == moving


def test_mute_silences_the_table(page):
    page.add_init_script("""window.voices = 0;
        for (const source of [AudioScheduledSourceNode, AudioBufferSourceNode])
            source.prototype.start = () => voices++;""")
    table = Table(page).practice("7s 7c | 8s 8c 6d | | h | 0")
    table.card("7s").click()
    table.settle().choose("Settings", "Mute sounds")
    heard = page.evaluate("voices")
    assert heard > 0
    table.press("7c")
    assert page.evaluate("voices") == heard


def test_starting_with_p_puts_the_focus_in_the_hand(page, scored_game):
    table = Table(page)
    page.route("**/api/games", lambda route: route.fulfill(json=scored_game(DEAL)))
    page.keyboard.press("p")
    expect(table.card("7c")).to_be_focused()


def test_a_taken_bout_is_never_called_beaten_in_russian(page, engine_ready):
    table = Table(page, language="ru").practice("9c Ad | 6c 6d 7d | | h | 0").press("9c", "hint")
    expect(table.prompt).to_contain_text("Лучший ход: Пусть берёт")
    table.press("done")
    page.keyboard.press("l")
    expect(page.get_by_role("listitem")).to_have_text("Вы: 9. Гусь: Беру. Вы: Пусть берёт.")


def test_the_table_and_the_moves_follow_the_game_while_they_are_open(page, scored_game):
    table = Table(page).deal(scored_game(DEAL))
    release = hold_moves(page)
    table.card("7s").dispatch_event("click")
    page.keyboard.press("l")
    expect(page.get_by_role("listitem")).to_have_text("You: 7.")
    release()
    expect(page.get_by_role("listitem")).to_have_text("You: 7. Goose: 8 on 7.")
    expect(page.get_by_role("dialog")).to_contain_text("eight of spades, beating the seven")
