"""Telling a chat's talk from a line of the situation, which must never be dropped."""

import re
from collections.abc import Collection

from ..rules import SWITCHES
from ..rules.spelling import CARDS, RANKS, plain, words

# The words that the fields' own values use.
_ENGLISH = "card cards left with known including seat seats me out none yes no"
_RUSSIAN = "карт карта карты из среди них игрок я вышел пусто да нет"
_TERMS = {plain(term) for term in [*SWITCHES, *_ENGLISH.split(), *_RUSSIAN.split()]}
_FIRST_WORD = re.compile(r"(\w*) ?(:?)(.*)")
_LIKENESS = 0.8


def is_talk(line: str, field_names: Collection[str]) -> bool:
    """A field that is misspelt, lacks its colon or has wrapped is not talk."""
    # Slow to load in a browser, where every game imports this module.
    from difflib import get_close_matches

    first, colon, rest = _FIRST_WORD.split(line, maxsplit=1)[1:4]
    if get_close_matches(first.lower(), field_names, cutoff=_LIKENESS):
        return not colon and _is_prose(rest)
    said = rest if colon and not first.isdigit() else line
    return _is_prose(said) or not any(_is_card(word) or word.isdigit() for word in words(said))


def _is_prose(text: str) -> bool:
    found = [plain(word) for word in words(text)]
    if "?" in text:
        return True
    if len(found) > 1 and all(map(_is_card, found[:2])):
        return False
    # A rank and one more letter may be a mistyped card.
    return any(
        word.strip("!").isalpha() and word not in _TERMS and word[:-1] not in RANKS
        for word in found
    )


def _is_card(word: str) -> bool:
    return re.split("[/+]", plain(word))[0] in CARDS
