"""The exact endgame solver.

It answers one question, "can this seat force the other to be the fool?", so every search has a
null window; a position where neither can is a draw. With transfer, play that comes back to an
earlier bout wins for nobody. A yes never rests on that, but a no may, and then it holds only on
that path and is not remembered.
"""

from typing import Any

import numpy as np

from .cards import RANKS, TRUMP_SUIT, higher_in_suit, highest, in_order, rank_of, suit_order
from .choices import useful_cards
from .compiler import inline, inner
from .machine import copy, count, lowest, scratch, upper_half
from .network import Networks, expected_score
from .position import (
    MAX_MOVES,
    PASS,
    Array,
    Position,
    add_sets,
    add_transfers,
    hand_of,
    is_defending,
    is_over,
    mover,
    play,
    single,
)

MAX_BOUTS = 100
MAX_BARRED = 32
SOLVER = np.dtype(
    [
        ("nodes", "i8"),  # the work left; below zero, answers mean nothing
        ("cycle", "i8"),  # the earliest bout on the path that a repetition has come back to
        ("path", "i8", (MAX_BOUTS, 3)),  # a bout is both hands and the attacker's seat
        ("barred", "i8", (MAX_BARRED, 3)),  # bouts already played twice: a third is a draw
        ("bars", "i8"),
    ],
    align=True,
)
Solver = Any
UNKNOWN = -1.0
NODES_PER_EVALUATION = 40

# A memory entry is two words: the attacker's hand, then the defender's with two bits for each
# player above it: "wins" and "cannot win".
_ATTACKER, _DEFENDER = 1 << 40, 1 << 42
_HAND = _ATTACKER - 1
_ANY_CARD = -1


@inner
def solve(networks: Networks, solver: Solver, memory: Array, p: Position, seat: int) -> float:
    """A seat's exact score, or UNKNOWN if the work ran out. The deck holds one card at most."""
    # Asking the likelier winner first usually saves the second question.
    first = seat if expected_score(networks, p, seat) > 0.5 else 1 - seat
    score = 0.5
    for winner in (first, 1 - first):
        if _wins(solver, memory, p, winner, np.int64(0), np.int64(_ANY_CARD)):
            score = 1.0 if winner == seat else 0.0
            break
    return score if solver.nodes >= 0 else UNKNOWN


@inner
def _wins(
    solver: Solver,
    memory: Array,
    p: Position,
    seat: int,
    bout: int,
    allowed: int,
) -> bool:
    """`bout` counts those on the path; `allowed` keeps cards thrown in after Take in one order."""
    if is_over(p):
        return hand_of(p, 1 - seat) != 0
    solver.nodes -= 1
    if solver.nodes < 0:
        return False
    slot, key, outer_cycle = -1, (0, 0), solver.cycle
    yes = _ATTACKER if seat == p.attacker else _DEFENDER
    if not p.table:
        if p.transfer and _repeats(solver, p, bout):
            return False
        if _is_memorable(solver, p):
            key = _key(p)
            slot = _slot(memory, key)
            if _holds(memory, slot, key) and memory[slot + 1] & 3 * yes:
                return bool(memory[slot + 1] & yes)
        solver.cycle = MAX_BOUTS
        bout += 1

    moves = scratch(MAX_MOVES, np.int64)
    n = _likeliest_first(p, allowed, moves)
    wanted = mover(p) == seat
    answer = not wanted
    for i in range(n):
        child = copy(p)
        play(child, moves[i])
        later = -2 * moves[i] if p.taking and moves[i] else _ANY_CARD
        if _wins(solver, memory, child, seat, bout, later) == wanted:
            answer = wanted
            break

    if not p.table:
        if answer or solver.cycle >= bout - 1:
            solver.cycle = MAX_BOUTS
            if slot >= 0 and solver.nodes >= 0:
                _remember(memory, slot, key, yes, answer)
        solver.cycle = min(solver.cycle, outer_cycle)
    return answer


