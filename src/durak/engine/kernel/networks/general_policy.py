"""The general policy: a small network that rates each move from what the mover can see.

It adds up a row of 16-bit weights for each feature of the position and of the move. Of the sums
that are positive, the first half count for the move and the second half against it. The rating is
in points of score, and means something only beside another move's.
"""

import numpy as np

from ..compile.arguments import Array, Floats, ShortRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import WIDTH, add_row, balance, copy, greater, lesser, scratch, word
from ..rules.choices import single_choices
from ..rules.moves import DONE, MAX_MOVES
from ..rules.play import play
from ..rules.position import Position
from .general_features import CONTEXT_FEATURES, MOVE_FEATURES, context_features, move_features

# A row of `WIDTH` weights for each feature.
Policy = ShortRows
# A weight counts in steps of this much score.
STEP = 1 / 16384


@inline
def general_choices(p: Position, moves: Array) -> int:
    """Fill `moves` with those that this policy chooses among: none is a set."""
    return single_choices(p, word(1), moves)


@inline
def policy_move(policy: Policy, p: Position) -> int:
    moves = scratch(MAX_MOVES, np.int64)
    n = general_choices(p, moves)
    return _best_move(policy, p, moves, n) if n > 1 else int(moves[0])


@inner
def _best_move(policy: Policy, p: Position, moves: Array, n: int) -> int:
    rows = scratch(CONTEXT_FEATURES, np.int64)
    context, sums = scratch(WIDTH, np.int16), scratch(WIDTH, np.int16)
    sum_context(policy, p, rows, context)
    best, top = DONE, -1 << 32
    for move in moves[:n]:
        sum_move(policy, p, move, context, rows, sums)
        rating = balance(sums)
        best, top = (move, rating) if rating > top else (best, top)
    return best


@inner
def rate_moves(policy: Policy, p: Position, moves: Array, ratings: Array) -> None:
    rows = scratch(CONTEXT_FEATURES, np.int64)
    context, sums = scratch(WIDTH, np.int16), scratch(WIDTH, np.int16)
    sum_context(policy, p, rows, context)
    for i in range(len(moves)):
        sum_move(policy, p, moves[i], context, rows, sums)
        ratings[i] = STEP * balance(sums)


@entry
def rate_first_moves(
    policy: Policy, world: Position, made: Words, moves: Words, ratings: Floats
) -> None:
    """The policy's ratings once some moves are `made`, as gaps to the best of its `choices`."""
    p, own, own_ratings = copy(world), scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    for move in made:
        play(p, move)
    n = general_choices(p, own)
    rate_moves(policy, p, own[:n], own_ratings)
    top = own_ratings[0]
    for i in range(n):
        top = greater(top, own_ratings[i])
    rate_moves(policy, p, moves, ratings)
    for i in range(len(moves)):
        ratings[i] = lesser(ratings[i] - top, 0.0)


@inline
def sum_context(policy: Policy, p: Position, rows: Array, sums: Array) -> None:
    """The sums for the position. Its features are left in `rows`."""
    context_features(p, rows)
    add_row(sums, policy[rows[0]], policy, rows[1])
    for feature in range(2, CONTEXT_FEATURES):
        add_row(sums, sums, policy, rows[feature])


@inline
def sum_move(
    policy: Policy, p: Position, move: int, context: Array, rows: Array, sums: Array
) -> None:
    """The position's sums with the move's added. The move's features are left in `rows`."""
    move_features(p, move, rows)
    add_row(sums, context, policy, rows[0])
    for feature in range(1, MOVE_FEATURES):
        add_row(sums, sums, policy, rows[feature])
