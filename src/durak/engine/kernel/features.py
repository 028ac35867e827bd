"""What the networks are told about a position.

Every feature is a yes or a no, and a position is the list of the rows of weights whose answer
is yes, ended by row 0. Plain suits are put in a fixed order first, so their names do not matter.
Changing anything here makes the shipped weights meaningless.
"""

from .cards import (
    PACK_SIZE,
    PLAIN,
    RANKS,
    SUIT,
    TRUMP_SUIT,
    TRUMPS,
    higher_in_suit,
    highest,
    in_order,
    outranked,
    rank_of,
    suit_of,
    suit_order,
    whole_ranks,
)
from .compiler import inline, inner
from .intrinsics import count, lowest
from .position import (
    PASS,
    Array,
    Position,
    cards_wanted,
    hand_of,
    is_defending,
    is_open,
    mover,
    playable,
)

MAX_FEATURES = 144
MOVE_FEATURES = 8
LEAD, ADD, THROW_IN, DEFEND, TRANSFER = range(5)
PHASES = 6  # the first four above, then the two orders of a refill
MOVE_KINDS = 5


class Layout:
    """Hands out blocks of rows, after row 0."""

    def __init__(self) -> None:
        self.size = 1

    def block(self, size: int) -> int:
        self.size += size
        return self.size - size


_shared = Layout()
DECK_SIZE = _shared.block(25)
DECK_AND_WANT = _shared.block(16 * 8)
FACE_UP = _shared.block(RANKS)
PHASE_AND_ROOM = _shared.block(PHASES * 7)
PHASE_AND_TABLE = _shared.block(PHASES * 12)
SIZES = _shared.block(2 * 16)
BOTH_SIZES = _shared.block(10 * 10)
PLANES = _shared.block(8 * PACK_SIZE)

_critic = Layout()
_critic.size = _shared.size
RANK_SPLIT = _critic.block(RANKS * 15 * 2)
SUIT_SPLIT = _critic.block(4 * 64)
BOTH_TRUMPS = _critic.block(6 * 6)
RANK_COUNTS = _critic.block(2 * 10)
UNBEATABLE = _critic.block(2 * 8)
# The critic has a second set of rows for endgames, which have little in common with the rest.
ENDGAME = _critic.size
CRITIC_ROWS = 2 * _critic.size

_policy = Layout()
_policy.size = _shared.size
MY_RANKS = _policy.block(RANKS * 16)
THEIR_RANKS = _policy.block(RANKS * 30)
TRUMP_COUNTS = _policy.block(6 * 7)
OPTIONS = _policy.block(4 * 16)
POLICY_ROWS = _policy.size

_move = Layout()
PASSES = _move.block(4)
MOVE_CARD = _move.block(MOVE_KINDS * PACK_SIZE)
MOVE_KEEPS = _move.block(MOVE_KINDS * 2 * 32)
MOVE_INVITES = _move.block(MOVE_KINDS * 2 * 24)
MOVE_MEETS = _move.block(MOVE_KINDS * 2 * 24)
MOVE_SUIT = _move.block(MOVE_KINDS * 2 * 16)
MOVE_DECK = _move.block(MOVE_KINDS * 2 * 13)
MOVE_RANK = _move.block(MOVE_KINDS * 2 * RANKS * 2)
MOVE_PLACE = _move.block(MOVE_KINDS * 2 * 6 * 3)
MOVE_ROWS = _move.size


@inline
def phase(p: Position) -> int:
    if p.refill:
        return int(DEFEND + p.refill)
    if is_defending(p):
        return DEFEND
    return THROW_IN if p.taking else ADD if p.table else LEAD


@inline
def _add_counts(p: Position, first: int, second: int, rows: Array) -> int:
    """Start the list with the public counts, for two hands in the network's order."""
    deck = count(p.deck)
    rows[0] = DECK_SIZE + min(deck, 24)
    rows[1] = DECK_AND_WANT + 8 * min(deck, 15) + min(cards_wanted(p), 7)
    rows[2] = PHASE_AND_ROOM + 7 * phase(p) + (0 if p.refill else p.room)
    rows[3] = PHASE_AND_TABLE + 12 * phase(p) + min(count(p.table), 11)
    rows[4] = SIZES + min(count(first), 15)
    rows[5] = SIZES + 16 + min(count(second), 15)
    rows[6] = BOTH_SIZES + 10 * min(count(first), 9) + min(count(second), 9)
    rows[7] = FACE_UP + (p.deck_order[0] >> 2)
    return 8 if deck else 7


@inline
def _add_planes(planes: tuple[int, ...], order: tuple[int, int, int], rows: Array, n: int) -> int:
    for plane in range(len(planes)):
        cards = in_order(planes[plane], order)
        while cards:
            rows[n] = PLANES + PACK_SIZE * plane + lowest(cards)
            n += 1
            cards &= cards - 1
    return n


@inline
def _of_rank(cards: int, rank: int) -> int:
    return count(cards >> 4 * rank & 15)


@inline
def _top_five(attackers: int, defenders: int) -> int:
    """Who holds each of the top five cards of a suit: one bit each, after a leading 1."""
    pattern, cards = 1, attackers | defenders
    for _ in range(5):
        top = 1 << highest(cards | 1)
        pattern = (2 * pattern + (attackers & top != 0)) if cards else pattern
        cards &= ~top
    return pattern


