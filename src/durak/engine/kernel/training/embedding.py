"""The first layer of a network while it is learned, which is a sum of rows of floats."""

from ..compile.arguments import ShortRows, SingleRows
from ..compile.decorators import entry
from ..compile.primitives import LANES, add, load, store


@entry
def sum_rows(weights: SingleRows, rows: ShortRows, sums: SingleRows) -> None:
    """Each list's rows of weights, added up. Row 0 counts once."""
    width = weights.shape[1]
    for i in range(len(rows)):
        for column in range(0, width, LANES):
            lanes = load(weights, column)
            for j in range(rows.shape[1]):
                if not rows[i, j]:
                    break
                lanes = add(lanes, load(weights, rows[i, j] * width + column))
            store(sums, i * width + column, lanes)


@entry
def spread_gradients(gradients: SingleRows, rows: ShortRows, weights: SingleRows) -> None:
    """The reverse of `sum_rows`, adding each sum's gradient to its rows."""
    width = weights.shape[1]
    for i in range(len(rows)):
        for column in range(0, width, LANES):
            lanes = load(gradients, i * width + column)
            store(weights, column, add(load(weights, column), lanes))
            for j in range(rows.shape[1]):
                if not rows[i, j]:
                    break
                at = rows[i, j] * width + column
                store(weights, at, add(load(weights, at), lanes))
