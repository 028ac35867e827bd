"""An evening at a standing table: eight people, each in a browser of their own, and six seats."""

import re

from playwright.sync_api import expect

from tests.browser.device import screen
from tests.browser.friends import Friend, play
from tests.browser.table import PHONE
from tests.support.api import Api
from tests.support.rooms import Seat


def open_from_menu(friend, label):
    friend.page.locator("#menu").click()
    friend.button(label).click()


def shown_hands(friend):
    return friend.faces("#felt .zone:is(.hand, [class*=seat-]) [data-face]")


def test_an_evening(new_page, start_server):
    server = start_server()
    anna = Friend(new_page(**PHONE), server.url)
    link = anna.open_table("Anna", "6")
    guests = "Boris", "Vera", "Gleb", "Dasha", "Egor", "Zhenya"
    people = {"Anna": anna} | {name: Friend(new_page(**PHONE), link).sit(name) for name in guests}
    expect(people["Zhenya"].lobby).to_contain_text("You are waiting for a turn")

    def room():
        with Api(server.url) as api:
            return Seat(api, link.partition("=")[2]).look()

    def play_to(ply):
        play(list(people.values()), until=lambda: anna.ply >= ply)

    anna.start()
    play_to(6)

    # A latecomer watches.
    zoya = people["Зоя"] = Friend(new_page(locale="ru-RU", **PHONE), link)
    zoya.page.locator("#player-name").fill("Зоя")
    zoya.page.keyboard.press("Enter")
    expect(zoya.page.locator("#note")).to_contain_text(re.compile("очеред.*2"))
    expect(zoya.page.locator("#hand .piece").first).to_be_visible()
    assert shown_hands(anna) and not shown_hands(zoya) + shown_hands(people["Zhenya"])

    # Dasha changes her phone in the middle of the game.
    old = people["Dasha"]
    open_from_menu(old, "Change device")
    moving = old.page.locator("#seat-link").input_value()
    dasha = people["Dasha"] = Friend(new_page(**PHONE), moving)
    hand = old.hand
    dasha.button("Move my seat here").click()
    assert dasha.dealt().hand == hand
    expect(old.lobby).to_contain_text("Your seat has moved")
    old.page.close()
    play_to(anna.ply + 6)

    # The server dies, and is started again.
    server.process.kill()
    server.process.wait()
    start_server(port=server.port)
    play(list(people.values()))

    [fool] = [one["name"] for one in room()["players"] if one["fools"]] or [None]
    anna.button("Seats and rules").click()
    anna.button("Change").click()
    rules = screen(anna.page, "rules")
    rules.get_by_label(re.compile("^Transfer")).first.check()
    rules.get_by_label("60 s").check()
    anna.button("Use these rules").click()
    expect(people["Boris"].page.locator("#next-game-news")).to_contain_text(
        re.compile("Next: .*60 s.*Coming in: (Zhenya and Зоя|Зоя and Zhenya)", re.DOTALL)
    )
    anna.page.locator("dialog .close").click()
    for name in "Anna", *guests[:5]:
        people[name].page.locator("#again").click()

    assert len(zoya.dealt().hand) == 6
    second = room()
    assert (second["game"]["number"], second["rules"]["transfer"], second["clock"]) == (2, True, 60)
    resting = [one["name"] for one in second["waiting"]]
    assert len(resting) == 2 and fool in [*resting, None] and not {"Zhenya", "Зоя"} & {*resting}
    for name in resting:
        expect(people[name].page.locator("#note")).to_contain_text("You are watching")
        assert not shown_hands(people[name])
    play_to(8)

    dasha.page.locator("#score").click()
    rows = screen(dasha.page, "players").locator("tbody tr")
    expect(rows).to_have_count(6)
    if fool:
        expect(rows.last).to_contain_text(re.compile(rf"{fool}\D*1\s*1"))
