"""The faces at the table, and the ending: who reacts, who wears the cap, what stays in view."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import call, kept_game, open_screen, screen, store
from tests.browser.table import CARDS, DEAL, FULL_PACK, Table, centre
from tests.browser.test_layout import SIZES, resize

ESCAPE = "7c | 9d Kd | | h | 0"
LOSS = "9d Kd | 6c 6s | | h | 1"

FAULTS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .filter((one) => one.checkVisibility())
        .map((one) => [one.id || one.getAttribute("class"), one.getBoundingClientRect()]);
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const others = ".zone:is(.opponent, [id^=seat-])";
    const seats = boxes(`:is(${others}, #hand) :is(.card, .face, .nameplate, .badge, .part)`);
    const panels = boxes("#ending, #stage .remark, #stage .figure");
    const faults = panels.flatMap(([panel, over]) =>
        seats.filter(([, seat]) => overlap(over, seat)).map(([seat]) => `${panel} hides ${seat}`));
    if (!seats.length) faults.push("no seats");
    for (const [name, box] of [...seats, ...panels, ...boxes("#ending button, .standings li")])
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight + 1)
            faults.push(`${name} is off the screen`);
    for (const [name, box] of boxes("#again, #review"))
        if (box.top < innerHeight - 80) faults.push(`${name} is out of a thumb's reach`);
    const [[, verdict]] = boxes("#verdict");
    if (innerHeight > innerWidth && verdict.top < innerHeight * 0.4) faults.push("a high verdict");
    return faults;
}"""


def mood(page, zone):
    return page.locator(f"#{zone} .face").get_attribute("data-mood")


def test_the_opponent_has_a_face_that_reacts_and_the_fool_gets_the_cap(page, scored_game):
    table = Table(page).deal(scored_game("7c 7d Ah | 9s Ks | | h | 0"))
    expect(page.locator("#opponent [data-face-of=club] .portrait")).to_be_visible()
    expect(page.locator("#opponent")).to_contain_text("Goose")
    assert mood(page, "opponent") == "calm"
    table.press("7c")
    assert mood(page, "opponent") == "dismayed"
    expect(page.locator(".cap")).to_have_count(0)

    table.press("7d", "done", "Ah", "done")
    expect(page.locator("#opponent .cap")).to_be_visible()
    expect(page.locator("#stage .bust.dismayed .cap")).to_have_count(1)
    expect(page.locator("#announcer")).to_contain_text("Goose: Honk. Water off a goose’s back.")

    table.deal(scored_game(LOSS, "6c+6s")).press("take")
    assert mood(page, "opponent") == "pleased"
    expect(page.locator(".remark")).to_contain_text("Not a feather out of place")
    expect(page.locator("#stage .bust")).to_have_count(2)
    expect(page.locator(".cap")).to_have_count(1)

    table.deal(scored_game("7s | 8s | | h | 0")).press("7s", "done")
    expect(page.locator(".remark")).to_contain_text("No cap for anyone")
    expect(page.locator(".cap")).to_have_count(0)


def test_computers_of_one_level_differ_in_name_and_colour(page):
    Table(page, seats=6).press("play")
    plaques = page.locator(".plaque")
    expect(plaques.locator("[data-face-of=club]")).to_have_count(5)
    assert len(set(plaques.locator(".nameplate").all_inner_texts())) == 5
    grounds = plaques.locator(".portrait").evaluate_all("all => all.map(one => one.style.cssText)")
    assert len(set(grounds)) == 5


def test_the_check_on_the_deal_shows_only_when_asked(page, scored_game):
    table = Table(page)
    for _ in range(2):
        table.deal(scored_game(DEAL)).give_up()
        expect(page.locator("#fairness")).to_be_hidden()
        table.button("Check the deal").click()
        expect(page.locator("#fairness")).to_be_visible()


def test_finishing_bouts_is_offered_once_at_an_ending_and_never_in_play(page):
    table, offer = Table(page), page.get_by_text("Finish bouts for you")

    def force_dones(count):
        for _ in range(count):
            table.practice("7s Kd | 8s 6c 6d | | h | 0").press("7s", "done")
            expect(offer).to_be_hidden()
        table.practice(ESCAPE).press("7c", "done")

    force_dones(1)
    expect(offer).to_be_hidden()
    force_dones(3)
    table.button("Yes").click()
    expect(offer).to_be_hidden()
    table.practice("7s | 8s | | h | 0").press("7s")
    expect(page.get_by_role("heading", name="A draw.")).to_be_visible()

    table.choose("Settings", "Finish bouts for me")
    force_dones(1)
    expect(offer).to_be_hidden()


