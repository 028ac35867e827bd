"""With friends, the screen says what is so, and no game is lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import call, open_screen, screen
from tests.browser.friends import Friend, at_table, take_seat
from tests.support.api import Api
from tests.support.chromium import INSECURE_HOST
from tests.support.rooms import Seat, mover, play_out


def results(page):
    return call(page, "store/results", "allResults")


def after_a_game(page, api):
    anna, mine, theirs = at_table(page, api, rules={"pack": 24})
    anna.hide()
    play_out(mine, theirs)
    anna.hide(False)
    return anna.expect_phase("over"), mine, theirs


def first_out(api):
    """Three people, with the game going on: the one who is out comes first."""
    while True:
        host = Seat.host(api, rules={"seats": 3, "pack": 24})
        seats = [host, host.invite(), host.invite("Vera")]
        state = host.ask("start")
        while not state["view"]["out"] and state["phase"] == "playing":
            state = mover(*seats).move()
        if state["phase"] == "playing":
            return seats.pop(state["view"]["out"][0]), seats


def close_tab(page):
    """Gives a new tab of the same browser."""
    other = page.context.new_page()
    page.close()
    return other


def test_someone_who_goes_out_and_closes_the_tab_finds_the_game(page, api):
    mine, others = first_out(api)
    take_seat(page, mine).dealt()
    page = close_tab(page)
    history = open_screen(page, "history")
    expect(history).to_contain_text("still being played")
    play_out(*others)
    expect(history.locator(".game")).to_contain_text(["Escaped · With friends"])
    expect(history).not_to_contain_text("still being played")


@pytest.mark.parametrize("by", ["the start screen", "the room's link"])
def test_a_game_is_collected_after_its_room_has_closed(page, start_server, by):
    server = start_server(env={"DURAK_ROOM_IDLE_SECONDS": "4"})
    with Api(server.url) as api:
        mine, _ = first_out(api)
        address = take_seat(page, mine, server.url).page.url
        page = close_tab(page)
        while not mine.look("games")["closed"]:
            page.wait_for_timeout(200)
        [game] = mine.look("games")["games"]
    page.goto(server.url if by == "the start screen" else address)
    page.wait_for_function("room => !localStorage[`durak.room.${room}`]", arg=mine.room)
    [result] = results(page)
    assert (result["outcome"], result["at"]) == (
        "escaped",
        pytest.approx(game["ended_at"] * 1000, abs=1),
    )


def test_someone_with_no_seat_asks_nothing_about_rooms(page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    open_screen(page, "history")
    assert not [url for url in requested if "api/rooms" in url or "room/history" in url]


def test_a_friend_who_leaves_instead_of_answering_is_not_played_against(page, api):
    anna, mine, theirs = after_a_game(page, api)
    anna.button("Rematch").click()
    expect(page.locator("#answers")).to_have_text("Waiting for Boris…")
    theirs.ask("leave")
    expect(page.locator("#answers")).to_contain_text("The computer would play that seat")
    expect(page.locator(".notice")).to_have_text("Boris leaves the table.")
    assert mine.look()["game"]["number"] == 1
    anna.button("Rematch").click()
    anna.dealt().hide()
    play_out(mine)
    anna.expect_phase("over")
    expect(page.locator("#detail")).not_to_contain_text("Boris")
    assert [result["friends"] for result in results(page)] == [["Anna", None], ["Anna", "Boris"]]


def test_someone_in_watch_is_told_of_a_rematch_and_of_a_lost_seat(page, api):
    anna, mine, theirs = after_a_game(page, api)
    anna.button("Watch").click()
    note = screen(page, "replay").locator(".table-note")
    theirs.ask("rematch")
    expect(note).to_contain_text("Boris wants a rematch.")
    mine.ask("rematch")
    expect(note).to_contain_text("A game is on at your table.")
    mine.ask("leave")
    expect(note).to_contain_text("The computer is playing for you.")
    note.get_by_role("button", name="I’m back").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("#note")).to_be_hidden()
    assert (mine.look()["players"][0]["away"], "#" in page.url) == (None, False)


def test_back_closes_the_phrases_and_leaves_no_step_behind(page, api):
    page.goto("healthz")
    anna, _, _ = at_table(page, api)
    table = page.url
    for close in page.go_back, anna.button("Hello!").click, page.reload:
        anna.button("Say").click()
        expect(page).not_to_have_url(table)
        close()
        expect(page).to_have_url(table)
        expect(page.get_by_role("dialog")).to_have_count(0)
        anna.dealt()
    page.go_back()
    expect(page).to_have_url(re.compile("healthz$"))


def test_a_leave_that_fails_says_so(page, api):
    anna, mine, _ = at_table(page, api)
    page.route("**/leave", lambda route: route.abort(), times=1)
    for name in "Menu", "Leave the table", "Leave":
        anna.button(name).click()
    expect(page.get_by_role("heading", name="You have not left the table")).to_be_visible()
    assert mine.look()["players"][0]["away"] is None
    anna.button("Try again").click()
    expect(anna.button("Play")).to_be_visible()
    assert mine.look()["players"][0]["away"] == "left"


def test_a_name_that_cannot_be_seen_is_asked_for_again(page, api):
    guest = Friend(page, f"./?room={Seat.host(api).room}")
    page.get_by_label("Your name").fill("\u3164\u200d")
    guest.button("Sit down").click()
    expect(page.get_by_role("alert")).to_contain_text("Type a name")
    expect(page.get_by_label("Your name")).to_have_value("")
    name = "علی\u200cرضا"
    assert guest.sit(name).seated.last.text_content() == name


def test_an_invitation_pasted_as_a_name_opens(page, server, api):
    paste = """(input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }"""
    name = open_screen(page, "friends").get_by_label("Your name")
    name.evaluate(paste, f"{server.url}?room={Seat.host(api).room}")
    expect(page.get_by_role("heading", name="Anna invites you")).to_be_visible()


@pytest.mark.parametrize("rooms", [1, 6])
def test_six_tabs_on_plain_http_leave_connections_for_a_move(new_page, server, api, rooms):
    url = server.url.replace("127.0.0.1", INSECURE_HOST)
    context = new_page(base_url=url).context
    seats = []
    while len(seats) < rooms:
        mine = Seat.host(api)
        theirs = mine.invite()
        if not mine.ask("start")["view"]["legal_moves"]:
            seats.append((mine, theirs))
    streams = set()
    context.on("request", lambda r: "seconds=25" in r.url and streams.add(r))
    for ended in "requestfailed", "requestfinished":
        context.on(ended, lambda request: streams.discard(request))
    tabs = [take_seat(context.new_page(), seats[i % rooms][0], url).dealt() for i in range(6)]
    assert tabs[0].page.evaluate("isSecureContext") is False

    seats[0][1].move()
    tabs[0].expect_phase("your-move")
    assert len(streams) == min(rooms, 3)
    tabs[0].move()
    for tab in tabs[::rooms]:
        tab.expect_phase("waiting")
        assert tab.ply == 2
