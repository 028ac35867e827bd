"""Evaluating the head-to-head networks.

The critic sees both hands and gives the attacker's expected score. The policy sees what the
mover sees and rates each move, in points of score relative to the others. Both add up a row of
16-bit weights for each feature, then pass the sum through a 16-bit layer and one of floats,
skipping inputs that the rectifier has zeroed. The policy adds a move's own rows to the last sum.
"""

import math
from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array, Floats, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import (
    LANES,
    add,
    copy,
    greater,
    lesser,
    limit,
    load,
    load_strip,
    lowest,
    multiply,
    positives,
    rectify,
    scale,
    scratch,
    spread,
    store,
    strip,
    to_floats,
    total,
)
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
from .plain_features import sides

FIRST, SECOND, THIRD = 256, 128, LANES
# A feature's weight counts in steps of 1/512, which leaves a sum room up to 64.
STEP = 1 / 512
# In the second layer a weight has room up to 4, an input up to 16, and so their sum up to 128.
SECOND_STEP, INPUT_STEP = 1 / 8192, STEP / 2
PRODUCT_STEP = SECOND_STEP * INPUT_STEP * (1 << 15)
LARGEST_INPUT, BIAS_INPUT = int(16 / STEP) - 1, int(1 / INPUT_STEP)
STEPS = {"features": STEP, "second": SECOND_STEP, "moves": STEP}
# The policy's output for a whole point of score, so that its targets are near 1 in size.
POLICY_SCALE = 20.0


def _layers(rows: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [
        ("features", "i2", (rows, FIRST)),  # row 0 is the bias
        ("second", "i2", (FIRST + 1, SECOND)),  # the last row is the bias
        ("third", "f4", (SECOND + 1, THIRD)),
        ("output", "f4", (THIRD,)),
    ]


CRITIC = np.dtype(_layers(CRITIC_ROWS), align=True)
POLICY = np.dtype([*_layers(POLICY_ROWS), ("moves", "i2", (MOVE_ROWS, THIRD))], align=True)
# By stage. An endgame needs no policy, since nothing in it is hidden.
NETWORKS = np.dtype([("critics", CRITIC, ENDGAME + 1), ("policies", POLICY, ENDGAME)], align=True)
Networks = Annotated[Any, NETWORKS, 0]


@inner
def _trunk(table: Array, second_layer: Array, third_layer: Array, rows: Array) -> Any:
    """The last layer's sums, before its rectifier.

    The `table` of features is given by its first row, so that one compile serves any length.
    """
    first, second = scratch(FIRST, np.int16), scratch(SECOND, np.float32)
    _first_sums(table, rows, first)
    _second_sums(second_layer, first, second)
    sums = load(third_layer, SECOND * THIRD)
    for block in range(0, SECOND, LANES):
        active = positives(load(second, block))
        while active:
            i = block + lowest(active)
            sums = add(sums, multiply(load(third_layer, i * THIRD), spread(second[np.uint64(i)])))
            active &= active - 1
    return sums


@inline
def _first_sums(table: Array, rows: Array, sums: Array) -> None:
    for at in range(0, FIRST, strip(FIRST)):
        lanes = load_strip(table, at, FIRST)
        for row in rows:
            if not row:
                break
            lanes = add(lanes, load_strip(table, row * FIRST + at, FIRST))
        store(sums, at, lanes)


@inline
def _second_sums(weights: Array, inputs: Array, sums: Array) -> None:
    active, n = scratch(FIRST, np.int64), 0
    for block in range(0, FIRST, LANES):
        lanes = limit(load(inputs, block), spread(LARGEST_INPUT))
        store(inputs, block, add(lanes, lanes))  # now in INPUT_STEP
        above = positives(lanes)
        while above:
            active[np.uint64(n)] = block + lowest(above)
            n, above = n + 1, above & above - 1
    products = scratch(SECOND, np.int16)
    for at in range(0, SECOND, strip(SECOND)):
        summed = scale(load_strip(weights, FIRST * SECOND + at, SECOND), BIAS_INPUT)
        for i in active[:n]:
            row = load_strip(weights, i * SECOND + at, SECOND)
            summed = add(summed, scale(row, inputs[np.uint64(i)]))
        store(products, at, summed)
    for block in range(0, SECOND, LANES):
        store(sums, block, _real(load(products, block), PRODUCT_STEP))


@inline
def _real(steps: Any, step: float) -> Any:
    return multiply(to_floats(steps), spread(step))


@inline
def _output(weights: Array, sums: Any) -> float:
    return float(total(multiply(rectify(sums), load(weights, 0))))


@inner
def expected_score(networks: Networks, p: Position, seat: int) -> float:
    """The critic's score for a seat. It has no opinion of more than nine ranks."""
    if is_over(p):
        return final_score(p, seat)
    if not fits_networks(p):
        return 0.5
    critic, rows = networks.critics[stage(p)], scratch(MAX_FEATURES, np.int16)
    critic_features(p, rows)
    sums = _trunk(critic.features[0], critic.second, critic.third, rows)
    score = 1 / (1 + math.exp(-_output(critic.output, sums)))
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
    context, best = _trunk(policy.features[0], policy.second, policy.third, rows), 0
    # In copies that nothing else can reach, what the moves have in common is worked out once.
    position, own_rows = copy(p), scratch(MOVE_FEATURES, np.int16)
    for i in range(n):
        features = move_features(position, moves[i], own_rows)
        own = load(policy.moves, own_rows[0] * THIRD)
        for feature in range(1, features):
            own = add(own, load(policy.moves, own_rows[feature] * THIRD))
        ratings[i] = _output(policy.output, add(context, _real(own, STEP))) / POLICY_SCALE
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


@inline
def softmax(ratings: Array, n: int, temperature: float, chances: Array) -> None:
    top, weight = ratings[0], 0.0
    for i in range(1, n):
        top = greater(top, ratings[i])
    for i in range(n):
        chances[i] = math.exp((ratings[i] - top) / temperature)
        weight += chances[i]
    for i in range(n):
        chances[i] /= weight
