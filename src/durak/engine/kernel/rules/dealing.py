"""The start of a game."""

import numpy as np

from ....rules import HAND_SIZE, MAX_SEATS
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import lowest, scratch, word
from .cards import PACK_SIZE, TRUMP_SUIT, TRUMPS
from .play import begin_bout
from .position import MAX_DECK, Position
from .rng import shuffle_into


@inner
def deal(p: Position, seats: int, order: Array, first_card: int) -> None:
    """Deal under the position's rules. `order` has places in the sorted pack, whose lowest card
    gets the number `first_card`.
    """
    pack, held, trump = len(order), seats * HAND_SIZE, trump_of(order)
    p.table = p.open = p.deck = p.taking = p.trump_shown = p.refill = p.discarded = dealt = 0
    p.seats = seats
    for seat in range(MAX_SEATS):
        p.hands[seat] = 0
    for place in range(pack):
        suit = order[place] & 3
        renamed = TRUMP_SUIT if suit == trump else suit - (suit > trump)
        card = first_card + order[place] - suit + renamed
        if place < held:
            p.hands[place // HAND_SIZE] |= 1 << card
            dealt |= 1 << card
        else:
            p.deck_order[pack - 1 - place] = card
            p.deck |= 1 << card
        p.known = 1 << card  # the last names trumps
    p.playing = p.holding = (1 << seats) - 1
    least, leader = lowest(dealt & TRUMPS if dealt & TRUMPS else dealt), word(0)
    while not p.hands[leader] >> least & 1:
        leader += 1
    begin_bout(p, leader)


@inner
def deal_at_random(p: Position, seats: int, pack: int, first_card: int, rng: Array) -> None:
    order = scratch(MAX_DECK, np.int64)
    shuffle_into((1 << pack) - 1, order, word(0), rng)
    deal(p, seats, order[:pack], first_card)


@inline
def deal_head_to_head(p: Position, rng: Array) -> None:
    """With the cards numbered as the networks know them."""
    deal_at_random(p, word(2), word(PACK_SIZE), word(0), rng)


@inline
def trump_of(order: Array) -> int:
    """The place of trumps among the real suits."""
    return int(order[len(order) - 1] & 3)
