"""The exact endgame solver.

It answers one question, "can this seat force the other to be the fool?", so every search has a
null window; a position where neither can is a draw. With transfer, play that comes back to an
earlier bout wins for nobody. A yes never rests on that, but a no may, and then it holds only on
that path and is not remembered.
"""

from typing import Any

import numpy as np

from .cards import (
    MAX_RANKS,
    RANKS,
    TRUMP_SUIT,
    higher_in_suit,
    highest,
    in_order,
    rank_of,
    suit_order,
)
from .choices import useful_cards
from .compiler import inline, inner
from .intrinsics import copy, count, lowest, scratch, upper_half, word
from .network import Networks, expected_score, score_after
from .position import (
    MAX_MOVES,
    PASS,
    Array,
    Position,
    add_sets,
    add_transfers,
    fits_networks,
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
        ("floor", "i8"),  # the work left at which the present quick try gives up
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
# Moves are tried cheapest first for this many nodes. A position that needs more is large enough
# to repay the critic's opinion on their order.
QUICK_TRY = 2000
# Of two moves that both win, the cheaper tends to have the shorter proof, so the critic's score is
# discounted by this for each place down the list. Without that, asking it made proofs larger.
DISCOUNT = 0.9

# A memory entry is two words: the attacker's hand, then the defender's with two bits for each
# player above it: "wins" and "cannot win".
_ATTACKER, _DEFENDER = 1 << 56, 1 << 58
_HAND = _ATTACKER - 1
_ANY_CARD = -1


@inner
def solve(networks: Networks, solver: Solver, memory: Array, p: Position, seat: int) -> float:
    """A seat's exact score, or UNKNOWN if the work ran out. The deck holds one card at most."""
    # Asking the likelier winner first usually saves the second question.
    first = seat if expected_score(networks, p, seat) > 0.5 else 1 - seat
    score = 0.5
    for winner in (first, 1 - first):
        if _wins(networks, solver, memory, p, winner, word(0), word(_ANY_CARD)):
            score = 1.0 if winner == seat else 0.0
            break
    return score if solver.nodes >= 0 else UNKNOWN


@inner
def _wins(
    networks: Networks,
    solver: Solver,
    memory: Array,
    p: Position,
    seat: int,
    bout: int,
    allowed: int,
) -> bool:
    """`bout` counts those on the path; `allowed` keeps cards thrown in after Take in one order.

    It is one long function because Numba cannot cache functions that call each other.
    """
    if is_over(p):
        return hand_of(p, 1 - seat) != 0
    solver.nodes -= 1
    floor = solver.floor
    if solver.nodes < floor:
        return False
    slot, key, outer_cycle = -1, (0, 0), solver.cycle
    yes = _ATTACKER if seat == p.attacker else _DEFENDER
    if not p.table:
        if p.transfer and _repeats(solver, p, bout):
            return False
        if _has_key(solver, p):
            key = _key(p)
            slot = _slot(memory, key)
            if _holds(memory, slot, key) and memory[slot + 1] & 3 * yes:
                return bool(memory[slot + 1] & yes)
        solver.cycle = MAX_BOUTS
        bout += 1

    moves = scratch(MAX_MOVES, np.int64)
    n, i = _cheapest_first(p, allowed, moves), word(0)
    wanted = mover(p) == seat
    answer = not wanted
    if n > 1:
        solver.floor = max(floor, solver.nodes - QUICK_TRY)
    while i < n and answer != wanted and solver.nodes >= floor:
        child = copy(p)
        play(child, moves[i])
        later = -2 * moves[i] if p.taking and moves[i] else _ANY_CARD
        result = _wins(networks, solver, memory, child, seat, bout, later)
        if solver.nodes >= solver.floor:
            answer, i = result, i + 1
        elif solver.nodes >= floor:
            solver.floor = floor
            solver.nodes -= _order_by_critic(networks, p, moves[i:n]) * NODES_PER_EVALUATION
    solver.floor = floor

    if not p.table:
        if answer or solver.cycle >= bout - 1:
            solver.cycle = MAX_BOUTS
            if slot >= 0 and solver.nodes >= floor:
                _remember(memory, slot, key, yes, answer)
        solver.cycle = min(solver.cycle, outer_cycle)
    return answer


@inner
def _order_by_critic(networks: Networks, p: Position, moves: Array) -> int:
    """Put the moves that the critic likes first; returns the evaluations that took."""
    if len(moves) == 1:
        return 0
    costs = scratch(MAX_MOVES, np.float64)
    for i in range(len(moves)):
        _insert(moves, costs, i, -score_after(networks, p, moves[i], mover(p)) * DISCOUNT**i)
    return len(moves)


@inline
def _insert(moves: Array, costs: Array, place: int, cost: float) -> None:
    """One step of an insertion sort: the move at `place` goes back past all the dearer ones."""
    move = moves[place]
    while place and costs[place - 1] > cost:
        moves[place], costs[place] = moves[place - 1], costs[place - 1]
        place -= 1
    moves[place], costs[place] = move, cost


@inline
def _cheapest_first(p: Position, allowed: int, moves: Array) -> int:
    """The moves that can matter. A set is needed only where a transfer may answer it."""
    if p.transfer and not p.table:
        n = add_sets(p.attackers, p.room, moves, word(0))
    else:
        n = add_transfers(p, moves, word(0)) if is_defending(p) else 0
        cards = useful_cards(p) & allowed
        while cards:
            moves[n] = single(p, lowest(cards))
            cards &= cards - 1
            n += 1
    if n > 1:
        costs = scratch(MAX_MOVES, np.int64)
        for i in range(n):
            _insert(moves, costs, i, _cost(p, moves[i]))
    moves[n] = PASS
    return n + 1 if p.table else n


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
def _has_key(solver: Solver, p: Position) -> bool:
    """A key leaves out the deck and the barred bouts, so neither may lie ahead."""
    if not p.attackers & p.attackers - 1:
        return False  # one card to lead is quicker to play out than to look up
    barred_cards = solver.barred[0, 0] | solver.barred[0, 1]
    return not p.deck and not (solver.bars and p.attackers | p.defenders == barred_cards)


@inline
def _key(p: Position) -> tuple[int, int]:
    """Both hands with empty ranks closed up and plain suits sorted, so that twins share a key."""
    first, second = _close_up(p, RANKS) if fits_networks(p) else _close_up(p, MAX_RANKS)
    order = suit_order(first, second)
    return in_order(first, order), in_order(second, order)


@inline
def _close_up(p: Position, ranks: int) -> tuple[int, int]:
    first = second = 0
    for rank in range(ranks):
        ours, theirs = p.attackers >> 4 * rank & 15, p.defenders >> 4 * rank & 15
        shift = 4 if ours | theirs else 0
        first, second = first << shift | ours, second << shift | theirs
    return first, second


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
