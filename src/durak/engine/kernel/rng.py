"""Random numbers and deals. An rng is an array holding one word, which each use advances."""

from .cards import PACK, PACK_SIZE, TRUMP_SUIT, TRUMPS
from .compiler import inline, inner
from .intrinsics import count, lowest, upper_half
from .position import ATTACKER_FIRST, Array, Position, refill

# Knuth's 64-bit linear congruential generator (MMIX); only its upper half is used.
_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407


@inline
def random_bits(rng: Array) -> int:
    """32 random bits."""
    rng[0] = rng[0] * _MULTIPLIER + _INCREMENT
    return upper_half(rng[0])


@inline
def below(rng: Array, bound: int) -> int:
    return random_bits(rng) * bound >> 32


@inline
def uniform(rng: Array) -> float:
    return random_bits(rng) / (1 << 32)


@inline
def shuffle_into(cards: int, order: Array, start: int, rng: Array) -> None:
    """Write a set of cards into `order` from `start`, in random order."""
    for n in range(count(cards)):
        place = start + below(rng, n + 1)
        order[start + n] = order[place]
        order[place] = lowest(cards)
        cards &= cards - 1


@inner
def deal(p: Position, rng: Array) -> None:
    """A fresh game under the position's rules. Seat 0 attacks, and holds the lowest trump."""
    face_up = 4 * below(rng, PACK_SIZE // 4) + TRUMP_SUIT
    p.deck_order[0] = face_up
    shuffle_into(PACK ^ 1 << face_up, p.deck_order, 1, rng)
    p.attackers = p.defenders = p.table = p.open = p.attacker = p.taking = 0
    p.deck, p.known, p.refill = PACK, 1 << face_up, ATTACKER_FIRST
    refill(p)
    dealt = p.attackers | p.defenders
    if dealt & TRUMPS:
        dealt &= TRUMPS
    if dealt & -dealt & p.defenders:
        p.attackers, p.defenders = p.defenders, p.attackers
