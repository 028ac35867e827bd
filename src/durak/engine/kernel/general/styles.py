"""The ways in which another seat may play: a move by each habit, and the chances of a move."""

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import scratch, word
from ..networks.layers import softmax
from ..rules.cards import MAX_RANKS, PLAIN, RANKS, TRUMPS, whole_ranks
from ..rules.moves import MAX_MOVES, kind_of, laid_by
from ..rules.position import Position
from ..search.habit import TOP_TRUMPS, UP_TO_QUEENS, habit_move
from .evaluation import General, general_choices, rate_moves

STYLES = 3
# By the policy; by the cheapest card, as Club does; and by a habit that minds what others hold.
SHARP, PLAIN_HABIT, WATCHFUL_HABIT = range(STYLES)
_SIX = 4 * (MAX_RANKS - RANKS)
_SPARE, _PRECIOUS = PLAIN & (UP_TO_QUEENS + 1 << _SIX) - 1, TRUMPS & TOP_TRUMPS << _SIX
# When moves are read, a sharp seat is taken to follow the policy this loosely. It and a seat that
# plays by habit are taken to make these shares of their moves at random.
TEMPERATURE, SHARP_LAPSES, HABIT_LAPSES = 0.012, 0.04, 0.08


@inner
def move_by_habit(p: Position, style: int) -> int:
    watchful = style == WATCHFUL_HABIT
    return habit_move(p, PLAIN if watchful else _SPARE, 0 if watchful else _PRECIOUS, watchful)


@inline
def add_chances(networks: General, p: Position, move: int, chances: Array) -> int:
    """Set each style's chance of making the move; returns whether the policy was asked."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    n, sharp, alike = general_choices(p, moves), 0.0, 0
    if n > 1:
        rate_moves(networks, p, moves, n, ratings)
        softmax(ratings, n, TEMPERATURE, ratings)
    for i in range(n):
        if _are_alike(p, moves[i], move):
            sharp, alike = sharp + (ratings[i] if n > 1 else 1.0), alike + 1
    # A move that is no choice of the policy's, such as a defence that cannot be finished.
    at_random = alike / n if alike else 1 / (n + 1)
    chances[SHARP] = (1 - SHARP_LAPSES) * sharp + SHARP_LAPSES * at_random
    for style in range(SHARP + 1, STYLES):
        fits = _are_alike(p, move_by_habit(p, style), move)
        chances[style] = (1 - HABIT_LAPSES) * fits + HABIT_LAPSES * at_random
    return word(n > 1)


@inline
def _are_alike(p: Position, one: int, another: int) -> bool:
    """Whether two moves lay cards of one rank in the same way, and begin with a trump or do not."""
    first, second = laid_by(p, one), laid_by(p, another)
    if kind_of(one) != kind_of(another) or whole_ranks(first) != whole_ranks(second):
        return False
    return (first & PLAIN == 0) == (second & PLAIN == 0)
