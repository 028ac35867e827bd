"""The exact endgame solver.

It answers one question, "can this seat force the other to be the fool within so many more bouts?",
so every search has a null window; a position where neither ever can is a draw. With transfer, play
that comes back to an earlier bout wins for nobody. A yes never rests on that, but a no may, and
then it holds only on that path and is not remembered.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import copy, copy_start, count, greater, lesser, scratch, word
from ..networks.evaluation import Networks, expected_score
from ..rules.moves import CARD_BITS, DONE, MAX_MOVES
from ..rules.play import play_inline
from ..rules.position import ENDGAME_BYTES, Position, attackers, defenders, mover, other
from .forced_results import ATTACKER_WINS, DEFENDER_WINS, OPEN, result_of_bout, runs_out
from .memory import ANY_LENGTH, NEVER, key_of, recall, remember, slot_of
from .ordering import moves_that_matter, put_in_order

MAX_BOUTS = 100
MAX_BARRED = 32
SOLVER = np.dtype(
    [
        ("nodes", "i8"),  # the work left; below zero, answers mean nothing
        ("floor", "i8"),  # the work left at which the present try gives up
        ("cycle", "i8"),  # the earliest bout on the path that a repetition has come back to
        ("path", "i8", (MAX_BOUTS, 3)),  # a bout is both hands and the attacker's seat
        ("barred", "i8", (MAX_BARRED, 3)),  # bouts already played twice: a third is a draw
        ("bars", "i8"),
    ],
    align=True,
)
Solver = Annotated[Any, SOLVER, 0]
UNKNOWN = -1.0
NODES_PER_EVALUATION = 25
ANY_CARD = -1


@inline
def solve(networks: Networks, solver: Solver, memory: Array, p: Position, seat: int) -> float:
    """A seat's exact score, or UNKNOWN if the work ran out. The deck holds one card at most."""
    return solve_from(solver, memory, p, seat, expected_score(networks, p, seat))


@inner
def solve_from(solver: Solver, memory: Array, p: Position, seat: int, guess: float) -> float:
    """`solve`, given a guess: asking the likelier winner first usually saves a second question."""
    first = seat if guess > 0.5 else other(p, seat)
    score = 0.5
    for winner in (first, other(p, first)):
        if length_of_win(solver, memory, p, winner, word(ANY_LENGTH)) != NEVER:
            score = 1.0 if winner == seat else 0.0
            break
    return score if solver.nodes >= 0 else UNKNOWN


@inline
def length_of_win(solver: Solver, memory: Array, p: Position, seat: int, within: int) -> int:
    """A number of bouts, `within` or fewer, in which a seat can force a win; or else NEVER.

    It counts those yet to begin, and so not one that is under way. It need not be the least.
    """
    return try_to_win(solver, memory, p, seat, within, word(ANY_CARD))


@inline
def try_to_win(
    solver: Solver, memory: Array, p: Position, seat: int, within: int, allowed: int
) -> int:
    """`length_of_win` when only the `allowed` cards may be thrown in after this Take."""
    return _search(solver, memory, copy(p), seat, within, word(0), allowed)


@inner
def _search(
    solver: Solver, memory: Array, p: Position, seat: int, within: int, bout: int, allowed: int
) -> int:
    """`bout` counts those on the path, and `allowed` keeps a set from being thrown in twice.

    It changes `p`. It is one long function because Numba cannot cache two that call each other.
    """
    moves = scratch(MAX_MOVES, np.int64)
    while True:
        result = OPEN if p.deck else result_of_bout(p)
        if result != OPEN:
            return (
                0 if result == (ATTACKER_WINS if seat == p.attacker else DEFENDER_WINS) else NEVER
            )
        if not p.table:
            break
        n = moves_that_matter(p, allowed, moves)
        if n > 1:
            break
        play_inline(p, moves[0])
        allowed = ANY_CARD
    solver.nodes -= 1
    if solver.nodes < solver.floor:
        return NEVER

    slot, key, outer_cycle = -1, (0, 0), solver.cycle
    wins_in, not_in, defends = NEVER, 0, word(seat != p.attacker)
    later, any_length = within, within == ANY_LENGTH
    if not p.table:
        if not within or (solver.bars and _is_barred(solver, p)):
            return NEVER
        if not p.deck and not solver.bars and runs_out(p):
            if defends:
                return NEVER
            if count(attackers(p)) <= within:
                return count(attackers(p))
        if has_key(solver, p):
            key = key_of(p)
            slot = slot_of(memory, key)
            wins_in, not_in = recall(memory, slot, key, defends)
            if wins_in <= within:
                return wins_in
            if not_in >= within:
                return NEVER
        if p.transfer and any_length and _repeats(solver, p, bout):
            return NEVER
        solver.cycle, bout, later = MAX_BOUTS, bout + 1, within - (not any_length)
        n = moves_that_matter(p, allowed, moves)

    put_in_order(p, moves, n)
    wanted = mover(p) == seat
    length = NEVER if wanted else 0
    for move in moves[:n]:
        child = copy_start(p, ENDGAME_BYTES)
        play_inline(child, move)
        allowed &= ~(move & CARD_BITS)
        onward = allowed if p.taking and move != DONE else ANY_CARD
        found = _search(solver, memory, child, seat, later, bout, onward)
        length = lesser(length, found) if wanted else greater(length, found)
        if (found != NEVER) == wanted or solver.nodes < solver.floor:
            break

    if not p.table:
        length += length < ANY_LENGTH
        if length != NEVER or solver.cycle >= bout - 1:
            solver.cycle = MAX_BOUTS
            if slot >= 0 and solver.nodes >= solver.floor:
                not_in = within if length == NEVER else not_in
                remember(memory, slot, key, defends, lesser(length, wins_in), not_in)
        solver.cycle = lesser(solver.cycle, outer_cycle)
    return length


@inline
def _is_barred(solver: Solver, p: Position) -> bool:
    barred = False
    for i in range(solver.bars):
        barred |= _is_bout(solver.barred[i], p)
    return barred


@inline
def _repeats(solver: Solver, p: Position, bout: int) -> bool:
    """Whether this bout is on the path already; if not, it joins it."""
    for earlier in range(bout):
        if _is_bout(solver.path[earlier], p):
            solver.cycle = lesser(solver.cycle, earlier)
            return True
    if bout == MAX_BOUTS:
        solver.nodes = solver.floor - 1
        return True
    entry = solver.path[bout]
    entry[0], entry[1], entry[2] = attackers(p), defenders(p), p.attacker
    return False


@inline
def _is_bout(entry: Array, p: Position) -> bool:
    return bool(entry[0] == attackers(p) and entry[1] == defenders(p) and entry[2] == p.attacker)


@inline
def has_key(solver: Solver, p: Position) -> bool:
    """A key leaves out the barred bouts, so none may lie ahead."""
    if not attackers(p) & attackers(p) - 1:
        return False  # one card to lead is quicker to play out than to look up
    barred_cards = solver.barred[0, 0] | solver.barred[0, 1]
    return not (solver.bars and attackers(p) | defenders(p) == barred_cards)
