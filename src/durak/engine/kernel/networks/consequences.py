"""What a move leaves in the hand, and how that stands against the cards that the mover fears."""

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..compile.primitives import capped, word
from ..rules.cards import (
    PLAIN,
    SUIT,
    TRUMP_SUIT,
    TRUMPS,
    beatable,
    higher_in_suit,
    highest,
    outranked,
    whole_ranks,
)
from ..rules.moves import TAKE, laid_by, phase_of
from ..rules.position import ADDING, Position, hand_of, is_defending, mover
from .matchups import STANDINGS, SUIT_PATTERNS, standing, top_five
from .plain_features import MOVE_KINDS, Layout, as_learned

# Those of `MOVE_KINDS`, then Done before Take, Done after it, and Take.
KINDS = MOVE_KINDS + 3
_move = Layout(0)
KEPT_RANKS = _move.block(2 * KINDS * 8 * 4)
ANSWERS = _move.block(2 * KINDS * 3 * 3 * 4)
KEPT_TRUMPS = _move.block(2 * KINDS * SUIT_PATTERNS)
KEPT_HOLES = _move.block(2 * KINDS * 6 * 4)
KEPT_TOPS = _move.block(2 * KINDS * 5 * 4)
KEPT_SUIT = _move.block(2 * MOVE_KINDS * SUIT_PATTERNS)
MOVE_STANDING = _move.block(MOVE_KINDS * STANDINGS)
CONSEQUENCES = _move.size


@inline
def move_kind(p: Position, move: int) -> int:
    return phase_of(p, move) + (0 if laid_by(p, move) else MOVE_KINDS - ADDING)


@inline
def add_consequences(p: Position, move: int, feared: int, block: int, rows: Array, n: int) -> int:
    """Append up to seven rows of a block of `CONSEQUENCES`; returns the new length."""
    (laid, kept), kind = as_learned(p, move), move_kind(p, move)
    card, shown = highest(laid | 1), whole_ranks(p.table | laid)
    if is_defending(p):
        kept |= p.table if move == TAKE else 0
        added = feared & shown
        first, second, third = added & ~beatable(kept), added & PLAIN & ~outranked(kept), added
    else:
        beating = feared & higher_in_suit(card) if laid else 0
        first, second = beating & whole_ranks(kept), beating & ~whole_ranks(kept)
        third = kept & shown
    group, tops = 2 * kind + (laid & TRUMPS != 0), kept & PLAIN & ~outranked(feared)
    ranks, weak = whole_ranks(kept) & SUIT, whole_ranks(kept & PLAIN & ~tops) & SUIT
    holes, trumps = feared & PLAIN & ~outranked(kept), top_five(kept, feared, word(TRUMP_SUIT))
    answers = 12 * capped(first, 2) + 4 * capped(second, 2) + capped(third, 3)
    rows[n] = block + KEPT_RANKS + 32 * group + 4 * capped(ranks, 7) + capped(weak, 3)
    rows[n + 1] = block + ANSWERS + 36 * group + answers
    rows[n + 2] = block + KEPT_TRUMPS + SUIT_PATTERNS * group + trumps
    rows[n + 3] = block + KEPT_HOLES + 24 * group + 4 * capped(holes, 5) + capped(kept & TRUMPS, 3)
    rows[n + 4] = block + KEPT_TOPS + 20 * group + 4 * capped(tops, 4) + capped(feared & TRUMPS, 3)
    if not laid:
        return n + 5
    rows[n + 5] = block + KEPT_SUIT + SUIT_PATTERNS * group + top_five(kept, feared, card & 3)
    rows[n + 6] = (
        block + MOVE_STANDING + STANDINGS * kind + standing(card, hand_of(p, mover(p)), feared)
    )
    return n + 7