def test_the_ending_gives_the_rating_and_deals_against_whom_it_suggests(page, scored_game):
    for n in range(5):
        store(page, kept_game(f"lost{n}", outcome="fool"))
    table = Table(page).deal(scored_game(LOSS, "6c+6s")).press("take")
    expect(page.locator("#news p")).to_have_text(re.compile(r"Your rating is \d+ \(−\d+\), still"))
    table.button("Try Mouse").click()
    expect(page.locator("#opponent")).to_contain_text("Mouse")
    table.settle().practice(ESCAPE).press("7c", "done")
    expect(page.locator(".remark")).to_be_visible()
    expect(page.locator("#news")).to_be_hidden()


def test_an_escape_sends_nobody_down_the_ladder_and_the_line_follows_the_rating(page, scored_game):
    for n in range(9):
        store(page, kept_game(f"lost{n}", outcome="fool"))
    table = Table(page).deal(scored_game(ESCAPE)).press("7c", "done")
    line = page.locator("#news p")
    expect(line).to_contain_text(f"is {call(page, 'store/rating', 'rating')['value']} (+")
    expect(page.locator("#news button")).to_have_count(0)

    before = line.inner_text()
    expect(open_screen(page, "options")).to_contain_text("Suggested: Mouse")
    earlier = {"id": "old", "at": 1, "outcome": "escaped", "level": "master", "scored": True}
    call(page, "store/results", "putResults", [earlier | {"seat": 0, "trump": "s"}])
    table.button("Close").click()
    expect(line).not_to_have_text(before)
    expect(line).to_contain_text(f"is {call(page, 'store/rating', 'rating')['value']} (+")


@pytest.mark.slow
@pytest.mark.usefixtures("engine_ready")
def test_the_deal_of_the_day_ends_with_the_way_to_master_s_result(page):
    table = Table(page)
    page.locator("#today-daily").click()
    screen(page, "daily").get_by_role("button", name="Play").click()
    expect(table.body).to_have_attribute("data-phase", "your-move")
    table.give_up()
    table.button("How did Master do?").click()
    expect(screen(page, "daily")).to_contain_text("gave up")


def test_a_late_tap_on_take_or_done_deals_nothing(page, scored_game):
    table = Table(page).deal(scored_game(ESCAPE))
    spots = [centre(page.locator(name)) for name in ("#take", "#done")]
    table.press("7c", "done")
    play = page.locator("#again").bounding_box()
    assert spots[0][0] < play["x"] - 44 < play["x"] + play["width"] + 44 < spots[1][0]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_the_ending_moves_only_if_motion_is_welcome(new_page, scored_game, motion):
    page = new_page(reduced_motion=motion)
    Table(page).deal(scored_game(LOSS, "6c+6s")).press("take")
    expect(page.locator("#stage .bust")).to_have_count(2)
    names = page.locator("#ending, #stage *").evaluate_all(
        "all => all.map(one => getComputedStyle(one).animationName)"
    )
    assert set(names) - {"none"} == (set() if motion == "reduce" else {"arrive", "chuckle", "hang"})


def all_but(pack, *cards):
    return " ".join(card for card in pack if card not in cards)


@pytest.mark.parametrize(
    ("position", "rules"),
    [
        (f"Ah | {all_but(CARDS, 'Ah')} | | h | 0", {}),
        (f"{all_but(CARDS[:24], '6c')} | 6c 7s 8s | | h | 0", {}),
        ("6c | 9d Kd | 7s | 8d | 7d | Qd | | h | 0", {"seats": 6, "teams": True}),
        (
            f"{' '.join(FULL_PACK[:24])} | 2s | 3s | 4s | 5s | 6s | | h | 0",
            {"seats": 6, "pack": 52},
        ),
    ],
    ids=["many cards opposite", "many in the hand", "teams", "six seats"],
)
def test_the_ending_hides_no_seat_at_any_size(page, scored_game, position, rules):
    table = Table(page, language="ru").deal(scored_game(position, rules=rules))
    table.page.evaluate("""async () => {
        const { noteForced } = await loadModule("js/home/offer.js");
        for (let n = 0; n < 4; n++) noteForced("done");
        await (await loadModule("js/home/game.js")).giveUp();
    }""")
    expect(page.locator("#finish-bouts")).to_be_visible()
    expect(page.locator("#stage .bust")).to_have_count(2)
    found = {}
    for size in [*SIZES, (568, 320)]:
        resize(page, *size)
        if faults := page.evaluate(FAULTS):
            found[size] = faults
    assert found == {}
