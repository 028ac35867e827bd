"""A proof-number search above the solver, for endgames where one wrong turn would cost it dear.

It keeps a tree of the positions that the solver could not settle in one short try. Each has two
numbers, for the work that it may take to prove a win and to disprove it, first guessed from the
critic's score and the cards left. The next try goes wherever the root looks cheapest to settle.
"""

import math
from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, greater, lesser, scratch, upper_half, word
from ..networks.evaluation import Networks, score_after
from ..rules.moves import CARD_BITS, DONE, MAX_MOVES
from ..rules.play import play
from ..rules.position import POSITION, Position, attackers, defenders, mover
from .depth_first import ANY_CARD, Solver, has_key, try_to_win
from .memory import ANY_LENGTH, NEVER, key_of, recall, remember, slot_of
from .ordering import ordered_moves

NODE = np.dtype(
    [
        ("position", POSITION),
        ("allowed", "i8"),  # the cards that may still be thrown in
        ("proof", "f8"),  # zero once the win is proven
        ("disproof", "f8"),
        ("parent", "i8"),
        ("first", "i8"),  # its children are side by side
        ("children", "i8"),
        ("next", "i8"),  # the child to try next
        ("length", "i8"),  # of the win, or NEVER, or UNSETTLED
        ("cycle", "i8"),  # the earliest node that its disproof repeats, if before itself
    ],
    align=True,
)
# What trees have settled, in the middle of bouts too, for lines to follow: a position and a length.
SETTLED = np.dtype([("key", "i8", 5), ("length", "i8")], align=True)
UNSETTLED = -1
ProofTree = Annotated[Any, NODE, 1]
Settled = Annotated[Any, SETTLED, 1]

# The solver's nodes for a try, and for a glance at a new position. A new position costs as much as
# this many besides, mostly for the critic.
TRY, GLANCE, NODES_A_POSITION = 2000, 4, 40
# A first guess of work grows by e to this power with each card, and with the square of the odds
# against. Each place down the solver's order adds a part, as cheap cards make short proofs.
GROWTH, LEAST_CHANCE, PLACE = 0.35, 0.02, 0.3


@inner
def prove(
    networks: Networks,
    solver: Solver,
    memory: Array,
    tree: Array,
    settled: Array,
    p: Position,
    seat: int,
) -> int:
    """`solver.length_of_win` for a win of any length. A full tree counts as the end of the work."""
    _plant(tree[0], p, word(-1), word(ANY_CARD))
    size = word(1)
    while tree[0].length == UNSETTLED and solver.nodes >= 0:
        at = word(0)
        while tree[at].children and not _try(solver, memory, settled, tree[at], seat, word(1)):
            at = tree[at].next
        node = tree[at]
        if not node.children and not _try(solver, memory, settled, node, seat, word(TRY)):
            if size + MAX_MOVES > len(tree):
                solver.nodes = -1
                break
            size = _expand(networks, solver, memory, tree, settled, at, size, seat)
        while at >= 0:
            if tree[at].length == UNSETTLED:
                _update(tree, at, seat)
                if tree[at].length != UNSETTLED:
                    _keep(solver, memory, settled, tree[at], at, seat)
            at = tree[at].parent
    if tree[0].length == UNSETTLED:
        return NEVER
    solver.nodes = greater(solver.nodes, 0)
    return int(tree[0].length)


@inline
def _plant(node: Array, p: Position, parent: int, allowed: int) -> None:
    node.position, node.parent, node.allowed = p, parent, allowed
    node.children, node.length, node.cycle = 0, UNSETTLED, 1 << 62


@inline
def _settle(node: Array, length: int) -> None:
    node.length = length
    node.proof, node.disproof = (math.inf, 0.0) if length == NEVER else (0.0, math.inf)


@inner
def _try(solver: Solver, memory: Array, settled: Array, node: Array, seat: int, nodes: int) -> bool:
    """Settle a node if that has been done before, or the solver can within so many nodes."""
    key = _key(node.position, seat)
    entry, same = settled[_slot(settled, key)], True
    for i in range(len(key)):
        same &= entry.key[i] == key[i]
    if same:
        _settle(node, entry.length)
        return True
    solver.floor = greater(solver.nodes - nodes, 0)
    length = try_to_win(solver, memory, node.position, seat, word(ANY_LENGTH), node.allowed)
    finished, solver.floor = solver.nodes >= solver.floor, 0
    if finished:
        _settle(node, length)
    return bool(finished)


