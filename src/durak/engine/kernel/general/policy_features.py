"""What the general policy is told besides the plain facts. It is only what the mover can see."""

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import capped, count, lesser, lowest, word
from ..networks.consequences import CONSEQUENCES, KINDS, add_consequences, move_kind
from ..networks.matchups import STANDINGS, SUIT_PATTERNS, add_standings, top_five
from ..networks.plain_features import Layout
from ..rules.cards import (
    MAX_RANKS,
    PLAIN,
    SUITS,
    TRUMP_SUIT,
    TRUMPS,
    higher_in_suit,
    highest,
    outranked,
    rank_of,
)
from ..rules.moves import SHOW, TRANSFER, laid_by, playable
from ..rules.position import Position, hand_of, in_play, is_defending, mover, phase
from ..rules.seats import next_defender
from .plain_features import (
    PHASES,
    PLAIN_FEATURES,
    PLAIN_MOVE_FEATURES,
    PLAIN_MOVE_ROWS,
    PLAIN_POLICY_ROWS,
    plain_move_features,
    plain_policy_features,
    rival_of,
)
from .roles import (
    ROLES,
    SEATINGS,
    TABLE_KINDS,
    place_of,
    ranks_of,
    role_of,
    seating,
    steps_to,
    table_kind,
)

_policy = Layout(PLAIN_POLICY_ROWS)
TABLE_KIND = _policy.block(TABLE_KINDS)
SEATING = _policy.block(SEATINGS)
MY_TURN = _policy.block(5, 6, PHASES)
OPTIONS = _policy.block(PHASES, 4, 4)
DECK_AND_ROOM = _policy.block(16, 7)
SUIT_TOPS = _policy.block(SUIT_PATTERNS, 2)
MY_CARDS = _policy.block(2, MAX_RANKS, 4, 2, 2)
MY_STANDINGS = _policy.block(STANDINGS, 2)
MY_RANKS = _policy.block(8, 4, 3, 2)
UNSEEN_RANKS = _policy.block(MAX_RANKS, 8, 2)
TABLE_CARDS = _policy.block(2, MAX_RANKS, 3)
SIZE_AND_PART = _policy.block(ROLES, 5, 10)
SIZE_AND_TURN = _policy.block(5, 6, 7)
HIDDEN = _policy.block(ROLES, 7, 3, 2)
KNOWN_CARDS = _policy.block(ROLES, 2, 8, 3)
RIVAL_STANDINGS = _policy.block(STANDINGS, 2)
POLICY_ROWS = _policy.size

# Each of the `KINDS` with a plain card or a trump, and then showing a trump.
GROUPS = 2 * KINDS + 1
_move = Layout(PLAIN_MOVE_ROWS)
MOVE_CARD = _move.block(GROUPS, MAX_RANKS, 4)
MOVE_SIZES = _move.block(GROUPS, 2, 2, 5, 4)
MOVE_CONSEQUENCES = _move.block(CONSEQUENCES)
MOVE_ROWS = _move.size


@inner
def policy_features(p: Position, rows: Array) -> None:
    plain_policy_features(p, rows)
    me, n = mover(p), word(PLAIN_FEATURES)
    mine, outside = hand_of(p, me), in_play(p) & ~(hand_of(p, me) | p.table)
    turn = (count(word(p.playing)) - 2) * 6 + steps_to(p, me, word(p.defender))
    options = 4 * capped(playable(p) & PLAIN, 3) + capped(playable(p) & TRUMPS, 3)
    rows[n] = TABLE_KIND + table_kind(p)
    rows[n + 1] = SEATING + seating(p)
    rows[n + 2] = MY_TURN + PHASES * turn + phase(p)
    rows[n + 3] = OPTIONS + 16 * phase(p) + options
    rows[n + 4] = DECK_AND_ROOM + 7 * capped(p.deck, 15) + p.room
    for suit in range(SUITS):
        rows[n + 5 + suit] = SUIT_TOPS + 2 * top_five(mine, outside, suit) + (suit == TRUMP_SUIT)
    n = _add_cards(p, mine, outside, rows, n + 5 + SUITS)
    known, feared = hand_of(p, rival_of(p)) & p.known, _could_hold(p, 1 << rival_of(p))
    n = add_standings(mine, feared, outranked(known), word(MY_STANDINGS), rows, n)
    n = add_standings(known, mine, outranked(mine), word(RIVAL_STANDINGS), rows, n)
    seats = p.playing & ~(1 << me)
    while seats:
        n = _add_seat(p, lowest(seats), rows, n)
        seats &= seats - 1
    rows[n] = 0