@inline
def _likeliest_first(p: Position, allowed: int, moves: Array) -> int:
    """The moves that can matter. A set is needed only where a transfer may answer it."""
    if p.transfer and not p.table:
        n = add_sets(p.attackers, p.room, moves, np.int64(0))
    else:
        n = add_transfers(p, moves, np.int64(0)) if is_defending(p) else 0
        cards = useful_cards(p) & allowed
        while cards:
            moves[n] = single(p, lowest(cards))
            cards &= cards - 1
            n += 1
    if n > 1:
        _sort_by_cost(p, moves, n)
    moves[n] = PASS
    return n + (p.table != 0)


@inline
def _sort_by_cost(p: Position, moves: Array, n: int) -> None:
    costs = scratch(MAX_MOVES, np.int64)
    for i in range(n):
        move, cost, place = moves[i], _cost(p, moves[i]), i
        while place and costs[place - 1] > cost:
            moves[place], costs[place] = moves[place - 1], costs[place - 1]
            place -= 1
        moves[place], costs[place] = move, cost


@inline
def _cost(p: Position, move: int) -> int:
    """Four to a rank. The other terms were fitted to the nodes spent on club players' endgames."""
    card = highest(move & ~p.table)
    rank = rank_of(card)
    cost = (card & ~3) + 36 * (card & 3 == TRUMP_SUIT)
    if is_defending(p):
        invited = 0 if p.table & rank else count(p.attackers & rank)
        return cost + 10 * invited
    needs_a_trump = not p.taking and not p.defenders & higher_in_suit(card)
    return cost + 9 * count(p.attackers & rank & ~move) - 8 * needs_a_trump


@inline
def _repeats(solver: Solver, p: Position, bout: int) -> bool:
    """Whether this bout is a draw by repetition; if not, it joins the path."""
    for i in range(solver.bars):
        if _is_bout(solver.barred[i], p):
            return True
    for earlier in range(bout):
        if _is_bout(solver.path[earlier], p):
            solver.cycle = min(solver.cycle, earlier)
            return True
    if bout == MAX_BOUTS:
        solver.nodes = -1
        return True
    entry = solver.path[bout]
    entry[0], entry[1], entry[2] = p.attackers, p.defenders, p.attacker
    return False


@inline
def _is_bout(entry: Array, p: Position) -> bool:
    return bool(entry[0] == p.attackers and entry[1] == p.defenders and entry[2] == p.attacker)


@inline
def _is_memorable(solver: Solver, p: Position) -> bool:
    """A key leaves out the deck and the barred bouts, so neither may lie ahead."""
    if not p.attackers & p.attackers - 1:
        return False  # one card to lead is quicker to play out than to look up
    barred_cards = solver.barred[0, 0] | solver.barred[0, 1]
    return not p.stock and not (solver.bars and p.attackers | p.defenders == barred_cards)


@inline
def _key(p: Position) -> tuple[int, int]:
    """Both hands with empty ranks closed up and plain suits sorted, so that twins share a key."""
    first = second = 0
    for rank in range(RANKS):
        ours, theirs = p.attackers >> 4 * rank & 15, p.defenders >> 4 * rank & 15
        shift = 4 if ours | theirs else 0
        first, second = first << shift | ours, second << shift | theirs
    order = suit_order(first, second)
    return in_order(first, order), in_order(second, order)


@inline
def _slot(memory: Array, key: tuple[int, int]) -> int:
    mixed = upper_half(key[0] * 0x2545F4914F6CDD1D + key[1] * 0x5851F42D4C957F2D)
    return mixed & (len(memory) - 2)


@inline
def _holds(memory: Array, slot: int, key: tuple[int, int]) -> bool:
    return bool(memory[slot] == key[0] and memory[slot + 1] & _HAND == key[1])


@inline
def _remember(memory: Array, slot: int, key: tuple[int, int], yes: int, answer: bool) -> None:
    if not _holds(memory, slot, key):
        memory[slot], memory[slot + 1] = key
    other_cannot = 2 * (_ATTACKER + _DEFENDER - yes)
    memory[slot + 1] |= yes | other_cannot if answer else 2 * yes
