"""Scoring moves by playing on from them to the end of the game."""

import numpy as np

from ..compiler import entry, inline
from ..intrinsics import copy, scratch
from ..position import Array
from ..rng import below, random_bits
from .policy import policy_move, random_move
from .position import Position, final_score, is_over, play, side_of

# Beyond this a playout is going round in circles, which is a draw.
MAX_MOVES_IN_A_PLAYOUT = 600
# The other seats play one move in so many at random. Without that, a position whose cards are all
# known has one playout, which would be taken for a certainty.
MOVES_TO_A_RANDOM_ONE = 16


@entry
def first_choice(p: Position) -> int:
    """`policy_move`, for Python to call."""
    return policy_move(p)


@entry
def play_out(worlds: Array, moves: Array, rng: Array, scores: Array) -> int:
    """The mover's score for each move in each world; returns how many moves that took."""
    played, own_rng = 0, scratch(1, np.int64)
    for w in range(len(worlds)):
        seat, seed = worlds[w].mover, random_bits(rng)
        for m in range(len(moves)):
            p, own_rng[0] = copy(worlds[w]), seed
            play(p, moves[m])
            scores[w, m], length = _follow_policy(p, seat, own_rng)
            played += 1 + length
    return played


@inline
def _follow_policy(p: Position, seat: int, rng: Array) -> tuple[float, int]:
    side = side_of(p, seat)
    for played in range(MAX_MOVES_IN_A_PLAYOUT):
        if is_over(p) or not p.playing & side:
            return final_score(p, seat), played
        at_random = below(rng, MOVES_TO_A_RANDOM_ONE) == 0 and p.mover != seat
        play(p, random_move(p, rng) if at_random else policy_move(p))
    return 0.5, MAX_MOVES_IN_A_PLAYOUT
