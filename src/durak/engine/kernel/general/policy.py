"""The playout policy: a small network that rates each move from what the mover can see.

It adds up a row of 16-bit weights for each feature of the position and of the move. Of the sums
that are positive, the first half count for the move and the second half against it. The rating is
in points of score, and means something only beside another move's.
"""

from typing import Any

import numpy as np

from ..cards import whole_ranks
from ..choices import can_cover
from ..compiler import entry, inline, inner
from ..intrinsics import copy, count, scratch, word
from ..position import MAX_MOVES, PASS, Array
from ..rng import below
from .features import CONTEXT_FEATURES, MOVE_FEATURES, context_features, move_features
from .position import Position, allowed_cards, is_defending, play, single, transfer_room
from .sums import WIDTH, add_row, balance

# An array with a row of `WIDTH` weights for each feature.
Policy = Any
# A weight counts in steps of this much score.
STEP = 1 / 16384


@inline
def policy_move(policy: Policy, p: Position) -> int:
    moves = scratch(MAX_MOVES, np.int64)
    n = choices(p, moves)
    return _best_move(policy, p, moves, n) if n > 1 else int(moves[0])


@inline
def random_move(p: Position, rng: Array) -> int:
    """Any one card, or Take or Done, all equally likely."""
    cards = p.hands[p.mover] & allowed_cards(p)
    if not cards:
        return PASS
    # One step past the last card leaves none, which is Take or Done.
    for _ in range(below(rng, count(cards) + (p.table != 0))):
        cards &= cards - 1
    return single(p, cards & -cards)


@inline
def choices(p: Position, moves: Array) -> int:
    """Fill `moves` with those that the policy chooses among; returns how many.

    Cards go singly, open attacks are answered from the lowest up, and only if all can be.
    """
    n, hand = word(0), p.hands[p.mover]
    cards, transfers = hand & allowed_cards(p), 0
    if is_defending(p):
        if p.open & p.open - 1 and not can_cover(hand, p.open):
            cards = 0
        if hand & whole_ranks(p.open) and transfer_room(p) > 0:
            transfers = hand & whole_ranks(p.open)
    while cards:
        moves[n], n, cards = single(p, cards & -cards), n + 1, cards & cards - 1
    while transfers:
        moves[n], n, transfers = transfers & -transfers, n + 1, transfers & transfers - 1
    moves[n] = PASS
    return n + 1 if p.table else n


@inner
def _best_move(policy: Policy, p: Position, moves: Array, n: int) -> int:
    rows = scratch(CONTEXT_FEATURES, np.int64)
    context, sums = scratch(WIDTH, np.int16), scratch(WIDTH, np.int16)
    sum_context(policy, p, rows, context)
    best, top = PASS, -1 << 32
    for move in moves[:n]:
        sum_move(policy, p, move, context, rows, sums)
        rating = balance(sums)
        best, top = (move, rating) if rating > top else (best, top)
    return best


@entry
def rate_moves(policy: Policy, p: Position, moves: Array, ratings: Array) -> None:
    rows = scratch(CONTEXT_FEATURES, np.int64)
    context, sums = scratch(WIDTH, np.int16), scratch(WIDTH, np.int16)
    sum_context(policy, p, rows, context)
    for i in range(len(moves)):
        sum_move(policy, p, moves[i], context, rows, sums)
        ratings[i] = STEP * balance(sums)


@entry
def rate_first_moves(
    policy: Policy, world: Position, made: Array, moves: Array, ratings: Array
) -> None:
    """The policy's ratings once some moves are `made`, as gaps to the best of its `choices`."""
    p, best = copy(world), scratch(1, np.int64)
    for move in made:
        play(p, move)
    best[0] = policy_move(policy, p)
    rate_moves(policy, p, best, ratings)
    top = ratings[0]
    rate_moves(policy, p, moves, ratings)
    for i in range(len(moves)):
        ratings[i] = min(ratings[i] - top, 0.0)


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
