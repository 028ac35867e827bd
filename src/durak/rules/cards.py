"""The cards, the packs, and which beats which."""

from collections.abc import Container
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Suit(StrEnum):
    """Suits sort as their letters do, which is also the order that breaks ties."""

    CLUBS = "c"
    DIAMONDS = "d"
    HEARTS = "h"
    SPADES = "s"


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return self.name[0] if self > Rank.TEN else str(self.value)


class Card(NamedTuple):
    """Cards sort by rank, then by suit."""

    rank: Rank
    suit: Suit

    def __repr__(self) -> str:
        return _NAMES[self]


Cards = tuple[Card, ...]

FULL_PACK: Cards = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
# By size: from the nines, the sevens, the sixes or the twos.
PACKS = {size: FULL_PACK[-size:] for size in (24, 32, 36, 52)}
PACK = PACKS[36]
_NAMES = {card: f"{card.rank!s}{card.suit}" for card in FULL_PACK}


def beats(defence: Card, attack: Card, trump: Suit) -> bool:
    if defence.suit is attack.suit:
        return defence.rank > attack.rank
    return defence.suit is trump


def without(cards: Cards, removed: Container[object]) -> Cards:
    return tuple([card for card in cards if card not in removed])
