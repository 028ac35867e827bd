"""The questions that an analysis asks of an endgame's moves."""

import numpy as np

from .cards import cheapest
from .choices import choices, useful_cards
from .compiler import entry, inline, inner
from .intrinsics import copy, scratch, word
from .memory import ANY_LENGTH, NEVER
from .network import Networks, score_after
from .ordering import moves_that_matter, put_in_order
from .position import (
    MAX_MOVES,
    PASS,
    Array,
    Position,
    final_score,
    is_over,
    mover,
    play,
    single,
)
from .rng import below, uniform
from .solver import ANY_CARD, Solver, length_of_win, solve

# How often the imagined person plays the obvious move, their cheapest card.
HABIT = 0.7
MAX_TURNS = 200
FIRST_TRY, LAST_TRY = 1000, 1 << 40
NOBODY = -1


@entry
def estimate_move(networks: Networks, p: Position, move: int) -> float:
    return score_after(networks, p, move, mover(p))


@entry
def play_guessed_move(networks: Networks, p: Position, last: int) -> int:
    """Play the `last` move of a line, and choose the next by the critic."""
    play(p, last)
    moves = scratch(MAX_MOVES, np.int64)
    n = moves_that_matter(p, word(ANY_CARD), moves)
    best, top = word(PASS), -1.0
    for move in moves[:n]:
        score = score_after(networks, p, move, mover(p))
        if score > top:
            best, top = move, score
    return best


@entry
def solve_move(networks: Networks, solver: Solver, memory: Array, p: Position, move: int) -> float:
    """The mover's exact score after a move, or UNKNOWN."""
    child = copy(p)
    play(child, move)
    return solve(networks, solver, memory, child, mover(p))


@entry
def length_after(solver: Solver, memory: Array, p: Position, move: int, within: int) -> int:
    """`length_of_win` for the mover, once a move is played."""
    return _length_after(solver, memory, p, move, mover(p), within)


@inner
def _length_after(
    solver: Solver, memory: Array, p: Position, move: int, seat: int, within: int
) -> int:
    child = copy(p)
    play(child, move)
    return length_of_win(solver, memory, child, seat, within)


@entry
def play_line_move(
    solver: Solver, memory: Array, p: Position, last: int, winner: int, within: int
) -> tuple[int, int]:
    """Play the `last` move of a proven line, and choose the next: the winner's quickest, or the
    loser's slowest. Returns it, and the length in which the game is won after it.

    Work is spent on shortening the win only while `solver.nodes` lasts. The result is always kept.
    """
    play(p, last)
    moves = scratch(MAX_MOVES, np.int64)
    n = moves_that_matter(p, word(ANY_CARD), moves)
    if is_over(p) or (n == 1 and p.table):
        return moves[0], within
    put_in_order(p, moves, n)
    seat = mover(p)
    if winner == NOBODY:
        return _first_proven(solver, memory, p, moves[:n], 1 - seat, word(ANY_LENGTH), word(0))
    within = _shortest(solver, memory, p, winner, within)
    within -= not p.table and within < ANY_LENGTH
    if seat == winner:
        return _first_proven(solver, memory, p, moves[:n], seat, within, word(1))
    for move in moves[: n if within else 0]:
        if _length_after(solver, memory, p, move, winner, within - 1) == NEVER:
            return move, within
    return moves[0], within


@inline
def _shortest(solver: Solver, memory: Array, p: Position, seat: int, known: int) -> int:
    for within in range(known):
        length = length_of_win(solver, memory, p, seat, within)
        if solver.nodes < 0:
            break
        if length != NEVER:
            return length
    return known


@inner
def _first_proven(
    solver: Solver, memory: Array, p: Position, moves: Array, seat: int, within: int, wins: int
) -> tuple[int, int]:
    """A move after which a seat wins, or does not. There is one, and its proof is mostly in memory.

    The moves take turns with more and more work, so that no time goes on one that is hard to judge.
    """
    left, nodes, n = solver.nodes, FIRST_TRY, len(moves)
    while n > 1 and nodes < LAST_TRY:
        unsettled = 0
        for move in moves[:n]:
            solver.nodes = nodes
            length = _length_after(solver, memory, p, move, seat, within)
            if solver.nodes < 0:
                moves[unsettled] = move
                unsettled += 1
            elif (length != NEVER) == wins:
                solver.nodes = left
                return move, length
        n, nodes = unsettled, 4 * nodes
    solver.nodes = left
    return moves[0], within


@entry
def play_against_a_person(
    networks: Networks,
    solver: Solver,
    memory: Array,
    p: Position,
    move: int,
    proven: float,
    rng: Array,
) -> float:
    """The mover's score in one imagined game against a person, who may not find the best moves."""
    seat, game = mover(p), copy(p)
    play(game, move)
    for _ in range(MAX_TURNS):
        if is_over(game):
            return max(final_score(game, seat), proven)
        may_err = mover(game) != seat
        play(game, _persons_move(game, rng))
        if may_err or proven:
            score = solve(networks, solver, memory, game, seat)
            if score != proven:
                return max(score, proven)
    return proven


@inline
def _persons_move(p: Position, rng: Array) -> int:
    if uniform(rng) < HABIT:
        cards = useful_cards(p)
        return single(p, cheapest(cards)) if cards else PASS
    moves = scratch(MAX_MOVES, np.int64)
    return int(moves[below(rng, choices(p, moves))])
