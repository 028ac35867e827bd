"""Estimating an endgame by a best-first search, where a proof would cost too much.

It follows the line that the critic thinks best for both, gives the solver a short try at its end,
and failing that has the critic score every move there. Scores pass back up by minimax. For the
same work, this halves the squared error of asking the solver alone and falling back on the critic.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import greater, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..rules.choices import advance, choices
from ..rules.moves import MAX_MOVES
from ..rules.play import play_until_refill
from ..rules.position import POSITION, Position, is_over, mover
from .depth_first import NODES_PER_EVALUATION, UNKNOWN, Solver, solve_from

LINE_NODE = np.dtype(
    [
        ("position", POSITION),
        ("score", "f8"),  # seat 0's
        ("parent", "i4"),
        ("first", "i4"),  # its children are side by side
        ("children", "i4"),
        ("next", "i4"),  # the best of them that is not exact
        ("exact", "i8"),
    ],
    align=True,
)
LineTree = Annotated[Any, LINE_NODE, 1]
TREE_SIZE = 4096
TRY = 200
# The search stops once a score is this near to 0 or 1. The critic is seldom wrong when so sure.
SURE = 0.03


@inner
def look_ahead(
    networks: Networks,
    solver: Solver,
    memory: Array,
    tree: Array,
    p: Position,
    most_work: int,
    least_work: int,
) -> tuple[int, int]:
    """Leave seat 0's score in the tree's root; returns the tree's size, and the work.

    It does the `least_work` even when it is sure.
    """
    moves, forced = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.int64)
    root = tree[0]
    root.position = p
    _judge(networks, root, word(-1))
    size, work = 1, 1
    while work < (most_work if SURE < root.score < 1 - SURE else least_work) and not root.exact:
        at = word(0)
        while tree[at].children:
            at = word(tree[at].next)
        node = tree[at]
        solver.nodes = TRY
        exact = solve_from(solver, memory, node.position, word(0), node.score)
        work += 1 + (TRY - solver.nodes) // NODES_PER_EVALUATION
        if exact != UNKNOWN:
            node.score, node.exact, at = exact, True, word(node.parent)
        elif size + MAX_MOVES > len(tree):
            break
        else:
            node.first, node.children = size, choices(node.position, moves)
            for move in moves[: node.children]:
                child = tree[size]
                child.position = node.position
                play_until_refill(child.position, move)
                advance(child.position, forced)
                _judge(networks, child, at)
                size, work = size + 1, work + 1
        while at >= 0:
            _back_up(tree, tree[at])
            at = word(tree[at].parent)
    return size, work


@inline
def _judge(networks: Networks, node: Array, parent: int) -> None:
    node.score, node.exact = (
        expected_score(networks, node.position, word(0)),
        is_over(node.position),
    )
    node.parent, node.children = parent, 0


@inline
def _back_up(tree: Array, node: Array) -> None:
    seat, best, best_open, won = mover(node.position), -1.0, -1.0, False
    for i in range(node.first, node.first + node.children):
        score = 1 - tree[i].score if seat else tree[i].score
        best = greater(best, score)
        if tree[i].exact:
            won |= score == 1
        elif score > best_open:
            best_open, node.next = score, i
    node.score, node.exact = 1 - best if seat else best, won or best_open < 0
