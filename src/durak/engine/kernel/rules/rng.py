"""Random numbers. An rng is an array holding one word, which each use advances."""

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..compile.primitives import count, lowest, upper_half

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


@inline
def draw_by_odds(cards: int, odds: Array, share: float) -> int:
    """The card that lies this share of the way through their odds."""
    total, rest = 0.0, cards
    while rest:
        total += odds[lowest(rest)]
        rest &= rest - 1
    point = total * share - odds[lowest(cards)]
    while point > 0 and cards & cards - 1:
        cards &= cards - 1
        point -= odds[lowest(cards)]
    return lowest(cards)


@inline
def mix(key: int, cards: int) -> int:
    """One more word into a hash."""
    return (key ^ upper_half(key) ^ cards) * 0x2545F4914F6CDD1D
