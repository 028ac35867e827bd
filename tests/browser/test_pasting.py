"""Whatever is pasted opens where it belongs, whichever box it is put in."""

import pytest
from playwright.sync_api import expect

from durak import Game, Rules
from durak.situations import to_link
from tests.browser.device import open_screen, packed, press, sample_record, screen, unfold

pytestmark = pytest.mark.usefixtures("engine_ready")

BOXES = {"history": "Open a record", "analysis": "Open a text or a link"}
ENDGAME = "Hand: 6s Ac; Trump: hearts; Deck: 0; Seat 1: 1 card, with 7s"
RECORD = sample_record("position")


def paste(page, box, text):
    page.goto("healthz")
    place = open_screen(page, box)
    unfold(place, BOXES[box])
    place.locator("textarea").fill(text)
    press(place, "Open")


@pytest.mark.parametrize("box", BOXES)
def test_links_and_texts_open_their_own_screen(page, box):
    for text, name, part in [
        (f"My hand: https://example.org/#replay={packed(RECORD)}%7E1.", "replay", ".stepper"),
        (RECORD, "replay", ".stepper"),
        (f"https://example.org/#analysis={to_link(ENDGAME)}", "analysis", ".ranking"),
        (ENDGAME, "analysis", ".ranking"),
    ]:
        paste(page, box, text)
        expect(screen(page, name).locator(part)).to_be_visible()


@pytest.mark.parametrize("box", BOXES)
def test_an_invitation_leads_to_its_room_and_asks_before_another_server_s(page, server, box):
    paste(page, box, "Come! https://example.org/durak/?room=abc.")
    press(page.get_by_role("dialog", name="a table at example.org"), "Cancel")
    paste(page, box, f"Come! {server.url}?room=abc.")
    expect(page).to_have_url(f"{server.url}?room=abc")


def test_a_replay_s_link_follows_the_side_and_namesakes_are_told_apart(page):
    record = Game.new(1, Rules(seats=3)).to_record(("Anna", "Boris", "Anna"))
    replay = open_screen(page, "replay", packed(record))
    replay.get_by_label("Seen from the side of").select_option(label="Anna 2")
    unfold(replay, "Share")
    assert replay.get_by_label("Link", exact=True).input_value().endswith("~2")
    assert page.url.endswith("~2")
