"""Evaluating the head-to-head networks.

The critic sees both hands and gives the attacker's expected score. The policy sees what the
mover sees and rates each move, in points of score relative to the others.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, Floats, Words
from ..compile.decorators import entry, inner
from ..compile.primitives import copy, lesser, scratch
from ..rules.choices import advance, choices
from ..rules.moves import MAX_MOVES
from ..rules.play import play, play_until_refill
from ..rules.position import Position, final_score, fits_networks, is_over
from .features import (
    CRITIC_ROWS,
    ENDGAME,
    LATE,
    MAX_FEATURES,
    MOVE_FEATURES,
    MOVE_ROWS,
    POLICY_ROWS,
    critic_features,
    move_features,
    policy_features,
    stage,
)
from .layers import critic_score, move_rating, networks_of, trunk
from .plain_features import sides

# By stage. An endgame needs no policy, since nothing in it is hidden.
NETWORKS = networks_of(ENDGAME + 1, CRITIC_ROWS, ENDGAME, POLICY_ROWS, MOVE_ROWS)
Networks = Annotated[Any, NETWORKS, 0]


@inner
def expected_score(networks: Networks, p: Position, seat: int) -> float:
    """The critic's score for a seat. It has no opinion of more than nine ranks."""
    if is_over(p):
        return final_score(p, seat)
    if not fits_networks(p):
        return 0.5
    rows = scratch(MAX_FEATURES, np.int16)
    critic_features(p, rows)
    score = critic_score(networks.critics[stage(p)], rows)
    return score if seat == sides(p)[0] else 1 - score


@inner
def score_after(networks: Networks, p: Position, move: int, seat: int) -> float:
    """The critic's score for a seat once a move, and whatever it forces, is played."""
    child, moves = copy(p), scratch(MAX_MOVES, np.int64)
    play_until_refill(child, move)
    advance(child, moves)
    return expected_score(networks, child, seat)


@inner
def rate_moves(networks: Networks, p: Position, moves: Array, n: int, ratings: Array) -> int:
    """Rate the first n moves; returns the index of the best."""
    policy, rows = networks.policies[lesser(stage(p), LATE)], scratch(MAX_FEATURES, np.int16)
    policy_features(p, rows)
    context, best = trunk(policy.features[0], policy.second, policy.third, rows), 0
    # In copies that nothing else can reach, what the moves have in common is worked out once.
    position, own_rows = copy(p), scratch(MOVE_FEATURES, np.int16)
    for i in range(n):
        features = move_features(position, moves[i], own_rows)
        ratings[i] = move_rating(policy, context, own_rows, features)
        if ratings[i] > ratings[best]:
            best = i
    return best


@entry
def rate_first_moves(
    networks: Networks, world: Position, made: Words, moves: Words, ratings: Floats
) -> None:
    """The policy's ratings once some moves are `made`, as gaps to the best of its `choices`.

    It has learned only those, so no other move is put first.
    """
    p, learned = copy(world), scratch(MAX_MOVES, np.int64)
    for move in made:
        play(p, move)
    n = choices(p, learned)
    own = scratch(MAX_MOVES, np.float64)
    top = own[rate_moves(networks, p, learned, n, own)]
    rate_moves(networks, p, moves, len(moves), ratings)
    for i in range(len(moves)):
        ratings[i] = lesser(ratings[i] - top, 0.0)
