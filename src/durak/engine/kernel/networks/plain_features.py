"""The plain facts of a position, which the networks of every stage are told.

Each function fills a list of rows and returns its length. Plain suits are put in a fixed order
first, so their names do not matter. Changing anything here makes every file of weights meaningless.
"""

from math import prod

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..compile.primitives import capped, count, lesser, lowest, word
from ..rules.cards import (
    PACK_SIZE,
    PLAIN,
    RANKS,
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
from ..rules.moves import SHOW, kind_of, laid_by, phase_of, playable
from ..rules.position import (
    AFTER_DEFENCE,
    DEFENDING,
    TRANSFERRING,
    Position,
    cards_wanted,
    hand_of,
    is_defending,
    is_open,
    mover,
    other,
    phase,
)
from .matchups import top_five

# Those in which a card is laid, less transferring, and then the two ways that a bout ends.
PHASES = 6
MOVE_KINDS = TRANSFERRING + 1


class Layout:
    """Hands out blocks of rows, after those taken."""

    def __init__(self, size: int = 1) -> None:
        self.size = size

    def block(self, *shape: int) -> int:
        self.size += prod(shape)
        return self.size - prod(shape)


_shared = Layout()
DECK_SIZE = _shared.block(25)
DECK_AND_WANT = _shared.block(16 * 8)
FACE_UP = _shared.block(RANKS)
PHASE_AND_ROOM = _shared.block(PHASES * 7)
PHASE_AND_TABLE = _shared.block(PHASES * 12)
SIZES = _shared.block(2 * 16)
BOTH_SIZES = _shared.block(10 * 10)
PLANES = _shared.block(8 * PACK_SIZE)

_critic = Layout(_shared.size)
RANK_SPLIT = _critic.block(RANKS * 15 * 2)
SUIT_SPLIT = _critic.block(4 * 64)
BOTH_TRUMPS = _critic.block(6 * 6)
RANK_COUNTS = _critic.block(2 * 10)
UNBEATABLE = _critic.block(2 * 8)
PLAIN_CRITIC_ROWS = _critic.size

_policy = Layout(_shared.size)
MY_RANKS = _policy.block(RANKS * 16)
THEIR_RANKS = _policy.block(RANKS * 30)
TRUMP_COUNTS = _policy.block(6 * 7)
OPTIONS = _policy.block(4 * 16)
PLAIN_POLICY_ROWS = _policy.size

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
PLAIN_MOVE_ROWS = _move.size


@inline
def sides(p: Position) -> tuple[int, int]:
    """The attacker and the defender or, between two bouts, those of the next."""
    first = word(p.defender if p.refill == AFTER_DEFENCE else p.attacker)
    return first, other(p, first)


@inline
def _add_counts(p: Position, first: int, second: int, rows: Array) -> int:
    """Start the list with the public counts, for two hands in the network's order."""
    deck, moment = count(p.deck), DEFENDING + p.refill if p.refill else phase(p)
    rows[0] = DECK_SIZE + lesser(deck, 24)
    rows[1] = DECK_AND_WANT + 8 * lesser(deck, 15) + lesser(cards_wanted(p), 7)
    rows[2] = PHASE_AND_ROOM + 7 * moment + (0 if p.refill else p.room)
    rows[3] = PHASE_AND_TABLE + 12 * moment + capped(p.table, 11)
    rows[4] = SIZES + capped(first, 15)
    rows[5] = SIZES + 16 + capped(second, 15)
    rows[6] = BOTH_SIZES + 10 * capped(first, 9) + capped(second, 9)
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
def plain_critic_features(p: Position, rows: Array) -> int:
    """Both hands and the cards in the deck, but not their order; from the attacker's side."""
    first, second = sides(p)
    leading, following = hand_of(p, first), hand_of(p, second)
    order = suit_order(leading, following)
    attack_tops, defence_tops = leading & ~outranked(following), following & ~outranked(leading)
    known = 0 if is_open(p) else p.known & ~p.deck
    planes = (leading, following, p.deck, p.table ^ p.open, p.open, known)
    n = _add_counts(p, leading, following, rows)
    n = _add_planes((*planes, attack_tops, defence_tops), order, rows, n)
    for rank in range(RANKS):
        ours, theirs = _of_rank(leading, rank), _of_rank(following, rank)
        split = (ours + theirs) * (ours + theirs + 1) // 2 + ours
        rows[n] = RANK_SPLIT + 30 * rank + 2 * split + (_of_rank(p.table, rank) > 0)
        n += split > 0
    ours, theirs = in_order(leading, order), in_order(following, order)
    for suit in range(4):
        rows[n] = SUIT_SPLIT + 64 * suit + top_five(ours, theirs, suit)
        n += 1
    rows[n] = BOTH_TRUMPS + 6 * capped(ours & TRUMPS, 5) + capped(theirs & TRUMPS, 5)
    rows[n + 1] = RANK_COUNTS + count(whole_ranks(leading)) // 4
    rows[n + 2] = RANK_COUNTS + 10 + count(whole_ranks(following)) // 4
    rows[n + 3] = UNBEATABLE + capped(attack_tops, 7)
    rows[n + 4] = UNBEATABLE + 8 + capped(defence_tops, 7)
    return n + 5


@inline
def visible(p: Position) -> tuple[int, int, int]:
    """The mover's hand, the cards known to be in the other, and those that could be anywhere."""
    theirs = hand_of(p, other(p, mover(p)))
    return hand_of(p, mover(p)), theirs & p.known, (theirs | p.deck) & ~p.known


@inline
def plain_policy_features(p: Position, rows: Array) -> int:
    """Only what the mover can see."""
    mine, theirs, unseen = visible(p)
    order = suit_order(mine, unseen)
    target = p.open & -p.open if is_defending(p) else 0
    tops = mine & ~outranked(theirs | unseen)
    planes = (mine, theirs, unseen, p.table ^ p.open, p.open ^ target, target, mine & p.known, tops)
    n = _add_counts(p, mine, hand_of(p, other(p, mover(p))), rows)
    n = _add_planes(planes, order, rows, n)
    for rank in range(RANKS):
        shown = _of_rank(p.table, rank) > 0
        held = 2 * _of_rank(mine & PLAIN, rank) + _of_rank(mine & TRUMPS, rank)
        rows[n] = MY_RANKS + 16 * rank + 2 * held + shown
        n += held > 0
        feared = 3 * _of_rank(unseen, rank) + lesser(_of_rank(theirs, rank), 2)
        rows[n] = THEIR_RANKS + 30 * rank + 2 * feared + shown
        n += feared > 0
    rows[n] = TRUMP_COUNTS + 7 * capped(mine & TRUMPS, 5) + capped(unseen & TRUMPS, 6)
    options = 4 * capped(playable(p) & PLAIN, 3) + capped(playable(p) & TRUMPS, 3)
    rows[n + 1] = OPTIONS + 16 * phase(p) + options
    return n + 2


@inline
def as_learned(p: Position, move: int) -> tuple[int, int]:
    """The cards that a move is said to lay, and the hand that it leaves.

    A trump that is shown is most like a plain card of that rank, laid at no cost.
    """
    hand, laid = hand_of(p, mover(p)), laid_by(p, move)
    if kind_of(move) != SHOW:
        return laid, hand ^ laid
    plain = whole_ranks(laid) & ~p.open
    return plain & -plain, hand


@inline
def plain_move_features(p: Position, move: int, rows: Array) -> int:
    """What a move spends, keeps and invites, as the mover can see it."""
    if not laid_by(p, move):
        rows[0] = PASSES + phase(p)
        return 1
    mine, theirs, unseen = visible(p)
    laid, kept = as_learned(p, move)
    card = highest(laid)
    kind = phase_of(p, move)
    group = 2 * kind + (card & 3 == TRUMP_SUIT)
    rank, above = rank_of(card), higher_in_suit(card)

    keeps = 8 * (count(laid) - 1) + 2 * count(kept & rank & PLAIN) + count(kept & rank & TRUMPS)
    invites = 6 * count(unseen & rank) + 2 * capped(theirs & rank, 2) + (p.table & rank != 0)
    meets = 4 * capped(unseen & above, 5) + 2 * (theirs & above != 0) + (theirs & TRUMPS != 0)
    suit = 4 * capped(kept & above, 3) + capped(kept & suit_of(card) & ~above, 3)
    cheaper = lesser(count(playable(p) & ((1 << (card & ~3)) - 1) & PLAIN), 5)
    matches = capped(kept & whole_ranks(p.table | theirs), 2)
    rows[0] = MOVE_CARD + PACK_SIZE * kind + lowest(in_order(1 << card, suit_order(mine, unseen)))
    rows[1] = MOVE_KEEPS + 32 * group + keeps
    rows[2] = MOVE_INVITES + 24 * group + invites
    rows[3] = MOVE_MEETS + 24 * group + meets
    rows[4] = MOVE_SUIT + 16 * group + suit
    rows[5] = MOVE_DECK + 13 * group + lesser(count(p.deck) // 2, 12)
    rows[6] = MOVE_RANK + 2 * (RANKS * group + (card >> 2)) + (count(p.deck) <= 8)
    rows[7] = MOVE_PLACE + 18 * group + 3 * cheaper + matches
    return 8
