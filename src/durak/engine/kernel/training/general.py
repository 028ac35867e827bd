"""Games of the general policy against itself, and the gradient that they teach.

At each decision the policy plays out its likely choices, with the cards where they really are.
The policy learns the differences between those scores from what the mover could see, and so learns
their average over the hidden cards.
"""

import math
from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, SingleRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import WIDTH, copy, scratch
from ..networks.evaluation import Networks
from ..networks.general_features import CONTEXT_FEATURES, MOVE_FEATURES
from ..networks.general_policy import (
    Policy,
    general_choices,
    policy_move,
    rate_moves,
    sum_context,
    sum_move,
)
from ..rules.cards import MAX_RANKS
from ..rules.dealing import deal_at_random
from ..rules.moves import MAX_MOVES
from ..rules.play import play
from ..rules.position import POSITION, Position, final_score, is_over, mover, side_of
from ..rules.rng import below, uniform
from ..search.general_playouts import MAX_MOVES_IN_A_PLAYOUT, is_endgame, judge_endgame

_FEATURES = CONTEXT_FEATURES + MOVE_FEATURES
# `blank` has only the house rules.
SETUP = np.dtype([("blank", POSITION), ("seats", "i8"), ("pack", "i8")], align=True)
Setups = Annotated[Any, SETUP, 1]
# One decision in so many is played at random, so that the policy meets positions after a slip.
DECISIONS_TO_AN_EXPERIMENT = 16
# The nearer a move is rated to the best, the likelier it is to be played out, so that the work goes
# on close decisions. The floor lets a move that was once rated badly be rediscovered.
FOCUS_TEMPERATURE, FOCUS_FLOOR = 0.04, 0.1


@entry
def self_play(
    networks: Networks, policy: Policy, setups: Setups, rng: Words, slopes: SingleRows
) -> tuple[int, float]:
    """Play a game of each setup; returns the number of decisions and their total loss.

    The loss's gradient is added to `slopes`, which has the policy's shape.
    """
    decisions, loss = 0, 0.0
    moves, errors = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    for setup in setups:
        p = copy(setup.blank)
        deal_at_random(p, setup.seats, setup.pack, 4 * MAX_RANKS - setup.pack, rng)
        for _ in range(MAX_MOVES_IN_A_PLAYOUT):
            if is_over(p) or is_endgame(p):
                break
            n = general_choices(p, moves)
            rate_moves(policy, p, moves[:n], errors)
            move, n = _choose(moves, errors, n, rng)
            if n > 1:
                for i in range(n):
                    errors[i] -= _score(networks, policy, p, moves[i])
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
def _score(networks: Networks, policy: Policy, at: Position, move: int) -> float:
    p, seat = copy(at), mover(at)
    for _ in range(MAX_MOVES_IN_A_PLAYOUT):
        play(p, move)
        if is_over(p) or not p.playing & side_of(p, seat):
            return final_score(p, seat)
        if is_endgame(p):
            return judge_endgame(networks, p, seat)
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
