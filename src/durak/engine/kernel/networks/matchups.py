"""How cards stand against another hand, whatever their own ranks are.

The last bouts turn on which card beats which, and on what each lets the other player add. A
network is slow to work that out from bare cards, so it is told. Each function gives a number below
the constant above it.
"""

from ....rules.state import MAX_ATTACKS
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import capped, count, lowest
from ..rules.cards import (
    PLAIN,
    SUIT,
    TRUMP_SUIT,
    TRUMPS,
    beatable,
    beaters,
    cheapest,
    higher_in_suit,
    highest,
    outranked,
    rank_of,
    suit_of,
    whole_ranks,
)

STANDINGS = 2 * 3**4


@inner
def standing(card: int, hand: int, other: int) -> int:
    """The other's cards above and below it in its suit, and each hand's others of its rank."""
    above, rank = higher_in_suit(card), rank_of(card)
    in_suit = 3 * capped(other & above, 2) + capped(other & suit_of(card) & ~above, 2)
    of_rank = 3 * (capped(hand & rank, 3) - 1) + capped(other & rank, 2)
    return 81 * (card & 3 == TRUMP_SUIT) + 9 * in_suit + of_rank


@inner
def add_standings(hand: int, other: int, marked: int, block: int, rows: Array, n: int) -> int:
    """Append a row for each card's standing, and for whether it is `marked`."""
    cards = hand
    while cards:
        card = lowest(cards)
        rows[n] = block + 2 * standing(card, hand, other) + (marked >> card & 1)
        n += 1
        cards &= cards - 1
    return n


SEQUELS = 2 * 4 * 3 * 4


@inline
def sequel(card: int, hand: int, other: int) -> int:
    """What the hand could add once this card is beaten, and would face once it defends with it."""
    above, held = other & higher_in_suit(card), whole_ranks(hand)
    by_suit = 2 * (above & ~held != 0) + (above & held != 0)
    trumps = other & TRUMPS & ~suit_of(card)
    by_trump = (trumps != 0) + (trumps & ~held != 0)
    invited, rest = other & rank_of(card), hand ^ 1 << card
    danger = (
        (invited != 0)
        + (invited & ~(outranked(rest) & PLAIN) != 0)
        + (invited & ~beatable(rest) != 0)
    )
    return 48 * (card & 3 == TRUMP_SUIT) + 12 * by_suit + 4 * by_trump + danger


SETS = 4 * 2 * 4 * 4


@inline
def set_standing(cards: int, other: int) -> int:
    """For a hand's cards of one rank: how many, how many need a trump, and the other's trumps."""
    size = 2 * count(cards & PLAIN) + count(cards & TRUMPS)
    return 16 * size + 4 * count(cards & PLAIN & ~outranked(other)) + capped(other & TRUMPS, 3)


BOUTS = 6 + 5 * 3


@inline
def plain_bout(lead: int, hand: int, other: int) -> int:
    """How a bout ends if these cards are led, all else is added, and the defence is cheap."""
    table, addable = 0, lead
    for _ in range(capped(other, MAX_ATTACKS)):
        if not addable:
            break
        attack = cheapest(addable)
        hand, table = hand ^ 1 << attack, table | 1 << attack
        defences, new_ranks = other & beaters(attack), whole_ranks(hand & ~whole_ranks(table))
        if not defences:
            return capped(new_ranks & SUIT, 5)
        defences = defences & PLAIN or defences
        defence = 1 << lowest(defences & ~new_ranks or defences)
        other, table = other ^ defence, table | defence
        addable = hand & whole_ranks(table)
    return 6 + 3 * capped(whole_ranks(hand) & SUIT, 4) + capped(other & TRUMPS, 2)


LEADS = 4 * 4 * 6


@inline
def leads(hand: int, other: int) -> int:
    """The hand's ranks that the other must take, must trump, and can beat in suit."""
    taken = whole_ranks(hand & ~beatable(other)) & SUIT
    trumped = whole_ranks(hand & ~outranked(other)) & SUIT & ~taken
    beaten = whole_ranks(hand) & SUIT & ~taken & ~trumped
    return 24 * capped(taken, 3) + 6 * capped(trumped, 3) + capped(beaten, 5)


SURPLUSES = 6 * 4


@inline
def surplus(hand: int, other: int) -> int:
    """The plain cards and the trumps left over once each of the other's has beaten one in suit."""
    left = 0
    while hand:
        card = highest(hand)
        above = other & higher_in_suit(card)
        hand, other = hand ^ 1 << card, other ^ above & -above
        left |= (above == 0) << card
    return 4 * capped(left & PLAIN, 5) + capped(left & TRUMPS, 3)


SUIT_PATTERNS = 64


@inner
def top_five(first: int, second: int, suit: int) -> int:
    """Who holds each of the top five cards of a suit: one bit each, after a leading 1."""
    pattern, cards = 1, (first | second) & SUIT << suit
    for _ in range(capped(cards, 5)):
        top = 1 << highest(cards)
        pattern, cards = 2 * pattern + (first & top != 0), cards ^ top
    return pattern
