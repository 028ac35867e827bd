"""What a critic and a policy learn from."""

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..networks.features import MAX_FEATURES, MOVE_FEATURES
from ..rules.rng import uniform

MOVES_IN_AN_EXAMPLE = 8
CRITIC_EXAMPLE = np.dtype([("rows", "i2", MAX_FEATURES), ("score", "f4")], align=True)
POLICY_EXAMPLE = np.dtype(
    [
        ("rows", "i2", MAX_FEATURES),
        ("moves", "i2", (MOVES_IN_AN_EXAMPLE, MOVE_FEATURES)),  # unused moves are all 0
        ("scores", "f4", MOVES_IN_AN_EXAMPLE),
    ],
    align=True,
)
# Little is learned from a move rated this far behind the best, or from a game this near to being
# won or lost. Only this share of them is kept.
FAR_BEHIND, DECIDED, DULL_SHARE = 0.12, 0.02, 0.3


@inline
def keep_best(moves: Array, ratings: Array, n: int, top: float, rng: Array) -> int:
    """Drop the worst moves until they fit, and as a rule those far behind, down to two."""
    least = top - FAR_BEHIND if uniform(rng) > DULL_SHARE else -np.inf
    while n > 2:
        worst = 0
        for i in range(n):
            if ratings[i] < ratings[worst]:
                worst = i
        if n <= MOVES_IN_AN_EXAMPLE and ratings[worst] >= least:
            break
        n -= 1
        moves[worst], ratings[worst] = moves[n], ratings[n]
    return n
