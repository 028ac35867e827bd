"""People at a shared table, for browser tests. Each has a device of their own."""

import contextlib
import re
import time

from playwright.sync_api import expect

from durak import Rules
from durak.play.room import snapshot
from durak.rooms.rows import Update
from durak.rooms.store import Store
from tests.browser.table import Table
from tests.rooms.table import Table as RoomTable
from tests.support.rooms import Seat

PATIENCE = 120
# The pause before a forced pass is made its shortest, 900 ms, and then cut to a tenth.
HURRY = """Math.random = () => 0;
window.usualTimeout ??= setTimeout.bind(window);
window.setTimeout = (call, ms, ...rest) =>
  usualTimeout(call, ms > 800 && ms <= 900 ? 90 : ms, ...rest)"""
# The page itself keeps only its latest announcements.
LISTEN = """if (!window.spoken) {
  window.spoken = [];
  new MutationObserver((changes) => {
    const heard = changes.filter(({ target }) => target.id === "announcer");
    spoken.push(...heard.flatMap(({ addedNodes }) => [...addedNodes].map((p) => p.textContent)));
  }).observe(document, { childList: true, subtree: true });
}"""
HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# One call, since the table may move on between two.
MOVE = """() => {
  if (document.body.dataset.phase !== "your-move") return document.body.dataset.phase;
  const find = (selector) => document.querySelector(`${selector}:not([aria-disabled])`);
  const attack = !find("#table [aria-pressed]") && find("#table [data-card]");
  const card = find("#hand [data-card]:not([aria-pressed])");
  (attack || card || find("#done") || find("#take")).click();
  return "moved";
}"""


class Friend(Table):
    def __init__(self, page, url="./", **settings):
        page.add_init_script(HURRY)
        page.add_init_script(LISTEN)
        super().__init__(page, url, **settings)
        self.lobby = page.locator("#lobby")

    def open_table(self, name, *choices):
        """Chooses a table by its labels, and gives the link to it."""
        self.page.locator("#friends:visible, [data-entry=friends]").last.click()
        self.page.locator("#player-name").fill(name)
        self.page.locator("dialog summary").click()
        for label in choices:
            self.page.get_by_role("dialog").get_by_label(
                re.compile(rf"^{label}\b(?!\sv\s)")
            ).check()
        self.page.locator("dialog form .primary").click()
        return self.page.locator("#room-link").input_value()

    def sit(self, name):
        self.page.locator("#player-name").fill(name)
        self.page.keyboard.press("Enter")
        expect(self.lobby.locator(".seated")).to_be_visible()
        return self

    def start(self):
        self.lobby.locator(".start").click()
        return self.dealt()

    def dealt(self):
        expect(self.body).to_have_attribute("data-phase", re.compile("your-move|waiting"))
        return self

    def expect_phase(self, phase):
        expect(self.body).to_have_attribute("data-phase", phase)
        return self

    def move(self):
        """Presses the first thing that can be pressed. Gives "moved", or else the phase."""
        return self.page.evaluate(MOVE)

    def hide(self, hidden=True):
        self.page.evaluate(HIDE, hidden)

    @property
    def seated(self):
        return self.lobby.locator(".roster bdi")

    @property
    def announced(self):
        return self.page.evaluate("spoken")

    @property
    def ply(self):
        return self.page.evaluate(
            "async () => (await loadModule('js/home/main-table.js')).mainTable().state.ply"
        )


def take_seat(page, seat, url="./", **settings):
    """Opens a room as the holder of a seat that was taken through the API."""
    entry = f'{{"version": 1, "data": {{"at": 0, "key": "{seat.key}"}}}}'
    page.add_init_script(f"localStorage['durak.room.{seat.room}'] ??= {entry!r}")
    return Friend(page, f"{url}?room={seat.room}", **settings)


def at_table(page, api, leading=True, **body):
    """Anna on the page and Boris through the API, just dealt. Also gives both their seats."""
    while True:
        mine = Seat.host(api, **body)
        theirs = mine.invite()
        if bool(mine.ask("start")["view"]["legal_moves"]) == leading:
            return take_seat(page, mine, str(api.base_url)).dealt(), mine, theirs


def in_position(server, api, position, *moves):
    """Everyone's seat in a room that has been put into the server's database at that point."""
    seats = position.count("|") - 2
    table = RoomTable(seats, rules=Rules(seats=seats)).start(position)
    for move in moves:
        table.move(move)
    room = table.room
    room.clear_events()
    first = Update(room.name, room.update, snapshot.dump(room), expires=time.time() + 3600)
    with contextlib.closing(Store(server.data / "rooms.db")) as store:
        store.create(first, "tests", time.time(), per_client=1000, in_all=100_000)
    return [Seat(api, room.name, key) for key in table.keys]


def play(friends, until=lambda: False):
    """Everyone plays until the game is over for all, or `until` holds."""
    deadline = time.monotonic() + PATIENCE
    while not until() and {friend.move() for friend in friends} != {"over"}:
        assert time.monotonic() < deadline, [friend.prompt.inner_text() for friend in friends]
        friends[0].page.wait_for_timeout(25)
