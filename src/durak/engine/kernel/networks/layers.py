"""The arithmetic of every policy and critic.

Each adds up a row of 16-bit weights for each feature, then passes the sum through a 16-bit layer
and one of floats, skipping inputs that the rectifier has zeroed. A policy adds a move's own rows to
the last sum.
"""

import math
from typing import Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import (
    LANES,
    add,
    greater,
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


def networks_of(critics: int, critic_rows: int, policies: int, rows: int, move_rows: int) -> Any:
    """The type of a record that holds so many critics and policies, with so many features."""
    critic = np.dtype(_layers(critic_rows), align=True)
    policy = np.dtype([*_layers(rows), ("moves", "i2", (move_rows, THIRD))], align=True)
    return np.dtype([("critics", critic, critics), ("policies", policy, policies)], align=True)


def _layers(rows: int) -> list[tuple[str, str, tuple[int, ...]]]:
    return [
        ("features", "i2", (rows, FIRST)),  # row 0 is the bias
        ("second", "i2", (FIRST + 1, SECOND)),  # the last row is the bias
        ("third", "f4", (SECOND + 1, THIRD)),
        ("output", "f4", (THIRD,)),
    ]


@inline
def critic_score(critic: Array, rows: Array) -> float:
    sums = trunk(critic.features[0], critic.second, critic.third, rows)
    return 1 / (1 + math.exp(-_output(critic.output, sums)))


@inline
def move_rating(policy: Array, context: Any, rows: Array, features: int) -> float:
    """`context` is the position's `trunk`, and the move's features are the first of the `rows`."""
    own = load(policy.moves, rows[0] * THIRD)
    for feature in range(1, features):
        own = add(own, load(policy.moves, rows[feature] * THIRD))
    return _output(policy.output, add(context, _real(own, STEP))) / POLICY_SCALE


@inner
def trunk(table: Array, second_layer: Array, third_layer: Array, rows: Array) -> Any:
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
