"""Deals that agree with what a player has seen, and lean towards explaining the others' play.

A hidden card lies in a slot: a place in a hand, the deck or the discard. Each slot has a weight for
every card, which `reading` works out. A deal's chance is the product of its slots' weights, and a
Metropolis chain of swaps samples that.
"""

import numpy as np

from ..compile.arguments import Array, FloatRows, Words
from ..compile.decorators import entry, inline
from ..compile.primitives import scratch, word
from ..rules.position import Position, Positions
from ..rules.rng import random_bits

CARDS = 52
# No weight falls to nothing, since a person may play anything.
LEAST_WEIGHT = 0.001


@entry
def sample_worlds(
    p: Position,
    owners: Words,
    places: Words,
    weights: FloatRows,
    cards: Words,
    rng: Words,
    worlds: Positions,
) -> None:
    """Fill `worlds` with deals of the `cards`, one to a slot, into a position that lacks them.

    The first slots are in the hands of the `owners`, the next are these `places` in the deck, and
    any others are forgotten discards. `cards` is the state of the chain, which the next call goes
    on from.
    """
    own_rng = scratch(1, np.int64)
    own_rng[0] = rng[0]
    for w in range(len(worlds)):
        _swap_slots(weights, cards, word(len(owners)), own_rng)
        worlds[w] = p
        world = worlds[w]
        for slot in range(len(owners)):
            world.hands[owners[slot]] |= 1 << cards[slot]
        for i in range(len(places)):
            world.deck_order[places[i]] = cards[len(owners) + i]
            world.deck |= 1 << cards[len(owners) + i]
        if world.deck:
            world.known |= 1 << world.deck_order[0]
    rng[0] = own_rng[0]


@inline
def _swap_slots(weights: Array, cards: Array, held: int, rng: Array) -> None:
    """Offer each slot in a hand a swap with any other, then shuffle the rest."""
    for one in range(len(cards)):
        bits = random_bits(rng)
        first = 0 if one < held else one
        another = first + ((bits >> 16) * (len(cards) - first) >> 16)
        ours, theirs = cards[one], cards[another]
        before = weights[one, ours] * weights[another, theirs]
        after = weights[one, theirs] * weights[another, ours]
        swap = after * (1 << 16) > before * (bits & 0xFFFF)
        cards[one], cards[another] = (theirs, ours) if swap else (ours, theirs)
