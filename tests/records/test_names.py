"""A name keeps whatever spells it, and has something in it to see."""

import pytest

from durak import Game
from durak.records import clean_name

SPELLED = {
    "Persian": "علی\u200cرضا",
    "Marathi": "दर्\u200dया",
    "Malayalam, ending in a joiner": "മോഹന്\u200d",
    "a family": "👨\u200d👩\u200d👧",
    "a skin tone": "👩🏽\u200d💻",
    "a heart on fire": "❤\ufe0f\u200d🔥",
    "a polar bear": "🐻\u200d❄\ufe0f",
    "a keycap": "7\ufe0f\u20e3",
    "Scotland": "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "an emoji newer than Python 3.11": "\U0001fa77",
    "an accent of its own": "Le\u0301a",
}
INVISIBLE = (
    " \u00ad\u034f\u115f\u1160\u17b4\u180b\u180e\u200b\u200c\u200d\u200e\u2060\u2800\u3164"
    "\ufe0f\ufeff\uffa0\ufffc\U0001d159\U000e0041\U000e0100"
)


@pytest.mark.parametrize("name", SPELLED.values(), ids=SPELLED)
def test_a_name_keeps_its_spelling_in_a_record(name):
    assert clean_name(name) == name
    assert Game.from_record(Game.new(1).to_record((name, "Tom"))).players == (name, "Tom")


@pytest.mark.parametrize("name", [*(char * 3 for char in INVISIBLE), INVISIBLE], ids=ascii)
def test_a_name_with_nothing_to_see_is_empty(name):
    assert clean_name(name) == ""


@pytest.mark.parametrize("name", ["\u200cAn\u200dna\u200c", "\u3164Anna\u2800", "An\U000e0041na"])
def test_what_spells_nothing_is_dropped(name):
    assert clean_name(name) == "Anna"
