"""Play by habit, as most people do, from only what the mover can see.

Each card has a cost in ranks, and the cheapest is played. The numbers are rounded from a fit by the
cross-entropy method, to be the fool least often among Clubs and among copies of itself.
"""

from ..compile.decorators import inline, inner
from ..compile.primitives import count, lowest, word
from ..rules.cards import PLAIN, TRUMP_SUIT, TRUMPS, cheapest, higher_in_suit, rank_of, whole_ranks
from ..rules.choices import useful_cards
from ..rules.moves import ATTACK, DONE, TAKE, showable, single, transfer_cards, transfer_with
from ..rules.position import Position, defenders, is_defending

TRUMP_COST = 15
# A lead is cheaper, while the deck lasts, for each plain card of its rank that can follow it.
FOLLOWER_GAIN = 3
# It is dearer if the defender is known to hold a higher card of its suit, or one of its rank.
KNOWN_DEFENCE_COST, KNOWN_RANK_COST = 3, 2
# A defence is cheaper if its rank is on the table already, so that it lets no new cards in.
SHOWN_RANK_GAIN = 4
_DEARER_THAN_ANY = 100
# Sets of cards, numbered as the head-to-head networks know them.
UP_TO_NINES, UP_TO_QUEENS = (1 << 16) - 1, (1 << 28) - 1
TOP_TRUMPS = TRUMPS & -1 << 24
# In a playout, a seat that plays by habit still makes one move in so many as the policy would.
MOVES_TO_A_GOOD_ONE = 8


@inline
def habit_move(p: Position, spare: int, precious: int, watchful: int) -> int:
    """While the deck lasts, only `spare` cards are added, and none of the `precious` ones is
    spent on a low attack. A player who is not `watchful` goes by rank and trumps alone.
    """
    cards = useful_cards(p)
    if not p.table:
        return ATTACK | 1 << (_watchful_lead(p, cards) if watchful else cheapest(cards))
    if not is_defending(p):
        # Trumps are added only once the deck is gone, and never given to a taker.
        cards &= spare if p.deck else PLAIN if p.taking else -1
        return ATTACK | 1 << cheapest(cards) if cards else DONE
    transfers = defenders(p) & transfer_cards(p) & (PLAIN | showable(p) if p.deck else -1)
    if transfers:
        return transfer_with(p, 1 << cheapest(transfers))
    if p.deck and not p.open & ~(PLAIN & UP_TO_NINES):
        cards &= ~precious
    if not cards:
        return TAKE
    best, shown = cheapest(cards), cards & whole_ranks(p.table) if watchful else 0
    if shown and _cost(cheapest(shown)) - SHOWN_RANK_GAIN < _cost(best):
        best = cheapest(shown)
    return single(p, 1 << best)


@inner
def plain_habit_move(p: Position, spare: int, precious: int) -> int:
    """As the head-to-head search and the belief network expect a person to play."""
    return habit_move(p, spare, precious, word(False))


@inline
def _cost(card: int) -> int:
    return (card >> 2) + TRUMP_COST * (card & 3 == TRUMP_SUIT)


@inline
def _watchful_lead(p: Position, hand: int) -> int:
    known = defenders(p) & p.known
    best, least, cards = 0, _DEARER_THAN_ANY, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        followers = count(hand & rank_of(card) & PLAIN & ~(1 << card)) if p.deck else 0
        cost = _cost(card) - FOLLOWER_GAIN * followers
        cost += KNOWN_DEFENCE_COST * (known & higher_in_suit(card) != 0)
        cost += KNOWN_RANK_COST * (known & rank_of(card) != 0)
        if cost < least:
            best, least = card, cost
    return best
