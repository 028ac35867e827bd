"""Games of the larger tables' policy against itself, and the gradient that they teach.

At each decision the policy plays out its likely choices, with the cards where they really are.
The policy learns the differences between those scores from what the mover could see, and so learns
their average over the hidden cards.
"""

import math

import numpy as np

from ..compiler import entry, inline, inner
from ..general.dealing import deal
from ..general.endgame import is_endgame, judge_endgame
from ..general.features import CONTEXT_FEATURES, MOVE_FEATURES
from ..general.playout import MAX_MOVES_IN_A_PLAYOUT
from ..general.policy import Policy, choices, policy_move, rate_moves, sum_context, sum_move
from ..general.position import POSITION, Position, final_score, is_over, play, side_of
from ..general.sums import WIDTH
from ..intrinsics import copy, scratch, word
from ..network import Networks
from ..position import MAX_MOVES, Array
from ..position import Position as HeadToHead
from ..rng import below, shuffle_into, uniform

_FEATURES = CONTEXT_FEATURES + MOVE_FEATURES
TABLE = np.dtype([("blank", POSITION), ("seats", "i8"), ("pack", "i8")], align=True)
# One decision in so many is played at random, so that the policy meets positions after a slip.
DECISIONS_TO_AN_EXPERIMENT = 16
# The nearer a move is rated to the best, the likelier it is to be played out, so that the work goes
# on close decisions. The floor lets a move that was once rated badly be rediscovered.
FOCUS_TEMPERATURE, FOCUS_FLOOR = 0.04, 0.1


@entry
def self_play(
    networks: Networks, policy: Policy, tables: Array, rng: Array, blank: HeadToHead, slopes: Array
) -> tuple[int, float]:
    """Play a game at each table; returns the number of decisions and their total loss.

    The loss's gradient is added to `slopes`, which has the policy's shape.
    """
    decisions, loss = 0, 0.0
    order, moves = scratch(52, np.int64), scratch(MAX_MOVES, np.int64)
    errors = scratch(MAX_MOVES, np.float64)
    for table in tables:
        p = copy(table.blank)
        shuffle_into((1 << table.pack) - 1, order, word(0), rng)
        deal(p, table.seats, order[: table.pack])
        for _ in range(MAX_MOVES_IN_A_PLAYOUT):
            if is_over(p) or is_endgame(p):
                break
            n = choices(p, moves)
            rate_moves(policy, p, moves[:n], errors)
            move, n = _choose(moves, errors, n, rng)
            if n > 1:
                for i in range(n):
                    errors[i] -= _score(networks, policy, p, moves[i], blank)
                loss += _learn(policy, p, moves[:n], errors, slopes)
                decisions += 1
            play(p, move)
    return decisions, loss


@inline
def _choose(moves: Array, ratings: Array, n: int, rng: Array) -> tuple[int, int]:
    """The move to play, and how many are to be played out. Those are moved to the front."""
    best, kept = 0, 0
    for i in range(n):
        best = i if ratings[i] > ratings[best] else best
    top, experiment = ratings[best], below(rng, DECISIONS_TO_AN_EXPERIMENT) == 0
    move = moves[below(rng, n) if experiment else best]
    for i in range(n):
        if uniform(rng) < math.exp((ratings[i] - top) / FOCUS_TEMPERATURE) + FOCUS_FLOOR:
            moves[kept], ratings[kept] = moves[i], ratings[i]
            kept += 1
    return move, kept


@inner
def _score(networks: Networks, policy: Policy, at: Position, move: int, blank: HeadToHead) -> float:
    p, seat = copy(at), at.mover
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        play(p, move)
        if is_over(p) or not p.playing & side_of(p, seat):
            return final_score(p, seat)
        if is_endgame(p):
            return judge_endgame(networks, p, seat, blank)
        move = policy_move(policy, p)
    return 0.5


@inline
def _learn(policy: Policy, p: Position, moves: Array, errors: Array, slopes: Array) -> float:
    """The loss is the spread of the ratings' errors about their mean: only differences matter."""
    centre, loss = 0.0, 0.0
    for i in range(len(moves)):
        centre += errors[i] / len(moves)
    for i in range(len(moves)):
        loss += (errors[i] - centre) * (errors[i] - centre)
        _add_slopes(policy, p, moves[i], 2 * (errors[i] - centre), slopes)
    return loss


@inline
def _add_slopes(policy: Policy, p: Position, move: int, slope: float, slopes: Array) -> None:
    """Carry the loss's slope at one rating back to the weights behind its positive sums."""
    rows = scratch(_FEATURES, np.int64)
    context, sums = scratch(WIDTH, np.int16), scratch(WIDTH, np.int16)
    sum_context(policy, p, rows, context)
    sum_move(policy, p, move, context, rows[CONTEXT_FEATURES:], sums)
    for column in range(WIDTH):
        if sums[column] > 0:
            for row in rows:
                slopes[row, column] += slope if column < WIDTH // 2 else -slope
