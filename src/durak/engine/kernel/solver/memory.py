"""What the solver remembers of the bouts that it has searched.

An entry is two words, the attacker's and the defender's. Each holds that player's hand, and above
it two numbers of bouts: one in which they are known to win, and one in which they are known not to.
"""

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..compile.primitives import upper_half, word
from ..rules.cards import MAX_RANKS, RANKS, in_order, suit_order
from ..rules.position import Position, attackers, defenders, fits_networks

# Two lengths that are no number of bouts: a win that may take any time, and no win.
ANY_LENGTH, NEVER = 62, 63
_WINS_IN, _NOT_IN = 52, 58
_HAND = (1 << _WINS_IN) - 1
Key = tuple[int, int]


@inline
def key_of(p: Position) -> Key:
    """Both hands with empty ranks closed up and plain suits sorted, so that twins share a key.

    The card in the deck, if there is one, is written into both hands.
    """
    first, second = attackers(p) | p.deck, defenders(p) | p.deck
    if fits_networks(p):
        first, second = _close_up(first, second, word(RANKS))
    else:
        first, second = _close_up(first, second, word(MAX_RANKS))
    order = suit_order(first, second)
    return in_order(first, order), in_order(second, order)


@inline
def _close_up(first: int, second: int, ranks: int) -> Key:
    closed_first = closed_second = 0
    for rank in range(ranks):
        ours, theirs = first >> 4 * rank & 15, second >> 4 * rank & 15
        shift = 4 if ours | theirs else 0
        closed_first, closed_second = closed_first << shift | ours, closed_second << shift | theirs
    return closed_first, closed_second


@inline
def slot_of(memory: Array, key: Key) -> int:
    mixed = upper_half(key[0] * 0x2545F4914F6CDD1D + key[1] * 0x5851F42D4C957F2D)
    return mixed & (len(memory) - 2)


@inline
def recall(memory: Array, slot: int, key: Key, defends: int) -> tuple[int, int]:
    """A length in which a player wins, or NEVER, and one in which they do not, or 0."""
    if not _holds(memory, slot, key):
        return NEVER, 0
    if memory[slot + 1 - defends] >> _WINS_IN & NEVER != NEVER:
        return NEVER, ANY_LENGTH
    return memory[slot + defends] >> _WINS_IN & NEVER, memory[slot + defends] >> _NOT_IN & NEVER


@inline
def remember(memory: Array, slot: int, key: Key, defends: int, wins_in: int, not_in: int) -> None:
    if not _holds(memory, slot, key):
        memory[slot], memory[slot + 1] = key[0] | NEVER << _WINS_IN, key[1] | NEVER << _WINS_IN
    memory[slot + defends] = key[defends] | wins_in << _WINS_IN | not_in << _NOT_IN


@inline
def _holds(memory: Array, slot: int, key: Key) -> bool:
    return bool(((memory[slot] ^ key[0]) | (memory[slot + 1] ^ key[1])) & _HAND == 0)
