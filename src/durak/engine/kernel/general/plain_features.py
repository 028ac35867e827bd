"""The plain facts that the general policy is told, of a position and of a move.

Each picks one row from a block. The first version of the weights knew only these, and had the
position's blocks and then the move's in one table.
"""

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..compile.primitives import bit_length, capped, count, greater, lesser, lowest, word
from ..networks.plain_features import Layout, as_learned
from ..rules.cards import (
    MAX_RANKS,
    PLAIN,
    TRUMP_SUIT,
    TRUMPS,
    higher_in_suit,
    highest,
    rank_of,
    suit_of,
    whole_ranks,
)
from ..rules.moves import laid_by, phase_of
from ..rules.position import (
    DEFENDING,
    TRANSFERRING,
    Position,
    in_play,
    is_defending,
    mover,
    phase,
    side_of,
)
from ..rules.seats import next_defender, next_of

PLAIN_FEATURES, PLAIN_MOVE_FEATURES = 14, 7
PHASES = DEFENDING + 1
KINDS = 11  # of move: each of the five with a plain card or a trump, and then Take or Done
STAGES = 10  # of the deck
_UP_TO_NINE, _FROM_QUEEN = (1 << 4 * 8) - 1, -1 << 4 * 10

_context = Layout()
STAGE = _context.block(PHASES, STAGES)
TABLE_KIND = _context.block(5, 3, 2, PHASES)
MY_SIZE = _context.block(2, 2, 12)
RIVAL_SIZE = _context.block(2, 2, 10)
NEXT_SIZE = _context.block(2, 9, 4)
OTHER_SIZES = _context.block(2, 8, 7)
TRUMP_COUNTS = _context.block(2, 5, 6)
BEST_TRUMP = _context.block(2, 5, 3)
PLAIN_COUNTS = _context.block(2, 5, 4)
RANK_COUNTS = _context.block(2, 7, 3)
BOUT = _context.block(PHASES, 6, 3)
AT_STAKE = _context.block(2, 3, 4, 3)
OPEN_ATTACK = _context.block(2, MAX_RANKS + 1)
FACE_UP = _context.block(4, 7, 4)
PLAIN_POLICY_ROWS = _context.size

_move = Layout()
CARD = _move.block(KINDS, MAX_RANKS)
CARD_AND_STAGE = _move.block(KINDS, STAGES)
KEEPS = _move.block(KINDS, 2, 3, 2, 2)
INVITES = _move.block(KINDS, 4, 2, 3)
MEETS = _move.block(KINDS, 6, 3, 2)
PLACE = _move.block(KINDS, 2, 4, 3)
CARD_AND_SIZES = _move.block(KINDS, 2, 4, 4)
PLAIN_MOVE_ROWS = _move.size


@inline
def plain_policy_features(p: Position, rows: Array) -> None:
    hand, doing, empty = p.hands[p.mover], phase(p), p.deck == 0
    rival, after, defends = rival_of(p), next_defender(p), doing == DEFENDING
    trumps, outside = hand & TRUMPS, in_play(p) & ~(hand | p.table)
    mode = 2 * empty + defends
    rows[0] = STAGE + doing * STAGES + _stage(p)
    company = 2 if p.teams else p.neighbours_only
    players = capped(word(p.playing), 4 if p.teams else 6)
    rows[1] = TABLE_KIND + (((players - 2) * 3 + company) * 2 + p.transfer) * 4 + doing
    rows[2] = MY_SIZE + mode * 12 + lesser(count(hand), 11)
    rows[3] = RIVAL_SIZE + mode * 10 + lesser(count(p.hands[rival]), 9)
    role = 2 * (p.mover == after) + (p.mover == p.attacker)
    rows[4] = NEXT_SIZE + (empty * 9 + lesser(count(p.hands[after]), 8)) * 4 + role
    rows[5] = OTHER_SIZES + empty * 56 + _other_sizes(p)
    rows[6] = (
        TRUMP_COUNTS + (empty * 5 + lesser(count(trumps), 4)) * 6 + capped(outside & TRUMPS, 5)
    )
    above = capped((outside & TRUMPS) >> bit_length(trumps), 3) if trumps else 4
    rows[7] = BEST_TRUMP + (empty * 5 + above) * 3 + capped(p.hands[rival] & p.known & TRUMPS, 2)
    low, high = capped(hand & PLAIN & _UP_TO_NINE, 4), capped(hand & PLAIN & _FROM_QUEEN, 3)
    rows[8] = PLAIN_COUNTS + (empty * 5 + low) * 4 + high
    ranks = lesser(count(whole_ranks(hand)) >> 2, 6)
    rows[9] = RANK_COUNTS + (empty * 7 + ranks) * 3 + capped(hand & whole_ranks(p.table), 2)
    rows[10] = BOUT + (doing * 6 + lesser(count(p.table) + 1 >> 1, 5)) * 3 + lesser(p.room, 2)
    low, high = capped(p.table & PLAIN & _UP_TO_NINE, 3), capped(p.table & _FROM_QUEEN, 2)
    rows[11] = AT_STAKE + ((defends * 3 + capped(p.table & TRUMPS, 2)) * 4 + low) * 3 + high
    attack = (lowest(p.open) >> 2) + 1 if p.open else 0
    rows[12] = OPEN_ATTACK + (p.open & TRUMPS != 0) * (MAX_RANKS + 1) + attack
    rows[13] = FACE_UP + _last_draws(p)


