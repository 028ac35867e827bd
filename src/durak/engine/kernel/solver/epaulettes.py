"""Winning in style: leaving the fool to take unbeaten cards of the pack's lowest rank.

The solver's shortcuts keep the result but not the last bout, so this search tries every legal move.
It asks the solver at each new bout, and so stays among the positions that are won.
"""

import numpy as np

from ..compile.arguments import Array, Words
from ..compile.decorators import entry, inner
from ..compile.primitives import copy, count, scratch, upper_half, word
from ..rules.moves import MAX_MOVES, legal_moves
from ..rules.play import play
from ..rules.position import (
    Position,
    attackers,
    defenders,
    final_score,
    hand_of,
    in_play,
    is_over,
    mover,
)
from ..rules.rng import mix
from .depth_first import Solver, length_of_win
from .memory import ANY_LENGTH, NEVER

# A win that takes more bouts than this is not looked for, which also ends any circle of transfers.
MOST_BOUTS = 8
# The same bout comes up by many roads. An entry is the question's hash, and the answer below it.
ANSWERS = 1 << 12


@entry
def can_hang(
    solver: Solver,
    memory: Words,
    answers: Words,
    p: Position,
    lowest_rank: int,
    move: int,
    many: int,
) -> bool:
    """Whether the mover can, after this move, force a win with so `many` epaulettes.

    It says no once the solver's work is spent.
    """
    wanted = lowest_rank, many, mover(p)
    return _hangs_after(solver, memory, answers, p, move, wanted, word(MOST_BOUTS))


@inner
def _hangs_after(
    solver: Solver,
    memory: Array,
    answers: Array,
    before: Position,
    move: int,
    wanted: tuple[int, int, int],
    bouts: int,
) -> bool:
    (lowest_rank, many, seat), p, key = wanted, copy(before), word(0)
    play(p, move)
    solver.nodes -= 1
    if is_over(p):
        hung = count(before.open & lowest_rank)
        return bool(final_score(p, seat) == 1 and before.taking and hung >= many)
    if solver.nodes < 0 or count(in_play(p) & lowest_rank) < many:
        return False
    if not p.table:
        if not bouts or not hand_of(p, seat) & lowest_rank:
            return False
        key = mix(mix(mix(word(many), p.attacker << 4 | bouts), attackers(p)), defenders(p)) << 1
        if answers[upper_half(key) & ANSWERS - 1] & ~1 == key:
            return bool(answers[upper_half(key) & ANSWERS - 1] & 1)
        if length_of_win(solver, memory, p, seat, word(ANY_LENGTH)) == NEVER:
            return False
        bouts -= 1
    moves, mine = scratch(MAX_MOVES, np.int64), mover(p) == seat
    hangs = not mine
    for each in moves[: legal_moves(p, moves)]:
        if _hangs_after(solver, memory, answers, p, each, wanted, bouts) == mine:
            hangs = mine
            break
    if key and solver.nodes >= 0:
        answers[upper_half(key) & ANSWERS - 1] = key | hangs
    return hangs
