"""What the networks are told about a position.

Every feature is a yes or a no, and a position is the list of the rows of weights whose answer is
yes, ended by row 0. The early networks get the plain facts. The later ones also get how the cards
stand against each other. New rows go after the old, so that older weights keep their meaning.
"""

from ....rules import HAND_SIZE
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import capped, count, lesser, lowest, word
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
from ..rules.moves import TAKE, phase_of, playable
from ..rules.position import ADDING, Position, hand_of, is_defending, is_open, mover, other
from .matchups import (
    BOUTS,
    LEADS,
    SEQUELS,
    SETS,
    STANDINGS,
    SUIT_PATTERNS,
    SURPLUSES,
    leads,
    plain_bout,
    sequel,
    set_standing,
    standing,
    surplus,
    top_five,
)
from .plain_features import (
    MOVE_KINDS,
    PLAIN_CRITIC_ROWS,
    PLAIN_MOVE_ROWS,
    PLAIN_POLICY_ROWS,
    Layout,
    as_learned,
    plain_critic_features,
    plain_move_features,
    plain_policy_features,
    sides,
    visible,
)

MAX_FEATURES = 224
MOVE_FEATURES = 16
# The stages of a game, each with networks of its own. The late one begins at this size of deck.
EARLY, LATE, ENDGAME = range(3)
LATE_DECK = 8
WANTS = 5  # cards that a hand would draw: none to four or more
DRAWS = (LATE_DECK + 1) * WANTS * WANTS

_side = Layout(0)
SIDE_CARDS = _side.block(2 * STANDINGS)
SIDE_SEQUELS = _side.block(SEQUELS)
SIDE_SETS = _side.block(2 * SETS)
SIDE_BOUTS = _side.block(2 * BOUTS)
SIDE_LEADS = _side.block(LEADS)
SIDE_SURPLUS = _side.block(5 * SURPLUSES)
SIDE_ROWS = _side.size

_critic = Layout(PLAIN_CRITIC_ROWS)
SIDES = _critic.block(2 * SIDE_ROWS)
DECK_CARDS = _critic.block(3 * 3 * 3)
CRITIC_DRAWS = _critic.block(3 * DRAWS)
CRITIC_ROWS = _critic.size

_policy = Layout(PLAIN_POLICY_ROWS)
MY_CARDS = _policy.block(2 * STANDINGS)
THEIR_CARDS = _policy.block(2 * STANDINGS)
SUIT_TOPS = _policy.block(2 * SUIT_PATTERNS)
FACE_UP_STANDING = _policy.block(3**4)
POLICY_DRAWS = _policy.block(2 * DRAWS)
POLICY_ROWS = _policy.size

# Those of `MOVE_KINDS`, then Done before Take, Done after it, and Take.
KINDS = MOVE_KINDS + 3
_move = Layout(PLAIN_MOVE_ROWS)
MOVE_DRAWS = _move.block(KINDS * DRAWS)
KEPT_RANKS = _move.block(2 * KINDS * 8 * 4)
ANSWERS = _move.block(2 * KINDS * 3 * 3 * 4)
KEPT_TRUMPS = _move.block(2 * KINDS * SUIT_PATTERNS)
KEPT_HOLES = _move.block(2 * KINDS * 6 * 4)
KEPT_TOPS = _move.block(2 * KINDS * 5 * 4)
KEPT_SUIT = _move.block(2 * MOVE_KINDS * SUIT_PATTERNS)
MOVE_STANDING = _move.block(MOVE_KINDS * STANDINGS)
MOVE_ROWS = _move.size


@inline
def stage(p: Position) -> int:
    return (count(p.deck) <= LATE_DECK) + is_open(p)


@inline
def _draws(p: Position, first: int, second: int) -> int:
    """The deck's size, with how many cards each hand would draw."""
    first, second = HAND_SIZE - capped(first, HAND_SIZE), HAND_SIZE - capped(second, HAND_SIZE)
    return WANTS * (WANTS * count(p.deck) + lesser(first, WANTS - 1)) + lesser(second, WANTS - 1)


@inner
def _add_cards(hand: int, other: int, marked: int, block: int, rows: Array, n: int) -> int:
    cards = hand
    while cards:
        card = lowest(cards)
        rows[n] = block + 2 * standing(card, hand, other) + (marked >> card & 1)
        n += 1
        cards &= cards - 1
    return n


@inner
def _add_side(p: Position, hand: int, other: int, block: int, rows: Array, n: int) -> int:
    """One hand against the other. What hangs on every card is left until no more are drawn."""
    shown = whole_ranks(p.table)
    n = _add_cards(hand, other, playable(p) if p.table else 0, block + SIDE_CARDS, rows, n)
    cards = hand if is_open(p) else 0
    while cards:
        rows[n] = block + SIDE_SEQUELS + sequel(lowest(cards), hand, other)
        n += 1
        cards &= cards - 1
    cards = hand
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        rows[n] = block + SIDE_SETS + 2 * set_standing(rank, other) + (rank & shown != 0)
        n += 1
        if is_open(p):
            rows[n] = block + SIDE_BOUTS + 2 * plain_bout(rank, hand, other) + (rank & TRUMPS != 0)
            n += 1
    rows[n] = block + SIDE_LEADS + leads(hand, other)
    rows[n + 1] = block + SIDE_SURPLUS + 5 * surplus(hand, other) + capped(other & TRUMPS, 4)
    return n + 2


