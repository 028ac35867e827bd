"""The deals that a player inside a playout imagines, from what they can see."""

import math

from ..compile.decorators import inline
from ..compile.primitives import count, upper_half, word
from ..rules.position import Position, hand_of
from ..rules.rng import draw_by_odds, mix, shuffle_into
from .transpositions import Search

# Deal after deal steps through each hidden card's chances by one of these, and so covers them more
# evenly than random ones would. There is one for each face-down card of a late deck.
STRIDES = tuple(math.sqrt(n) % 1 for n in (2, 5, 3, 7, 11, 13, 17))


@inline
def redeal(p: Position, seat: int, search: Search, seed: int, number: int) -> None:
    """Deal afresh the cards that a seat cannot see, drawing the deck's by their odds."""
    both, face_down = hand_of(p, 1 - seat) | p.deck, count(p.deck) - 1
    p.deck &= p.known
    for i in range(face_down):
        seed = mix(seed, i)
        point = upper_half(seed) / (1 << 32) + number * STRIDES[i]
        hidden = both & ~p.known & ~p.deck
        p.deck |= 1 << draw_by_odds(hidden, search.in_deck[seat], point % 1)
    shuffle_into(p.deck & ~p.known, p.deck_order, word(1), search.rng)
    p.hands[1 - seat] = both ^ p.deck
