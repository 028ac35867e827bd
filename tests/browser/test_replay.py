"""The list of games, the replay, and records and links on their way in and out."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import (
    DATA,
    PHONE,
    choose_file,
    download,
    escape,
    faces,
    fits_sideways,
    kept_game,
    open_screen,
    packed,
    press,
    sample_record,
    score,
    screen,
    store,
    unfold,
)
from tests.support.chromium import INSECURE_HOST

RECORD = sample_record("deal")
HANDS = [{"9h", "8s", "7d", "Jh", "8d", "Kd"}, {"9d", "10c", "6d", "Qh", "Jd", "Qc"}]


def open_replay(page, name):
    replay = open_screen(page, "replay", name)
    expect(replay.get_by_role("slider")).to_be_visible()
    return replay


def open_opener(page):
    history = open_screen(page, "history")
    unfold(history, "Open a record")
    return history


@pytest.fixture
def replay(page):
    store(page, kept_game("kept"))
    return open_replay(page, "kept")


def test_a_game_just_played_is_listed_and_replays(page, scored_game):
    escape(page, scored_game)
    open_screen(page, "history").get_by_role("button", name="Replay: Escaped · Club").click()
    replay = screen(page, "replay")
    press(replay, "Last move")
    expect(replay.locator(".study-caption")).to_contain_text("The fool: Goose")


def test_a_long_list_shows_the_newest_first_and_more_on_request(new_page):
    page = new_page(**PHONE)
    games = [kept_game(f"g{n}", at=n, outcome="fool" if n == 39 else "drawn") for n in range(40)]
    store(page, {key: text for game in games for key, text in game.items()})
    history = open_screen(page, "history")
    rows = history.get_by_role("listitem")
    expect(rows).to_have_count(30)
    expect(rows.first).to_contain_text("Fool")
    press(history, "Show more")
    expect(rows).to_have_count(40)
    expect(rows.nth(30).get_by_role("button").first).to_be_focused()
    assert fits_sideways(history)


def test_a_replay_steps_both_ways_and_can_show_both_hands(replay):
    assert (faces(replay, "hand"), faces(replay, "opponent")) == (HANDS[0], set())
    press(replay, "Next move")
    replay.page.keyboard.press("ArrowRight")
    assert faces(replay, "table") == {"7d", "9d"}
    press(replay, "Previous move")
    assert faces(replay, "table") == {"7d"}
    replay.get_by_label("Show both hands").check()
    assert faces(replay, "opponent") == HANDS[1]
    replay.locator("[data-ply='7']").click()
    assert faces(replay, "table") == {"6d", "8d"}


@pytest.mark.parametrize("seat", [0, 1])
def test_the_same_deal_is_played_again_from_either_seat_and_not_scored(replay, seat):
    page = replay.page
    unfold(replay, "Play this deal again")
    with page.expect_response("**/api/games") as answer:
        press(replay, ["With my cards", "With the computer's cards"][seat])
    assert not answer.value.json()["game"]["scored"]
    expect(page.locator("body")).to_have_attribute("data-phase", "your-move")
    assert faces(page, "hand") == HANDS[seat]
    assert score(page) == (1, 0, 0)


@pytest.mark.parametrize("host", ["127.0.0.1", INSECURE_HOST])
def test_a_copied_link_or_record_opens_on_another_device(new_page, server, host):
    here, there = (new_page(base_url=f"http://{host}:{server.port}/") for _ in range(2))
    store(here, kept_game("kept"))
    replay = open_replay(here, "kept")
    assert here.evaluate("isSecureContext") == (host != INSECURE_HOST)
    unfold(replay, "Share")

    def copy(button):
        press(replay, button)
        expect(replay.get_by_role("log")).to_contain_text("Copied.")
        field = open_opener(here).get_by_role("textbox")
        field.press("ControlOrMeta+v")
        return field.input_value()

    there.goto(copy("Copy link"))
    expect(there.get_by_role("heading", name="Anna – Club")).to_be_visible()
    assert faces(screen(there, "replay"), "hand") == HANDS[0]
    assert score(there) == (0, 0, 0)

    unfold(open_replay(here, "kept"), "Share")
    assert copy("Copy record") == RECORD.replace("record 1", "record 3")
    press(here, "Open")
    expect(here.get_by_role("heading", name="Anna – Club")).to_be_visible()


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_a_file_opens_whatever_its_encoding(page, encoding):
    choose_file(open_opener(page), "Choose a file", sample_record("house-rules").encode(encoding))
    expect(page.get_by_role("heading", name="Анна – Борис")).to_be_visible()


def test_a_bad_record_gets_its_line_and_cause_and_stays_to_be_mended(page):
    history = open_opener(page)
    for text, problem in [
        (RECORD.replace("9d/7d", "6d/7d"), "Line 6: .*six of diamonds"),
        (RECORD.replace("9h 8s", "9h 9h"), "Line 4: The nine of hearts is dealt twice"),
        ("", "not a Durak record"),
        (RECORD + " " * 70_000, "too long"),
    ]:
        history.get_by_role("textbox").fill(text)
        press(history, "Open")
        expect(history.get_by_role("alert")).to_have_text(re.compile(problem, re.IGNORECASE))
        expect(history.get_by_role("textbox")).to_have_value(text)


def test_a_bad_record_is_explained_in_russian(new_page):
    history = open_screen(new_page(locale="ru"), "history")
    unfold(history, "Открыть запись")
    history.get_by_role("textbox").fill(RECORD.replace("9d/7d", "6d/7d"))
    press(history, "Открыть")
    words = "^Строка 6: ход 6d/7d невозможен. [^a-z]+$"
    expect(history.get_by_role("alert").locator("p").first).to_have_text(re.compile(words))


def test_a_refused_move_is_named_with_its_line_and_not_as_a_prompt(page):
    history = open_opener(page)
    line = RECORD.splitlines()[5]
    for slip, cause in [
        ("As/7d", "Seat 1 is to move, and does not hold the ace of spades."),
        ("9d", "Seat 1 is defending here. A defence is written over its attack, as in 9s/7s."),
    ]:
        history.get_by_role("textbox").fill(RECORD.replace("9d/7d", slip))
        press(history, "Open")
        expect(history.get_by_role("alert").locator("p")).to_have_text(
            [f"Line 6: {slip} cannot be played. {cause}", line.replace("9d/7d", slip)]
        )

    history.get_by_role("textbox").fill(RECORD.replace("9d/7d", "<img/src=x>"))
    press(history, "Open")
    expect(history.locator(".quoted")).to_contain_text("<img/src=x>")
    expect(history.locator("img")).to_have_count(0)


def test_a_link_that_cannot_open_says_why(page):
    for name, problem in [
        (packed(RECORD)[:-9], "damaged or cut short"),
        ("2.abc", "newer version"),
        (packed(" " * 1_000_000), "damaged or cut short"),
        ("some-other-game", "not on this device"),
    ]:
        expect(open_screen(page, "replay", name).get_by_role("alert")).to_contain_text(problem)


def test_names_from_a_link_stay_text_in_the_page_and_the_file_name(new_page):
    record = RECORD.replace("Anna", "<img src=x>").replace("Club", "../../a\\b:c.exe")
    replay = open_replay(new_page(**PHONE), packed(record))
    expect(replay.get_by_role("heading", level=3)).to_contain_text("<img src=x> – ../../a")
    expect(replay.locator("img")).to_have_count(0)
    unfold(replay, "Share")
    name, content = download(replay, "Download")
    assert name == "durak-img-src-x-a-b-c-exe.txt"
    assert b"<img src=x>" in content
    assert fits_sideways(replay)


def test_a_taken_bout_is_never_called_beaten_in_russian(new_page):
    record = (
        "Durak record 1\nPosition: As 6c 7c | 7s 8c | | h | 0\n1. As take done\n2. 6c 8c/6c done"
    )
    replay = open_replay(new_page(locale="ru"), packed(record))
    taken, beaten = replay.locator(".bouts li").all()
    expect(taken).not_to_contain_text("Бито")
    expect(beaten).to_contain_text("Бито")
    taken.locator("[data-ply='3']").click()
    expect(replay.locator(".study-caption")).to_contain_text("Пусть берёт")


def test_a_link_to_a_game_of_pairs_is_seen_from_any_seat(new_page):
    replay = open_replay(new_page(**PHONE), f"{packed(sample_record('teams', 2))}~2")
    expect(replay.get_by_role("heading", level=3)).to_have_text("Anna + Vera – Борис + Gleb")
    expect(replay).to_contain_text("2 v 2 · 52 cards · Transfer")
    expect(replay).to_contain_text("The fools: Борис, Gleb")
    assert faces(replay, "hand") == {"Jc", "6h", "Qc", "9h", "Kd", "3s"}
    replay.get_by_label("Seen from the side of").select_option(label="Gleb")
    assert faces(replay, "hand") == {"7c", "9s", "Ad", "Kc", "Kh", "5c"}
    assert fits_sideways(replay)

    # The pass between the defence and the discard is no step of its own.
    caption = replay.locator(".study-caption")
    for words in ["Vera: 6", "Gleb: K", "Done", "Gleb: 5"]:
        press(replay, "Next move")
        expect(caption).to_contain_text(words)


def test_a_kept_game_of_three_names_the_computers_and_the_order_of_going_out(page):
    store(page, kept_game("three", sample_record("position", 2), seats=3, fool=2))
    open_screen(page, "history").get_by_role("button", name="Club 3 players").click()
    replay = screen(page, "replay")
    expect(replay).to_contain_text("The fool: Boris")
    expect(replay).to_contain_text("Went out, in order: You, Vera")
    unfold(replay, "Play this deal again")
    press(replay, "Play as Boris")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#hand [data-card='7c']")).to_be_visible()


def test_a_game_of_thousands_of_bouts_is_listed_a_page_at_a_time(page):
    record = (DATA / "long" / "long-no-deck.txt").read_bytes()
    choose_file(open_opener(page), "Choose a file", record)
    replay = screen(page, "replay")
    rows = replay.locator(".bouts li")
    expect(rows).to_have_count(101)
    press(replay, "Later bouts…")
    expect(replay.locator(".bouts button:focus")).to_contain_text("101.")
    press(replay, "Last move")
    expect(rows.last.locator("[aria-current]")).to_be_in_viewport()
    assert rows.count() <= 101

    press(replay, "Review this game")
    review = screen(page, "review")
    expect(review.get_by_role("alert")).to_have_text(re.compile(r"too long to review.* 5000\."))
    expect(review.get_by_role("button", name="Try again")).to_have_count(0)