@inner
def critic_features(p: Position, rows: Array) -> None:
    n = plain_critic_features(p, rows)
    if stage(p) != EARLY:
        first, second = sides(p)
        leading, following = hand_of(p, first), hand_of(p, second)
        n = _add_side(p, leading, following, word(SIDES), rows, n)
        n = _add_side(p, following, leading, word(SIDES + SIDE_ROWS), rows, n)
        cards = p.deck
        while cards:
            card = cards & -cards
            rank, kind = whole_ranks(card), (card & TRUMPS != 0) + (card & p.known != 0)
            mates = 3 * capped(leading & rank, 2) + capped(following & rank, 2)
            rows[n] = DECK_CARDS + 9 * kind + mates
            n += 1
            cards ^= card
        rows[n] = CRITIC_DRAWS + 3 * _draws(p, leading, following) + p.refill
        n += p.deck != 0
    rows[n] = 0


@inner
def policy_features(p: Position, rows: Array) -> None:
    n = plain_policy_features(p, rows)
    if stage(p) != EARLY:
        mine, theirs, unseen = visible(p)
        feared, face_up = theirs | unseen, 1 << p.deck_order[0]
        n = _add_cards(mine, feared, outranked(theirs), word(MY_CARDS), rows, n)
        n = _add_cards(feared, mine, theirs, word(THEIR_CARDS), rows, n)
        for suit in range(4):
            rows[n + suit] = SUIT_TOPS + 2 * top_five(mine, feared, suit) + (suit == TRUMP_SUIT)
        rank, above = whole_ranks(face_up), TRUMPS & -face_up
        mates = 3 * capped(mine & rank, 2) + capped(feared & rank, 2)
        higher = 3 * capped(mine & above, 2) + capped(feared & above, 2)
        rows[n + 4] = FACE_UP_STANDING + 9 * mates + higher
        draws = _draws(p, mine, hand_of(p, other(p, mover(p))))
        rows[n + 5] = POLICY_DRAWS + 2 * draws + (mover(p) == p.attacker)
        n += 6
    rows[n] = 0


@inline
def move_features(p: Position, move: int, rows: Array) -> int:
    """Returns how many rows it filled, which is `MOVE_FEATURES` at most. No row 0 ends them."""
    n = plain_move_features(p, move, rows)
    if stage(p) == EARLY:
        return n
    mine, theirs, unseen = visible(p)
    feared, (laid, kept), kind = theirs | unseen, as_learned(p, move), phase_of(p, move)
    card, shown = highest(laid | 1), whole_ranks(p.table | laid)
    if is_defending(p):
        kept |= p.table if move == TAKE else 0
        added = feared & shown
        first, second, third = added & ~beatable(kept), added & PLAIN & ~outranked(kept), added
    else:
        beating = feared & higher_in_suit(card) if laid else 0
        first, second = beating & whole_ranks(kept), beating & ~whole_ranks(kept)
        third = kept & shown
    if not laid:
        kind += MOVE_KINDS - ADDING
    group, tops = 2 * kind + (laid & TRUMPS != 0), kept & PLAIN & ~outranked(feared)
    ranks, weak = whole_ranks(kept) & SUIT, whole_ranks(kept & PLAIN & ~tops) & SUIT
    holes = feared & PLAIN & ~outranked(kept)
    rows[n] = MOVE_DRAWS + DRAWS * kind + _draws(p, kept, hand_of(p, other(p, mover(p))))
    rows[n + 1] = KEPT_RANKS + 32 * group + 4 * capped(ranks, 7) + capped(weak, 3)
    answers = 12 * capped(first, 2) + 4 * capped(second, 2) + capped(third, 3)
    rows[n + 2] = ANSWERS + 36 * group + answers
    rows[n + 3] = KEPT_TRUMPS + SUIT_PATTERNS * group + top_five(kept, feared, word(TRUMP_SUIT))
    rows[n + 4] = KEPT_HOLES + 24 * group + 4 * capped(holes, 5) + capped(kept & TRUMPS, 3)
    rows[n + 5] = KEPT_TOPS + 20 * group + 4 * capped(tops, 4) + capped(feared & TRUMPS, 3)
    if not laid:
        return n + 6
    rows[n + 6] = KEPT_SUIT + SUIT_PATTERNS * group + top_five(kept, feared, card & 3)
    rows[n + 7] = MOVE_STANDING + STANDINGS * kind + standing(card, mine, feared)
    return n + 8
