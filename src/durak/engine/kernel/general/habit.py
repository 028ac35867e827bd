"""Play by habit, as most people do, from only what the mover can see.

Each habit is a cost in ranks, and the cheapest card is played. The numbers are rounded from a fit
by the cross-entropy method, to be the fool least often among Clubs and among copies of itself.
"""

from ..cards import PLAIN, TRUMP_SUIT, cheapest, higher_in_suit, rank_of, whole_ranks
from ..choices import can_cover
from ..compiler import inline
from ..intrinsics import count, lowest
from ..position import PASS
from .position import Position, allowed_cards, is_defending, single, transfer_room

TRUMP_COST = 15
# A lead is cheaper, while the deck lasts, for each plain card of its rank that can follow it.
FOLLOWER_GAIN = 3
# It is dearer if the defender is known to hold a higher card of its suit, or one of its rank.
KNOWN_DEFENCE_COST, KNOWN_RANK_COST = 3, 2
# A defence is cheaper if its rank is on the table already, so that it lets no new cards in.
SHOWN_RANK_GAIN = 4
_DEARER_THAN_ANY = 100


@inline
def habit_move(p: Position) -> int:
    hand = p.hands[p.mover]
    cards = hand & allowed_cards(p)
    if is_defending(p):
        return _answer(p, hand, cards)
    if not p.table:
        return _lead(p, hand)
    cards &= _spare_cards(p)
    return 1 << cheapest(cards) if cards else PASS


@inline
def _spare_cards(p: Position) -> int:
    """Trumps are added or transferred only once the deck is gone, and never given to a taker."""
    return PLAIN if p.deck_size or p.taking else -1


@inline
def _cost(card: int) -> int:
    return (card >> 2) + TRUMP_COST * (card & 3 == TRUMP_SUIT)


@inline
def _lead(p: Position, hand: int) -> int:
    known = p.hands[p.defender] & p.known
    best, least, cards = 0, _DEARER_THAN_ANY, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        followers = count(hand & rank_of(card) & PLAIN & ~(1 << card)) if p.deck_size else 0
        cost = _cost(card) - FOLLOWER_GAIN * followers
        cost += KNOWN_DEFENCE_COST * (known & higher_in_suit(card) != 0)
        cost += KNOWN_RANK_COST * (known & rank_of(card) != 0)
        if cost < least:
            best, least = card, cost
    return 1 << best


@inline
def _answer(p: Position, hand: int, defences: int) -> int:
    transfers = hand & whole_ranks(p.open) & _spare_cards(p)
    if transfers and transfer_room(p) > 0:
        return 1 << cheapest(transfers)
    if not defences or (p.open & p.open - 1 and not can_cover(hand, p.open)):
        return PASS
    best, shown = cheapest(defences), defences & whole_ranks(p.table)
    if shown and _cost(cheapest(shown)) - SHOWN_RANK_GAIN < _cost(best):
        best = cheapest(shown)
    return single(p, 1 << best)
