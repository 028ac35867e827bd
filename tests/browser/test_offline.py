"""A static site, visited once, whose host then stops: all but friends must go on working."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP
from tests.browser.device import (
    choose_file,
    kept_game,
    packed,
    press,
    sample_record,
    screen,
    unfold,
)
from tests.browser.offline import (
    FileServer,
    make_a_move,
    saved_reply,
    send_a_move,
    shows,
    until,
    until_ready,
    visit,
    was_told,
)
from tests.browser.test_analysis import ENDGAME, ranked
from tests.browser.test_practice import BLUNDER, lay
from tests.support.site import described


@pytest.fixture(scope="module")
def device(browser, site):
    """A browser that has visited the site, and its host, which has since stopped."""
    host = FileServer(site)
    with browser.new_context(**DESKTOP, base_url=host.url) as context:
        try:
            page = visit(context.new_page(), "./").page
            until_ready(page)
            page.evaluate("localStorage.clear()")
            page.close()
        finally:
            host.stop()
        yield context, host


@pytest.fixture
def arrive(device):
    """Opens the stored site with no game and these settings."""
    page, faults = device[0].new_page(), []
    page.on("pageerror", lambda fault: faults.append(fault))

    def open_site(address="./", **settings):
        return visit(page, address, **settings)

    yield open_site
    page.evaluate("localStorage.clear()")
    page.close()
    assert not faults


def test_the_first_visit_fetched_club_first_and_no_large_file_twice(device, site):
    stages = {name: [f["url"] for f in files] for name, files in described(site)["stages"].items()}
    every = [url for urls in stages.values() for url in urls]
    fetched = [path for path in device[1].asked if path in every]
    assert sorted(fetched) == sorted(every)
    assert set(fetched[: len(stages["club"])]) == set(stages["club"])


def test_a_whole_game_then_its_review_and_replay(arrive):
    table = arrive(counter=True).press("play")
    page = table.page
    until_ready(page)
    assert saved_reply(page)["token"].startswith("device.1.")
    make_a_move(table)
    expect(page.locator("#counter")).to_be_visible()
    assert sum(table.play_out().score) == 1
    shows(page.locator("#fairness"), "Deal checked")

    table.button("Review").click()
    page.wait_for_function(
        """() => Object.keys(localStorage).some((key) =>
          key.startsWith("durak.review.") && JSON.parse(localStorage[key]).data.summary)"""
    )
    shows(screen(page, "review"), "ccuracy")
    press(screen(page, "review"), "Close")
    page.locator("#replay").click()
    until(page, "[data-screen=replay] [data-face]")


def test_a_return_visit_draws_the_game_at_once_and_keeps_a_tap(arrive):
    table = arrive()
    page = table.page
    table.press("play")
    hand, token = table.hand, saved_reply(page)["token"]
    # The worker is held back until the tap has been made.
    page.add_init_script(
        """const post = Worker.prototype.postMessage;
        const held = new Promise((resolve) => { window.release = resolve; });
        Worker.prototype.postMessage = function (...all) {
          held.then(() => post.apply(this, all));
        };"""
    )
    page.reload()
    assert (table.settle().phase, table.hand) == ("your-move", hand)
    send_a_move(table)
    was_told(page, "Starting the game on this device")
    page.evaluate("release()")
    assert table.settle().phase == "your-move"
    assert saved_reply(page)["token"] != token


@pytest.mark.parametrize(
    "settings",
    [
        {"level": "master", "transfer": True},
        {"level": "expert", "seats": 4, "teams": True, "pack": 52, "language": "ru"},
    ],
    ids=json.dumps,
)
def test_searching_levels_hints_and_undo_at_other_tables(arrive, settings):
    table = arrive(**settings).press("play")
    page = table.page
    assert saved_reply(page)["game"]["level"] == settings["level"]
    while not saved_reply(page)["game"]["can_undo"] or page.locator("#hint[aria-disabled]").count():
        table.next_press().dispatch_event("click")
        table.settle()
    page.locator("#hint").click()
    until(page, ".advice")
    plies = len(saved_reply(page)["view"]["history"])
    table.press("undo")
    assert len(saved_reply(page)["view"]["history"]) < plies


def test_the_tutorial_puzzles_and_a_record_s_file(arrive):
    table = arrive("./#tutorial")
    page = table.page
    until(page, "#note:not([hidden])")
    table.settle().press("9s")
    assert "9s" not in table.hand
    page.goto("./#puzzles")
    until(page, "[data-screen=puzzles] [data-card]")
    page.goto("./#history")
    unfold(screen(page, "history"), "Open a record")
    choose_file(screen(page, "history"), "Choose a file", sample_record("deal").encode("utf-16"))
    until(page, "[data-screen=replay] [data-face]")


def test_the_analysis_board_and_practice_of_errors(arrive):
    page = arrive(f"./#analysis={packed(ENDGAME)}").page
    until(page, "[data-screen=analysis] .ranking")
    assert ranked(screen(page, "analysis")) == ["Ac", "6s"]

    kept = kept_game("kept", BLUNDER, outcome="fool")
    page.evaluate("entries => Object.assign(localStorage, entries)", kept)
    page.goto("./#practice")
    practice = screen(page, "practice")
    press(practice, "Review 1 more game")
    lay(practice, "Ac")
    shows(practice, "Well found.")


def test_a_move_goes_ahead_of_a_search_in_progress(arrive):
    table = arrive().press("play")
    page = table.page
    [worker] = page.workers
    # Its next search takes for ever, as far as this test can tell.
    worker.evaluate(
        """() => { const parse = JSON.parse;
          JSON.parse = (text) => { while (text.includes('total')); return parse(text); }; }"""
    )
    with page.expect_worker():
        page.goto(f"./#review={packed(sample_record('deal'))}")
    press(screen(page, "review"), "Close")
    make_a_move(table)
    # The search that nobody waits for is cut short.
    while worker in page.workers:
        page.wait_for_timeout(20)
    assert not page.evaluate("notices.some((one) => one.includes('stopped'))")


def test_a_killed_worker_is_replaced_and_the_move_made(arrive):
    table = arrive().press("play")
    table.page.workers[0].evaluate("() => { JSON.parse = () => { close(); throw 0; }; }")
    make_a_move(table)
    was_told(table.page, "The computer stopped and is starting again")
    assert table.phase == "your-move"

    # This one dies without a word, between moves.
    with table.page.workers[-1].expect_event("close"):
        table.page.workers[-1].evaluate("() => void setTimeout(close)")
    make_a_move(table)


def test_two_tabs_play_one_game(arrive, device):
    first = arrive().press("play")
    with device[0].new_page() as page:
        second = visit(page, "./")
        assert second.hand == first.hand
        make_a_move(second)
        cards = "[...document.querySelectorAll('#hand [data-card]')].map((one) => one.dataset.face)"
        first.page.wait_for_function(f"hand => {cards}.join() === hand.join()", arg=second.hand)
        make_a_move(first.settle())


def test_friends_are_said_to_need_a_server(arrive):
    table = arrive()
    page, words = table.page, "Playing with friends needs a server"
    shows(page.locator("#start"), words)
    shows(page.locator("#start"), "Works with no connection")
    table.button("Menu").click()
    shows(screen(page, "menu"), words)
    expect(table.button("Play with friends")).to_have_count(0)
    page.goto("./#friends")
    shows(screen(page, "friends"), words)
    page.goto("./?room=abcdef")
    shows(page.locator("#lobby"), words)
    page.get_by_role("link", name="Play the computer").click()
    expect(table.button("Play")).to_be_visible()