@inline
def _expand(
    networks: Networks,
    solver: Solver,
    memory: Array,
    tree: Array,
    settled: Array,
    at: int,
    size: int,
    seat: int,
) -> int:
    """Give a node its children; returns the tree's new size."""
    p, allowed, moves = tree[at].position, tree[at].allowed, scratch(MAX_MOVES, np.int64)
    n = ordered_moves(p, allowed, moves)
    tree[at].first, tree[at].children = size, n
    for i in range(n):
        child, move = tree[size + i], moves[i]
        allowed &= ~(move & CARD_BITS)
        _plant(child, p, at, allowed if p.taking and move != DONE else ANY_CARD)
        after = child.position
        play(after, move)
        earlier = _repeated(tree, at, after)
        if earlier >= 0:
            child.cycle = earlier
            _settle(child, word(NEVER))
        elif not _try(solver, memory, settled, child, seat, word(GLANCE)):
            solver.nodes -= NODES_A_POSITION
            score = score_after(networks, p, move, seat)
            staying = count(after.table) * (1.0 if after.taking else 0.5)
            work = math.exp(GROWTH * (count(attackers(after) | defenders(after)) + staying))
            good, bad = score + LEAST_CHANCE, 1 - score + LEAST_CHANCE
            child.proof, child.disproof = work / (good * good), work / (bad * bad)
    return size + n


@inline
def _repeated(tree: Array, at: int, p: Position) -> int:
    """The node, from this one up, that began the same bout as a position does; or else -1."""
    while at >= 0:
        earlier = tree[at].position
        hands = attackers(earlier) == attackers(p) and defenders(earlier) == defenders(p)
        if hands and earlier.attacker == p.attacker and not p.table | earlier.table:
            break
        at = tree[at].parent
    return at


@inline
def _update(tree: Array, at: int, seat: int) -> None:
    """The mover needs one child to go their way, and the other player needs them all."""
    node = tree[at]
    wanted = mover(node.position) == seat
    least, total, length, cycle = math.inf, 0.0, word(0), node.cycle
    for i in range(node.children):
        child = tree[node.first + i]
        mine, theirs = (child.proof, child.disproof) if wanted else (child.disproof, child.proof)
        mine *= 1 + PLACE * i
        if mine < least:
            least, node.next = mine, node.first + i
        total += theirs
        length, cycle = greater(length, child.length), lesser(cycle, child.cycle)
    node.proof, node.disproof = (least, total) if wanted else (total, least)
    if not least:
        length, cycle = tree[node.next].length, tree[node.next].cycle
    if not least or not total:
        node.length = length + (length < ANY_LENGTH and not node.position.table)
        node.cycle = cycle if length == NEVER else node.cycle


@inline
def _keep(solver: Solver, memory: Array, settled: Array, node: Array, at: int, seat: int) -> None:
    """Remember a result, unless it rests on a repetition or on leaving moves to a sibling."""
    p = node.position
    mover_fails = (node.length == NEVER) == (mover(p) == seat)
    if node.cycle < at or (mover_fails and node.allowed != ANY_CARD):
        return
    key = _key(p, seat)
    entry = settled[_slot(settled, key)]
    entry.length = node.length
    for i in range(len(key)):
        entry.key[i] = key[i]
    if not p.table and has_key(solver, p):
        hands, defends = key_of(p), word(seat != p.attacker)
        slot = slot_of(memory, hands)
        wins_in, not_in = recall(memory, slot, hands, defends)
        not_in = ANY_LENGTH if node.length == NEVER else not_in
        remember(memory, slot, hands, defends, lesser(wins_in, node.length), not_in)


@inline
def _key(p: Position, seat: int) -> tuple[int, int, int, int, int]:
    turn = 1 + 2 * p.taking + 4 * (p.deck != 0) + 8 * p.room + 64 * p.attacker + 512 * seat
    return attackers(p), defenders(p), p.table, p.open, turn + 4096 * p.trump_shown


@inline
def _slot(settled: Array, key: tuple[int, int, int, int, int]) -> int:
    mixed = word(0)
    for part in key:
        mixed = (mixed + part) * 0x2545F4914F6CDD1D
    return upper_half(mixed) & (len(settled) - 1)