@inline
def plain_move_features(p: Position, move: int, rows: Array) -> None:
    """A set is described by its dearest card."""
    hand, doing, empty = p.hands[p.mover], phase_of(p, move), p.deck == 0
    rival = p.hands[rival_of(p)]
    sizes = (empty * 4 + _size_class(hand)) * 4 + _size_class(rival)
    if not laid_by(p, move):
        kind = KINDS - 1
        rows[0] = CARD + kind * MAX_RANKS + doing
        rows[1] = CARD_AND_STAGE + kind * STAGES + _stage(p)
        rows[2] = KEEPS + kind * 24 + doing * 6 + capped(p.table, 5)
        rows[3] = INVITES + kind * 24 + doing * 6 + count(p.playing) - 1
        rows[4] = MEETS + kind * 36 + doing * 9 + capped(hand, 8)
        rows[5] = PLACE + kind * 24 + (doing * 2 + empty) * 3 + capped(p.table & TRUMPS, 2)
        rows[6] = CARD_AND_SIZES + kind * 32 + sizes
        return
    if doing == TRANSFERRING:
        rival = p.hands[next_defender(p)]
    laid, kept = as_learned(p, move)
    card = highest(laid)
    is_trump, rank = card & 3 == TRUMP_SUIT, rank_of(card)
    kind, rest, outside = (
        2 * doing + is_trump,
        kept | laid ^ 1 << card,
        in_play(p) & ~(hand | p.table),
    )
    known = rival & p.known
    rows[0] = CARD + kind * MAX_RANKS + (card >> 2)
    rows[1] = CARD_AND_STAGE + kind * STAGES + _stage(p)
    mates = (empty * 3 + capped(rest & rank & PLAIN, 2)) * 2 + (rest & rank & TRUMPS != 0)
    rows[2] = KEEPS + kind * 24 + mates * 2 + (rest & whole_ranks(p.table) != 0)
    seen = 2 if known & rank else outside & p.known & rank != 0
    rows[3] = INVITES + kind * 24 + (count(outside & rank) * 2 + (p.table & rank != 0)) * 3 + seen
    higher = higher_in_suit(card)
    answer = 2 if known & higher else known & TRUMPS != 0 and not is_trump
    mostly_known = count(rival & ~known) < 2
    rows[4] = MEETS + kind * 36 + (capped(outside & higher, 5) * 3 + answer) * 2 + mostly_known
    cheaper = capped(rest & (TRUMPS if is_trump else PLAIN) & (rank & -rank) - 1, 3)
    rows[5] = PLACE + kind * 24 + (empty * 4 + cheaper) * 3 + capped(rest & suit_of(card), 2)
    rows[6] = CARD_AND_SIZES + kind * 32 + sizes


@inline
def rival_of(p: Position) -> int:
    return int(p.attacker if is_defending(p) else p.defender)


@inline
def _stage(p: Position) -> int:
    """The deck's size, ever more roughly: 0, 1, 2, 3, 4, 6, 8, 12, 16, and 24 or more."""
    size = lesser(count(p.deck), 24)
    return int(size if size < 4 else 2 * bit_length(size) - 4 + (size >> bit_length(size) - 2))


@inline
def _size_class(hand: int) -> int:
    """Up to 1 card, up to 3, up to 6, or more."""
    size = count(hand)
    return (size > 1) + (size > 3) + (size > 6)


@inline
def _other_sizes(p: Position) -> int:
    """The largest of the opponents' hands, then the smallest, or with teams the next partner's."""
    most, least, others = 0, 6, p.playing & ~(1 << p.mover)
    partners = others & side_of(p, mover(p))
    while others:
        size = count(p.hands[lowest(others)])
        if not partners & others & -others:
            most = greater(most, size)
        least = lesser(least, size)
        others &= others - 1
    if p.teams:
        least = capped(p.hands[next_of(partners, mover(p))], 6) if partners else 0
    return lesser(greater(most - 2, 0), 7) * 7 + least


@inline
def _last_draws(p: Position) -> int:
    """The face-up card's worth, the cards that will be left above it, and who draws first."""
    if not 0 < count(p.deck) <= 12:
        return 0
    wanted, seats = 0, p.playing
    while seats:
        wanted += greater(6 - count(p.hands[lowest(seats)]), 0)
        seats &= seats - 1
    worth = 1 + (p.deck_order[0] >= 4 * 7) + (p.deck_order[0] >= 4 * 10)
    spare = lesser(greater(count(p.deck) - wanted + 1, 0), 6)
    turn = 3 if is_defending(p) else 0 if p.mover == p.leader else 1 + (p.mover != p.attacker)
    return int((worth * 7 + spare) * 4 + turn)
