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
    TRUMP_SUIT,
    TRUMPS,
    outranked,
    whole_ranks,
)
from ..rules.moves import TAKE, playable
from ..rules.position import Position, hand_of, is_open, mover, other
from .consequences import CONSEQUENCES, KINDS, add_consequences, move_kind
from .matchups import (
    BOUTS,
    LEADS,
    SEQUELS,
    SETS,
    STANDINGS,
    SUIT_PATTERNS,
    SURPLUSES,
    add_standings,
    leads,
    plain_bout,
    sequel,
    set_standing,
    surplus,
    top_five,
)
from .plain_features import (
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

MAX_FEATURES = 384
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

_move = Layout(PLAIN_MOVE_ROWS)
MOVE_DRAWS = _move.block(KINDS * DRAWS)
MOVE_CONSEQUENCES = _move.block(CONSEQUENCES)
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
def _add_side(p: Position, hand: int, other: int, block: int, rows: Array, n: int) -> int:
    """One hand against the other. What hangs on every card is left until no more are drawn."""
    shown = whole_ranks(p.table)
    n = add_standings(hand, other, playable(p) if p.table else 0, block + SIDE_CARDS, rows, n)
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
        n = add_standings(mine, feared, outranked(theirs), word(MY_CARDS), rows, n)
        n = add_standings(feared, mine, theirs, word(THEIR_CARDS), rows, n)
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
    _, theirs, unseen = visible(p)
    kept = as_learned(p, move)[1] | (p.table if move == TAKE else 0)
    draws = _draws(p, kept, hand_of(p, other(p, mover(p))))
    rows[n] = MOVE_DRAWS + DRAWS * move_kind(p, move) + draws
    return add_consequences(p, move, theirs | unseen, word(MOVE_CONSEQUENCES), rows, n + 1)
