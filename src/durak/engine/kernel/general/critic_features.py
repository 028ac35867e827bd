"""What the general critic is told: every hand at the start of a bout, from one seat's side.

The cards that were face down before the last refill are `hidden`. The critic knows which they are
and how many each seat drew, but not who got which, so its score is a mean over the draws.
"""

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import capped, count, lesser, lowest, word
from ..networks.matchups import (
    BOUTS,
    LEADS,
    SETS,
    STANDINGS,
    SUIT_PATTERNS,
    SURPLUSES,
    leads,
    plain_bout,
    set_standing,
    standing,
    surplus,
    top_five,
)
from ..networks.plain_features import Layout
from ..rules.cards import (
    MAX_RANKS,
    PLAIN,
    TRUMP_SUIT,
    TRUMPS,
    higher_in_suit,
    outranked,
    rank_of,
    whole_ranks,
)
from ..rules.position import Position, hand_of, in_play
from .roles import (
    FAR,
    ME,
    NEXT,
    PARTNER,
    PREVIOUS,
    ROLES,
    SEATINGS,
    TABLE_KINDS,
    next_opponent,
    place_of,
    previous_opponent,
    ranks_of,
    role_of,
    seating,
    steps_to,
    table_kind,
)

# With more hidden cards than this, only their trumps are listed.
LISTED_DECK = 12
# A hand against the one that it attacks: mine, a partner's, one that attacks me, or another.
MATCHUPS = 4

_critic = Layout()
TABLE_KIND = _critic.block(TABLE_KINDS)
SEATING = _critic.block(SEATINGS)
MY_TURN = _critic.block(5, 6, 2)
DECK_SIZE = _critic.block(41)
DECK_AND_DRAWN = _critic.block(14, 8)
FACE_UP = _critic.block(MAX_RANKS + 1)
DECK_CARDS = _critic.block(2, MAX_RANKS, 2)

SIZE_AND_DRAWN = _critic.block(ROLES, 12, 4)
SIZE_AND_TURN = _critic.block(ROLES, 6, 7)
STRENGTH = _critic.block(ROLES, 8, 4, 4)
RANK_COUNTS = _critic.block(ROLES, 7, 6)
TOP_TRUMPS = _critic.block(ROLES, SUIT_PATTERNS)
KNOWN = _critic.block(ROLES, 5)
CARDS = _critic.block(ROLES, 2, MAX_RANKS, 4)
RANKS = _critic.block(ROLES, 8, 3, 4)

ATTACKS = _critic.block(MATCHUPS, 2, STANDINGS)
ATTACKING_SETS = _critic.block(MATCHUPS, 2, SETS)
PLAIN_BOUTS = _critic.block(MATCHUPS, 2, BOUTS, 2)
ATTACKING_LEADS = _critic.block(MATCHUPS, LEADS)
ATTACKING_SURPLUS = _critic.block(MATCHUPS, SURPLUSES, 4)
DEFENCES = _critic.block(2, STANDINGS)
CRITIC_ROWS = _critic.size


@inner
def critic_features(p: Position, me: int, hidden: int, rows: Array) -> None:
    deck, ranks = count(p.deck), ranks_of(in_play(p))
    turn = (count(word(p.playing)) - 2) * 6 + steps_to(p, me, word(p.attacker))
    rows[0] = TABLE_KIND + table_kind(p)
    rows[1] = SEATING + seating(p)
    rows[2] = MY_TURN + 2 * turn + (p.first_bout_five and not p.discarded)
    rows[3] = DECK_SIZE + deck
    rows[4] = DECK_AND_DRAWN + 8 * lesser(deck, 13) + capped(hidden & ~p.deck, 7)
    rows[5] = FACE_UP + (1 + place_of(word(p.deck_order[0]), ranks) if deck else 0)
    n, mine = word(6), hand_of(p, me) & ~hidden
    cards = hidden if count(hidden) <= LISTED_DECK else hidden & TRUMPS
    while cards:
        card = lowest(cards)
        kind = MAX_RANKS * (card & 3 == TRUMP_SUIT) + place_of(card, ranks)
        rows[n] = DECK_CARDS + 2 * kind + (mine & rank_of(card) != 0)
        n, cards = n + 1, cards & cards - 1
    seats = word(p.playing)
    while seats:
        seat, seats = lowest(seats), seats & seats - 1
        role = role_of(p, seat, me)
        n = _add_hand(p, seat, role, hidden, rows, n)
        n = _add_attacks(p, seat, role, hidden, rows, n)
        if seat in (me, word(p.defender)):
            attacks = hand_of(p, previous_opponent(p, seat)) & ~hidden
            block = DEFENCES + STANDINGS * (seat == me)
            n = _add_cards(hand_of(p, seat) & ~hidden, attacks, block, rows, n)
    rows[n] = 0


