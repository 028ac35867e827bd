"""The drawings themselves, on a blank page."""

import pytest

from tests.browser.table import FULL_PACK as CARDS

LAY_OUT = """async (cards) => {
  const { cardFace } = await import("./js/art/deck.js");
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
  await new Promise((onload) => {
    document.head.append(Object.assign(sheet, { href: "css/deck.css", onload }));
  });
  document.body.replaceChildren(...cards.map((card) => {
    const face = Object.assign(cardFace(card), { id: `card-${card}` });
    face.style.width = "84px";
    return face;
  }));
}"""

# What shows of the upright index when the next card of a fan covers all but a strip.
INDICES = """() => [...document.querySelectorAll(".card-art")].map((card) => {
  const [rank] = [...card.querySelectorAll(".card-rank")].filter((r) => r.getClientRects().length);
  const sign = rank.parentNode.lastChild.firstChild;
  const right = Math.max(...[rank, sign].map((part) => part.getBoundingClientRect().right));
  return {
    drawing: rank.getAttribute("d") + sign.getAttribute("d"),
    colour: getComputedStyle(sign).fill,
    reach: right - card.getBoundingClientRect().left,
  };
})"""


@pytest.fixture
def deck(page):
    page.goto("healthz")
    page.evaluate(LAY_OUT, CARDS)
    return page


def indices(deck):
    return dict(zip(CARDS, deck.evaluate(INDICES), strict=True))


def test_every_card_is_told_from_a_24_px_strip_in_either_script(deck):
    latin = indices(deck)
    deck.evaluate("document.documentElement.lang = 'ru'")
    russian = indices(deck)
    for script in latin, russian:
        assert len({index["drawing"] for index in script.values()}) == 52
        assert max(index["reach"] for index in script.values()) <= 24
    assert {card[0] for card in CARDS if latin[card] != russian[card]} == {"J", "Q", "A"}


def test_one_attribute_turns_two_colours_into_four(deck):
    assert len({index["colour"] for index in indices(deck).values()}) == 2
    deck.evaluate("document.documentElement.dataset.deck = 'four'")
    assert len({index["colour"] for index in indices(deck).values()}) == 4


def test_a_number_card_has_as_many_pips_as_it_says_and_no_card_needs_a_font(deck):
    for card in (card for card in CARDS if card[0].isdigit()):
        assert deck.locator(f"#card-{card} > g > path").count() == int(card[:-1])
    assert deck.locator("text").count() == 0