@inner
def critic_features(p: Position, rows: Array) -> None:
    """Both hands and the cards in the deck, but not their order; from the attacker's side."""
    attackers, defenders = p.attackers, p.defenders
    order = suit_order(attackers, defenders)
    attack_tops, defence_tops = attackers & ~outranked(defenders), defenders & ~outranked(attackers)
    known = 0 if is_open(p) else p.known & ~p.deck
    planes = (attackers, defenders, p.deck, p.table ^ p.open, p.open, known)
    n = _add_counts(p, attackers, defenders, rows)
    n = _add_planes((*planes, attack_tops, defence_tops), order, rows, n)
    for rank in range(RANKS):
        ours, theirs = _of_rank(attackers, rank), _of_rank(defenders, rank)
        split = (ours + theirs) * (ours + theirs + 1) // 2 + ours
        rows[n] = RANK_SPLIT + 30 * rank + 2 * split + (_of_rank(p.table, rank) > 0)
        n += split > 0
    ours, theirs = in_order(attackers, order), in_order(defenders, order)
    for suit in range(4):
        rows[n] = SUIT_SPLIT + 64 * suit + _top_five(ours >> suit & SUIT, theirs >> suit & SUIT)
        n += 1
    rows[n] = BOTH_TRUMPS + 6 * min(count(ours & TRUMPS), 5) + min(count(theirs & TRUMPS), 5)
    rows[n + 1] = RANK_COUNTS + count(whole_ranks(attackers)) // 4
    rows[n + 2] = RANK_COUNTS + 10 + count(whole_ranks(defenders)) // 4
    rows[n + 3] = UNBEATABLE + min(count(attack_tops), 7)
    rows[n + 4] = UNBEATABLE + 8 + min(count(defence_tops), 7)
    rows[n + 5] = 0
    if is_open(p):
        for i in range(n + 5):
            rows[i] += ENDGAME


@inline
def _visible(p: Position) -> tuple[int, int, int]:
    """The mover's hand, the cards known to be in the other, and those that could be anywhere."""
    theirs = hand_of(p, 1 - mover(p))
    return hand_of(p, mover(p)), theirs & p.known, (theirs | p.deck) & ~p.known


@inner
def policy_features(p: Position, rows: Array) -> None:
    """Only what the mover can see."""
    mine, theirs, unseen = _visible(p)
    order = suit_order(mine, unseen)
    target = p.open & -p.open if is_defending(p) else 0
    tops = mine & ~outranked(theirs | unseen)
    planes = (mine, theirs, unseen, p.table ^ p.open, p.open ^ target, target, mine & p.known, tops)
    n = _add_counts(p, mine, hand_of(p, 1 - mover(p)), rows)
    n = _add_planes(planes, order, rows, n)
    for rank in range(RANKS):
        shown = _of_rank(p.table, rank) > 0
        held = 2 * _of_rank(mine & PLAIN, rank) + _of_rank(mine & TRUMPS, rank)
        rows[n] = MY_RANKS + 16 * rank + 2 * held + shown
        n += held > 0
        feared = 3 * _of_rank(unseen, rank) + min(_of_rank(theirs, rank), 2)
        rows[n] = THEIR_RANKS + 30 * rank + 2 * feared + shown
        n += feared > 0
    rows[n] = TRUMP_COUNTS + 7 * min(count(mine & TRUMPS), 5) + min(count(unseen & TRUMPS), 6)
    options = 4 * min(count(playable(p) & PLAIN), 3) + min(count(playable(p) & TRUMPS), 3)
    rows[n + 1] = OPTIONS + 16 * phase(p) + options
    rows[n + 2] = 0


@inline
def move_features(p: Position, move: int, rows: Array) -> None:
    """Fill MOVE_FEATURES rows: what a move spends, keeps and invites, as the mover can see it."""
    if move == PASS:
        rows[0] = PASSES + phase(p)
        for i in range(1, MOVE_FEATURES):
            rows[i] = 0
        return
    mine, theirs, unseen = _visible(p)
    laid = move & mine
    card = highest(laid)
    kind = TRANSFER if is_defending(p) and laid == move else phase(p)
    group = 2 * kind + (card & 3 == TRUMP_SUIT)
    rank, above, kept = rank_of(card), higher_in_suit(card), mine ^ laid

    keeps = 8 * (count(laid) - 1) + 2 * count(kept & rank & PLAIN) + count(kept & rank & TRUMPS)
    invites = 6 * count(unseen & rank) + 2 * min(count(theirs & rank), 2) + (p.table & rank != 0)
    meets = 4 * min(count(unseen & above), 5) + 2 * (theirs & above != 0) + (theirs & TRUMPS != 0)
    suit = 4 * min(count(kept & above), 3) + min(count(kept & suit_of(card) & ~above), 3)
    cheaper = min(count(playable(p) & ((1 << (card & ~3)) - 1) & PLAIN), 5)
    matches = min(count(kept & whole_ranks(p.table | theirs)), 2)
    rows[0] = MOVE_CARD + PACK_SIZE * kind + lowest(in_order(1 << card, suit_order(mine, unseen)))
    rows[1] = MOVE_KEEPS + 32 * group + keeps
    rows[2] = MOVE_INVITES + 24 * group + invites
    rows[3] = MOVE_MEETS + 24 * group + meets
    rows[4] = MOVE_SUIT + 16 * group + suit
    rows[5] = MOVE_DECK + 13 * group + min(count(p.deck) // 2, 12)
    rows[6] = MOVE_RANK + 2 * (RANKS * group + (card >> 2)) + (count(p.deck) <= 8)
    rows[7] = MOVE_PLACE + 18 * group + 3 * cheaper + matches