@inline
def _add_hand(p: Position, seat: int, role: int, hidden: int, rows: Array, n: int) -> int:
    whole, every = hand_of(p, seat), in_play(p)
    hand, ranks, places = whole & ~hidden, ranks_of(every), 0
    others, cards = every & ~hand, hand
    while cards:
        card = lowest(cards)
        place = place_of(card, ranks)
        kind = (2 * role + (card & 3 == TRUMP_SUIT)) * MAX_RANKS + place
        rows[n] = CARDS + 4 * kind + capped(others & higher_in_suit(card), 3)
        n, cards, places = n + 1, cards & cards - 1, places + place * (card & 3 != TRUMP_SUIT)
    helpers, cards = others & ~(hand_of(p, next_opponent(p, seat)) | p.deck | hidden), hand
    while cards:
        rank = rank_of(lowest(cards))
        size = 8 * role + 2 * count(hand & rank & PLAIN) + count(hand & rank & TRUMPS)
        place = lesser(place_of(lowest(cards), ranks) >> 1, 3)
        rows[n] = RANKS + 4 * (3 * size + capped(helpers & rank, 2)) + place
        n, cards = n + 1, cards & ~rank
    lowness = 4 * places // (count(hand & PLAIN) * count(ranks) + 1)
    weak, turn = ranks_of(hand & PLAIN & outranked(others)), steps_to(p, seat, word(p.attacker))
    rows[n] = SIZE_AND_DRAWN + 4 * (12 * role + capped(whole, 11)) + capped(whole & hidden, 3)
    rows[n + 1] = SIZE_AND_TURN + 7 * (6 * role + turn) + capped(whole, 7) - 1
    strength = 4 * (8 * role + capped(hand, 7)) + capped(hand & TRUMPS, 3)
    rows[n + 2] = STRENGTH + 4 * strength + lowness
    rows[n + 3] = RANK_COUNTS + 6 * (7 * role + capped(ranks_of(hand), 6)) + capped(weak, 5)
    rows[n + 4] = TOP_TRUMPS + SUIT_PATTERNS * role + top_five(hand, others, word(TRUMP_SUIT))
    rows[n + 5] = KNOWN + 5 * role + capped(whole & ~p.known, 4)
    return n + 6


@inline
def _add_attacks(p: Position, seat: int, role: int, hidden: int, rows: Array, n: int) -> int:
    """A hand against the next. What hangs on every card is left until no more are drawn."""
    attacks = seat == p.attacker
    hand = hand_of(p, seat) & ~hidden
    other = hand_of(p, word(p.defender) if attacks else next_opponent(p, seat)) & ~hidden
    matchup = role if role in (ME, PARTNER) else 2 + (role >= PREVIOUS)
    rows[n] = ATTACKING_LEADS + LEADS * matchup + leads(hand, other)
    spare = SURPLUSES * matchup + surplus(hand, other)
    rows[n + 1] = ATTACKING_SURPLUS + 4 * spare + capped(other & TRUMPS, 3)
    if not attacks and (role == FAR or (role == NEXT and count(word(p.playing)) > 3)):
        return n + 2
    group, cards = 2 * matchup + attacks, hand
    n = _add_cards(hand, other, ATTACKS + STANDINGS * group, rows, n + 2)
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        rows[n] = ATTACKING_SETS + SETS * group + set_standing(rank, other)
        n += 1
        if not hidden:
            ending = BOUTS * group + plain_bout(rank, hand, other)
            rows[n] = PLAIN_BOUTS + 2 * ending + (rank & TRUMPS != 0)
            n += 1
    return n


@inner
def _add_cards(hand: int, other: int, block: int, rows: Array, n: int) -> int:
    cards = hand
    while cards:
        rows[n] = block + standing(lowest(cards), hand, other)
        n, cards = n + 1, cards & cards - 1
    return n
