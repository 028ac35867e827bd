"""The fullest tables at the smallest sizes: no scrolling, and every card readable."""

import pytest
from playwright.sync_api import expect

from durak.situations import to_link
from tests.browser.device import call, open_screen
from tests.browser.table import CARDS, FULL_PACK, Table

# The last is a 1280x720 window at 200% zoom.
SIZES = [(320, 568), (360, 640), (412, 915), (844, 390), (1440, 900), (640, 360)]
BOUT = "6c 7c/6c 6d 7d/6d 6s 8s/6s 8c 9c/8c 8d 9d/8d 9s 10s/9s"

FAULTS = """() => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
    const outside = (box) =>
        box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    const prompt = document.querySelector("#prompt > span").getBoundingClientRect();

    for (const piece of document.querySelectorAll(":is(#hand, #table) [data-face]")) {
        const name = piece.dataset.face;
        const box = piece.firstElementChild.getBoundingClientRect();
        const tilt = box.width - piece.firstElementChild.offsetWidth;
        if (outside(box)) faults.push(`${name} is off the screen`);
        if (box.width < 36) faults.push(`${name} is tiny`);
        for (const down of [0.12, 0.33]) {
            const [x, y] = [box.left + tilt / 2 + box.width * 0.14, box.top + box.height * down];
            const prompted =
                x > prompt.left && x < prompt.right && y > prompt.top && y < prompt.bottom;
            if (prompted || !piece.contains(document.elementFromPoint(x, y)))
                faults.push(`the index of ${name} is covered`);
        }
    }
    const words = [...document.querySelectorAll(".nameplate, .plaque .count, .part, .badge")];
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    for (const one of words.filter((one) => one.checkVisibility({ visibilityProperty: true }))) {
        const box = one.getBoundingClientRect();
        const name = one.querySelector("bdi") ?? one;
        if (outside(box) || name.scrollWidth > name.clientWidth + 1)
            faults.push(`${one.textContent} is cut off`);
        for (const other of words.filter((other) => !one.closest(".zone").contains(other)))
            if (overlap(box, other.getBoundingClientRect()))
                faults.push(`${one.textContent} runs into ${other.textContent}`);
    }
    for (const button of document.querySelectorAll("button")) {
        if (!button.checkVisibility({ visibilityProperty: true })) continue;
        const box = button.getBoundingClientRect();
        const name = button.dataset.card ?? button.id;
        if (Math.min(box.width, box.height) < (button.dataset.card ? 24 : 44))
            faults.push(`${name} is too small to touch`);
        if (outside(box)) faults.push(`${name} is off the screen`);
        if (!button.dataset.card && button.scrollWidth > button.clientWidth + 1)
            faults.push(`the words of ${name} overflow`);
    }
    return faults;
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def faults_by_size(page):
    found = {}
    for width, height in SIZES:
        resize(page, width, height)
        if faults := page.evaluate(FAULTS):
            found[width, height] = faults
    return found


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_start_and_a_hand_of_35_fit(page, language):
    table = Table(page, language=language)
    assert faults_by_size(page) == {}

    table.practice(f"{' '.join(CARDS[1:])} | 6c | | h | 0")
    assert len(table.hand) == 35
    assert faults_by_size(page) == {}


def test_six_pairs_fit_beside_the_largest_hand_that_leaves(page, scored_game):
    attacks = BOUT.split()[::2]
    defences = [move.split("/")[0] for move in BOUT.split()[1::2]]
    hand = [card for card in CARDS if card not in defences]
    table = Table(page).deal(
        scored_game(f"{' '.join(hand)} | {' '.join(defences)} | | s | 0", BOUT)
    )

    assert (table.laid[::2], len(table.hand)) == (attacks, 24)
    assert faults_by_size(page) == {}


def test_the_computer_s_cards_fit_when_it_is_left_with_nearly_all(page):
    table = Table(page).practice(f"Ah | {' '.join(c for c in CARDS if c != 'Ah')} | | h | 0")
    table.press("Ah", "done")
    assert len(table.faces("#opponent [data-face]")) == 36
    assert faults_by_size(page) == {}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_six_seats_fit_with_six_pairs_and_with_40_cards(page, scored_game, language):
    table = Table(page, language=language)
    rules = {"seats": 6, "pack": 52}
    defences = [move.split("/")[0] for move in BOUT.split()[1::2]]
    others = ["2c", "2d", "2h", "2s"]
    hand = [card for card in FULL_PACK if card not in defences + others]
    position = " | ".join([" ".join(hand), " ".join(defences), *others, "", "s", "0"])
    # The bout is full, so the page passes. Only a pass that fails leaves the table to be measured.
    page.route("**/api/moves", lambda route: route.fulfill(status=500))
    table.deal(scored_game(position, BOUT, rules=rules))
    assert (len(table.laid), len(table.hand)) == (12, 36)
    assert faults_by_size(page) == {}

    table.practice(position, rules=rules)
    assert len(table.hand) == 42
    assert faults_by_size(page) == {}


def test_a_long_name_gives_way_to_the_number_of_cards(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    record = f'Durak record 1\nPlayers: "A", "{"Wolfgang " * 4}2"\nPosition: 6s | 7s 8s | | h | 0\n'
    page.goto("./")
    replay = open_screen(page, "replay", call(page, "store/link", "pack", record))
    badge, count = (
        replay.locator(f".opponent .{part}").bounding_box() for part in ("badge", "held")
    )
    assert 0 <= badge["x"] < count["x"] < count["x"] + count["width"] < badge["x"] + badge["width"]
    assert badge["x"] + badge["width"] <= 320


UNDER_WORDS = """board => {
    const boxes = (selector) =>
        [...board.querySelectorAll(selector)].map((one) => [one, one.getBoundingClientRect()]);
    const overlap = (a, b) =>
        Math.min(a.right, b.right) > Math.max(a.left, b.left) &&
        Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    const cards = boxes(".zone.table [data-face] > :first-child");
    return boxes(":is(.deck, .discard) .badge")
        .filter(([, words]) => cards.some(([, card]) => overlap(words, card)))
        .map(([badge]) => badge.textContent);
}"""


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.usefixtures("engine_ready")
def test_the_table_keeps_clear_of_the_piles_words_beside_an_open_hand(page, language):
    Table(page, language=language)
    covered = {}
    for pairs, deck in (3, 8), (4, 0), (5, 12):
        table = " ".join(BOUT.split()[1::2][:pairs])
        text = f"Hand: Ac Ah; Trump: s; Deck: {deck}; Seat 1: 2 cards, with Ad; Table: {table}"
        board = open_screen(page, "analysis", to_link(text))
        expect(board.locator(".zone.table [data-face]")).to_have_count(2 * pairs)
        for size in SIZES:
            resize(page, *size)
            if words := board.evaluate(UNDER_WORDS):
                covered[pairs, size] = words
    assert covered == {}