@inline
def _add_cards(p: Position, mine: int, outside: int, rows: Array, n: int) -> int:
    """The mover's, those on the table, and those unseen."""
    ranks, cards, allowed = ranks_of(in_play(p)), mine, playable(p) if p.table else 0
    while cards:
        card = lowest(cards)
        kind = MAX_RANKS * (card & 3 == TRUMP_SUIT) + place_of(card, ranks)
        kind = 4 * kind + capped(outside & higher_in_suit(card), 3)
        rows[n] = MY_CARDS + 4 * kind + 2 * (allowed >> card & 1) + (p.known >> card & 1)
        n, cards = n + 1, cards & cards - 1
    cards = p.table
    while cards:
        card = lowest(cards)
        kind = MAX_RANKS * (card & 3 == TRUMP_SUIT) + place_of(card, ranks)
        rows[n] = TABLE_CARDS + 3 * kind + (p.open >> card & 1) + (card == lowest(p.open | 1 << 60))
        n, cards = n + 1, cards & cards - 1
    cards, unseen = ranks, outside & ~p.known
    while cards:
        rank, place = rank_of(lowest(cards)), count(cards) - 1
        held = 2 * count(mine & rank & PLAIN) + count(mine & rank & TRUMPS)
        kind = 3 * (4 * held + lesser(place >> 1, 3)) + capped(outside & rank, 2)
        rows[n] = MY_RANKS + 2 * kind + (p.table & rank != 0)
        n += held > 0
        held = 2 * count(unseen & rank & PLAIN) + count(unseen & rank & TRUMPS)
        rows[n] = UNSEEN_RANKS + 2 * (8 * place + held) + (p.table & rank != 0)
        n, cards = n + (held > 0), cards & cards - 1
    return n


@inline
def _add_seat(p: Position, seat: int, rows: Array, n: int) -> int:
    hand, me = hand_of(p, seat), mover(p)
    role, cards, ranks = role_of(p, seat, me), hand & p.known, ranks_of(in_play(p))
    adds = (p.adders >> seat & 1) + (p.table != 0 and p.unasked >> seat & 1 != 0)
    part = 4 if seat == p.defender else 3 if seat == p.attacker else adds
    turn = 6 * (count(word(p.playing)) - 2) + steps_to(p, seat, me)
    hidden = 3 * (7 * role + capped(hand & ~p.known, 6)) + capped(cards & TRUMPS, 2)
    rows[n] = SIZE_AND_PART + 10 * (5 * role + part) + capped(hand, 9)
    rows[n + 1] = SIZE_AND_TURN + 7 * turn + capped(hand, 6)
    rows[n + 2] = HIDDEN + 2 * hidden + (seat == rival_of(p))
    n += 3
    while cards:
        card = lowest(cards)
        kind = 8 * (2 * role + (card & 3 == TRUMP_SUIT)) + lesser(place_of(card, ranks), 7)
        mates = 2 if p.table & rank_of(card) else hand_of(p, me) & rank_of(card) != 0
        rows[n] = KNOWN_CARDS + 3 * kind + mates
        n, cards = n + 1, cards & cards - 1
    return n


@inline
def _could_hold(p: Position, seats: int) -> int:
    """The cards that these seats are known to hold, and the unseen ones if they hold any."""
    cards = 0
    while seats:
        cards |= hand_of(p, lowest(seats))
        seats &= seats - 1
    unseen = in_play(p) & ~(hand_of(p, mover(p)) | p.table | p.known)
    return int(cards & p.known | (unseen if cards & ~p.known else 0))


@inline
def feared_cards(p: Position) -> int:
    """Those that could be added against the mover, or else that the defender could hold."""
    return _could_hold(p, p.adders | 1 << p.attacker if is_defending(p) else 1 << p.defender)


@inline
def move_features(p: Position, move: int, feared: int, rows: Array) -> int:
    """Returns how many rows it filled."""
    plain_move_features(p, move, rows)
    hand, laid, n = hand_of(p, mover(p)), laid_by(p, move), word(PLAIN_MOVE_FEATURES)
    group = GROUPS - 1 if move >= SHOW else 2 * move_kind(p, move) + (laid & TRUMPS != 0)
    card, every = highest(laid) if laid else highest(p.table), in_play(p)
    higher = capped(every & ~(hand | p.table) & higher_in_suit(card), 3)
    target = hand_of(p, next_defender(p) if move >= TRANSFER else rival_of(p))
    kind = 4 * group + 2 * (count(laid) > 1) + (mover(p) == next_defender(p))
    rows[n] = MOVE_CARD + 4 * (MAX_RANKS * group + place_of(card, ranks_of(every))) + higher
    rows[n + 1] = MOVE_SIZES + 4 * (5 * kind + capped(hand ^ laid, 4)) + capped(target, 3)
    return add_consequences(p, move, feared, word(MOVE_CONSEQUENCES), rows, n + 2)
