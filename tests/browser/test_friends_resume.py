"""Whatever interrupts a game with friends, it goes on at the same move and repeats nothing."""

import contextlib
import re
from types import SimpleNamespace

from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PATIENCE_MS
from tests.browser.device import call
from tests.browser.friends import Friend, at_table, play
from tests.support.api import Api
from tests.support.caddy import balancer
from tests.support.chromium import launch
from tests.support.postgres import Postgres
from tests.support.rooms import Seat

MOVE_TOLD = re.compile(r"(\w+) (?:lays? |beats? |takes?\.$|pass(?:es)?\.$)")
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked.", "SecurityError") },
})"""


def told(friend, words):
    return sum(words in line for line in friend.announced)


def expect_in_step(friend, seat):
    """The page rests on just what the server holds."""
    view = seat.look()["view"]
    friend.page.wait_for_function(
        "async ply => (await loadModule('js/home/main-table.js')).mainTable()?.state.ply === ply",
        arg=len(view["history"]),
    )
    friend.expect_phase("your-move" if view["legal_moves"] else "waiting")
    assert sorted(friend.hand) == sorted(view["hand"])
    assert set(friend.laid) == {card for pair in view["table"] for card in pair.values() if card}


def test_a_reload_shows_what_was_missed_and_nothing_twice(page, api):
    anna, mine, theirs = at_table(page, api, leading=False)
    assert told(anna, "The cards are dealt") == 1
    address = page.url
    page.goto("healthz")
    theirs.move()
    page.goto(address)
    expect_in_step(anna.dealt(), mine)
    assert (told(anna, "The cards are dealt"), told(anna, "Boris lays")) == (0, 1)
    page.reload()
    expect_in_step(anna.dealt(), mine)
    assert told(anna, "Boris lays") == 0
    [seat] = call(page, "store/rooms", "allSeats")
    assert seat["game"]["witness"]["commitment"] == mine.look()["game"]["commitment"]


def test_a_move_that_never_arrived_is_sent_after_a_reload(page, api):
    anna, mine, _ = at_table(page, api)
    page.route("**/moves", lambda route: route.abort())
    card = anna.playable[0]
    anna.card(card).click()
    expect(page.locator(".notice")).to_contain_text("No connection")
    page.goto("healthz")
    page.unroute_all()
    assert mine.look()["view"]["history"] == []
    page.go_back()
    anna.expect_phase("waiting")
    assert mine.look()["view"]["history"] == [card]


def test_two_tabs_share_a_seat(page, api):
    anna, mine, _ = at_table(page, api)
    other = Friend(page.context.new_page(), page.url).dealt()
    other.move()
    for tab in anna, other:
        expect_in_step(tab.expect_phase("waiting"), mine)
        assert told(tab, "You lay") == 1


def test_a_phone_that_wakes_with_a_dead_stream_catches_up(page, api):
    anna, mine, theirs = at_table(page, api, leading=False)
    page.route("**/events?*", lambda route: None, times=1)
    with page.expect_request("**/events?*"):
        anna.hide(False)
    anna.hide()
    theirs.move()
    assert anna.phase == "waiting"
    anna.hide(False)
    expect_in_step(anna, mine)
    assert told(anna, "Boris lays") == 1


def test_a_killed_server_is_waited_for(page, start_server):
    server = start_server()
    with Api(server.url) as api:
        anna, mine, theirs = at_table(page, api)
        server.process.kill()
        server.process.wait()
        anna.move()
        expect(page.locator(".notice:visible")).to_contain_text("No connection")
        start_server(port=server.port)
        expect_in_step(anna.expect_phase("waiting"), mine)
        expect(page.locator(".notice")).to_have_count(0)
        assert (told(anna, "You lay"), theirs.look()["game"]["ply"]) == (1, 1)


def test_with_storage_blocked_the_tab_keeps_the_seat(page):
    page.add_init_script(BLOCK_STORAGE)
    anna = Friend(page)
    anna.open_table("Anna")
    page.reload()
    expect(anna.button("Start")).to_be_visible()
    page.go_back()
    expect(anna.button("Play")).to_be_visible()
    page.go_forward()
    expect(anna.button("Start")).to_be_visible()


def test_three_browsers_through_a_proxy_while_a_server_is_killed(browser, start_server, tmp_path):
    faults = []
    with contextlib.ExitStack() as stack:

        def visitor(url):
            own = stack.enter_context(launch(SimpleNamespace(chromium=browser.browser_type)))
            page = own.new_page(**DESKTOP)
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", faults.append)
            page.on("response", note_stream)
            return Friend(page, url)

        def note_stream(response):
            if "/events" in response.url and response.ok:
                streams[response.frame.page] = response.headers["x-upstream"]

        streams = {}
        env = {"DURAK_DATABASE_URL": stack.enter_context(Postgres()).new_database()}
        servers = [start_server(env=env), start_server(env=env)]
        for server in servers:
            stack.callback(server.stop)
            with Api(server.url) as api:
                Seat.host(api)
        url = stack.enter_context(balancer(tmp_path, *servers))
        anna = visitor(url)
        link = anna.open_table("Anna", "3", "24 cards")
        assert link.startswith(f"{url}?room=")
        friends = [anna, visitor(link).sit("Boris"), visitor(link).sit("Vera")]
        expect(anna.seated).to_have_text(["Anna", "Boris", "Vera"])
        anna.start()

        play(friends, until=lambda: anna.ply >= 5)
        [doomed] = [one for one in servers if streams[anna.page].endswith(f":{one.port}")]
        doomed.process.kill()
        killed_at = anna.ply
        play(friends)

        with Api(url) as api:
            [seat] = call(anna.page, "store/rooms", "allSeats")
            room = Seat(api, seat["room"], seat["key"]).look()
        assert not streams[anna.page].endswith(f":{doomed.port}")
        assert killed_at < room["game"]["ply"]
        assert [player["computer_moves"] for player in room["players"]] == [0, 0, 0]
        names = [player["name"] for player in room["players"]]
        for name, friend in zip(names, friends, strict=True):
            movers = [names[mover].replace(name, "You") for mover in room["view"]["movers"]]
            assert [told[1] for told in map(MOVE_TOLD.match, friend.announced) if told] == movers
            expect(friend.page.locator("#fairness")).to_contain_text("Deal checked")
            record = call(friend.page, "store/results", "getRecord", room["game"]["id"])
            assert record == room["ending"]["record"]
    assert not faults
