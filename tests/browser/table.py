"""A seat at the table, for browser tests: what a player sees and does, by name."""

import json
from itertools import pairwise

from playwright.sync_api import expect

RESTING = """() => document.body?.matches(".ready:not([data-phase=busy])")"""
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
FULL_PACK = [rank + suit for suit in "cdhs" for rank in RANKS]
CARDS = [card for card in FULL_PACK if card[0] not in "2345"]
DEALT = "7s 7c Qd Kh 9h 10s 8s 9c Jd Ah 6d 8c"
# Hearts are trumps, the player leads, and the computer has an eight for either seven.
DEAL = " ".join([DEALT, *(card for card in CARDS if card not in [*DEALT.split(), "6h"]), "6h"])


class Table:
    """Opens the page with the given settings; events are shown at once unless `speed` is given."""

    def __init__(self, page, url="./", **settings):
        self.page = page
        self.body = page.locator("body")
        self.prompt = page.locator("#prompt")
        stored = json.dumps({"version": 1, "data": {"speed": "instant", **settings}})
        page.add_init_script(f"try {{ localStorage['durak.settings'] ??= {stored!r} }} catch {{}}")
        page.goto(url)
        self.settle()

    def settle(self):
        """Waits until the table rests."""
        self.page.wait_for_function(RESTING, polling=10)
        return self

    @property
    def phase(self):
        return self.body.get_attribute("data-phase")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, card):
        return self.page.locator(f'#hand [data-card="{card}"]')

    def attack(self, card):
        return self.page.locator(f'#table [data-card="{card}"]')

    def faces(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map(one => one.dataset.face)")

    @property
    def hand(self):
        return self.faces("#hand [data-card]")

    @property
    def playable(self):
        return self.faces("#hand [data-card]:not([aria-disabled])")

    @property
    def laid(self):
        return self.faces("#table [data-face]")

    @property
    def open_attacks(self):
        return self.faces("#table [data-card]")

    @property
    def score(self):
        """Escaped, fool, drawn."""
        return tuple(map(int, self.page.locator("[data-score]").all_text_contents()))

    def deal(self, reply):
        """Presses Play and answers with `reply`, from the `scored_game` fixture."""
        self.page.route("**/api/games", lambda route: route.fulfill(json=reply), times=1)
        self.page.locator("#play:visible, #again:visible").dispatch_event("click")
        return self.settle()

    def practice(self, start, **request):
        self.page.evaluate(
            "async request => (await loadModule('js/home/dealing.js')).startPractice(request)",
            {"start": start, **request},
        )
        return self.settle()

    def press(self, *names):
        """Presses cards and "take" or "done" in turn, without a pointer's double-tap pause."""
        for name in names:
            selector = f"#{name}" if name.isalpha() and len(name) > 2 else f'[data-card="{name}"]'
            self.page.locator(selector).dispatch_event("click")
            self.settle()
        return self

    def choose(self, screen, *labels):
        """Opens a screen from the menu, clicks the labelled choices, and closes it."""
        self.page.locator("#menu").click()
        self.button(screen).click()
        for label in labels:
            self.page.get_by_role("dialog").get_by_label(label).click()
        self.page.locator("dialog .close").click()

    def give_up(self):
        self.button("Menu").click()
        self.button("Give up").click()
        self.page.locator("dialog.question .danger").click()
        expect(self.body).to_have_attribute("data-phase", "over")

    def next_press(self):
        """What a thrifty player would press: an attack to answer, a card, or a button."""
        page = self.page
        unchosen = page.locator("#table [data-card]:not([aria-disabled])")
        if unchosen.count() and not page.locator("#table [aria-pressed]").count():
            return unchosen.first
        if plain := self.faces("#hand [data-card]:not([aria-disabled], .trump)"):
            return self.card(min(plain, key=lambda card: RANKS.index(card[:-1])))
        done = page.locator("#done:not([aria-disabled])")
        if done.count():
            return done
        return self.card(playable[0]) if (playable := self.playable) else page.locator("#take")

    def play_out(self, press=lambda target: target.dispatch_event("click")):
        for _ in range(400):
            if self.settle().phase == "over":
                return self
            press(self.next_press())
        raise AssertionError("The game did not end.")


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def hold_moves(page):
    """Keeps the next move from the server until the returned function is called."""
    held = []
    page.route("**/api/moves", lambda route: held.append(route), times=1)

    def release():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()

    return release


def drag(page, card, x, y):
    page.mouse.move(*centre(card))
    page.mouse.down()
    page.mouse.move(x, y, steps=3)
    page.mouse.up()


def touch(page, points):
    """A finger at each point in turn, lifted at None. Stamped, for slow machines."""
    device = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")
    for i, (last, point) in enumerate(pairwise([None, *points])):
        kind = ("touchMove" if last else "touchStart") if point else "touchEnd"
        fingers = [{"x": point[0], "y": point[1]}] if point else []
        event = {"type": kind, "touchPoints": fingers, "timestamp": now + i * 0.05}
        device.send("Input.dispatchTouchEvent", event)
