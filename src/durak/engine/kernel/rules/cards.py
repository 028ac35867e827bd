"""Cards as bits.

A card is the number 4 * rank + suit, and suit 3 is always trumps. A set of cards is a word with
those bits set, so each rank is one hexadecimal digit. The rules have room for thirteen ranks, and
do not mind which is 0: the six for the head-to-head networks, which know the nine ranks of `PACK`,
and the two for the general search.
"""

from ..compile.decorators import inline
from ..compile.primitives import bit_length, count, greater, lesser, lowest

PACK_SIZE = 36
RANKS, MAX_RANKS, SUITS = 9, 13, 4
PACK = (1 << PACK_SIZE) - 1
SUIT = 0x1111111111111
TRUMP_SUIT = 3
TRUMPS = SUIT << TRUMP_SUIT
PLAIN = 7 * SUIT


@inline
def suit_of(card: int) -> int:
    return SUIT << (card & 3)


@inline
def rank_of(card: int) -> int:
    return 15 << (card & ~3)


@inline
def higher_in_suit(card: int) -> int:
    return suit_of(card) & (-2 << card)


@inline
def beaters(card: int) -> int:
    return higher_in_suit(card) | (TRUMPS if card & 3 != TRUMP_SUIT else 0)


@inline
def whole_ranks(cards: int) -> int:
    """All four cards of each rank in the set."""
    cards |= cards >> 2
    return ((cards | cards >> 1) & SUIT) * 15


@inline
def outranked(cards: int) -> int:
    """Every card with a higher one of its own suit in the set."""
    below = cards >> 4
    below |= below >> 4
    below |= below >> 8
    below |= below >> 16
    return below | below >> 32


@inline
def beatable(hand: int) -> int:
    """Every card that one in the hand can beat."""
    return outranked(hand) | (PLAIN if hand & TRUMPS else 0)


@inline
def cheapest(cards: int) -> int:
    """The lowest plain card, or else the lowest trump."""
    return lowest(cards & PLAIN if cards & PLAIN else cards)


@inline
def highest(cards: int) -> int:
    return bit_length(cards) - 1


@inline
def suit_order(first: int, second: int) -> tuple[int, int, int]:
    """The plain suits, sorted by what two sets hold in them, so that their names do not matter."""
    a = _suit_key(first, second)
    b, c = _suit_key(first >> 1, second >> 1) + 1, _suit_key(first >> 2, second >> 2) + 2
    top, bottom = greater(a, greater(b, c)), lesser(a, lesser(b, c))
    return top & 3, 3 - (top & 3) - (bottom & 3), bottom & 3


@inline
def _suit_key(first: int, second: int) -> int:
    """For suit 0, with room below for a suit's number."""
    first, second = first & SUIT, second & SUIT
    return (count(first) << 54 | first << 1 | second) << 2


@inline
def in_order(cards: int, order: tuple[int, int, int]) -> int:
    """The set with its plain suits renamed as `suit_order` sorted them."""
    a, b, c = order
    return cards >> a & SUIT | (cards >> b & SUIT) << 1 | (cards >> c & SUIT) << 2 | cards & TRUMPS
