"""Cards as a learner sees them: trumps are always the last suit, so a lesson holds in any deal."""

from functools import cache

from ..rules import FULL_PACK, Card, Rank, Suit

RANKS, SUITS = len(Rank), len(Suit)
TRUMPS = SUITS - 1


@cache
def card_numbers(trump: Suit) -> dict[Card, int]:
    """4 * rank + suit. Ranks count from 0 for the two, and the plain suits keep their order."""
    in_order = sorted(FULL_PACK, key=lambda card: (card.rank, card.suit is trump, card.suit))
    return {card: number for number, card in enumerate(in_order)}
