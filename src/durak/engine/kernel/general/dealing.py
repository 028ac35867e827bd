"""The start of a game."""

from ..cards import MAX_RANKS, TRUMP_SUIT, TRUMPS
from ..compiler import inline, inner
from ..intrinsics import lowest, word
from ..position import HAND_SIZE, Array
from .position import Position, begin_bout


@inner
def deal(p: Position, seats: int, order: Array) -> None:
    """Deal into a position that has only its options. `order` has places in the sorted pack."""
    pack, held, dealt = len(order), seats * HAND_SIZE, 0
    for place in range(pack):
        card = _card(order, place)
        if place < held:
            p.hands[place // HAND_SIZE] |= 1 << card
            dealt |= 1 << card
        else:
            p.deck_order[pack - 1 - place] = card
    p.deck_size, p.known = pack - held, 1 << _card(order, pack - 1)
    p.in_play = pack_of(pack)
    p.playing = p.holding = (1 << seats) - 1
    least, leader = lowest(dealt & TRUMPS if dealt & TRUMPS else dealt), word(0)
    while not p.hands[leader] >> least & 1:
        leader += 1
    begin_bout(p, leader)


@inline
def pack_of(size: int) -> int:
    return (1 << size) - 1 << 4 * MAX_RANKS - size


@inline
def trump_of(order: Array) -> int:
    """The place of trumps among the real suits."""
    return int(order[len(order) - 1] & 3)


@inline
def _card(order: Array, place: int) -> int:
    suit, trump = order[place] & 3, trump_of(order)
    renamed = TRUMP_SUIT if suit == trump else suit - (suit > trump)
    return int(4 * MAX_RANKS - len(order) + order[place] - suit + renamed)
