"""The questions that an analysis asks of an endgame's moves."""

import numpy as np

from ..compile.arguments import Array, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, greater, scratch, word
from ..networks.evaluation import Networks, score_after
from ..rules.cards import cheapest
from ..rules.choices import choices, useful_cards
from ..rules.moves import MAX_MOVES, NO_MOVE, single
from ..rules.play import play
from ..rules.position import NOBODY, Position, final_score, is_over, mover, other
from ..rules.rng import below, uniform
from .depth_first import ANY_CARD, Solver, length_of_win, solve
from .memory import ANY_LENGTH, NEVER
from .ordering import ordered_moves
from .proofs import ProofTree, Settled, prove

# How often the imagined person plays the obvious move, their cheapest card.
HABIT = 0.7
MAX_TURNS = 200
FIRST_TRY, LAST_TRY = 50, 1 << 40
# The networks, the solver, its memory, and the tree and the settled positions of `proofs`.
Tools = tuple[Networks, Solver, Array, Array, Array]


@entry
def estimate_move(networks: Networks, p: Position, move: int) -> float:
    return score_after(networks, p, move, mover(p))


@entry
def prove_move(
    networks: Networks,
    solver: Solver,
    memory: Words,
    tree: ProofTree,
    settled: Settled,
    p: Position,
    move: int,
    seat: int,
    within: int,
) -> int:
    """`length_of_win` for a seat once a move, if there is one, is played."""
    return _length_after((networks, solver, memory, tree, settled), p, move, seat, within)


@inner
def _length_after(tools: Tools, p: Position, move: int, seat: int, within: int) -> int:
    networks, solver, memory, tree, settled = tools
    child = copy(p)
    if move != NO_MOVE:
        play(child, move)
    if within == ANY_LENGTH:
        return prove(networks, solver, memory, tree, settled, child, seat)
    return length_of_win(solver, memory, child, seat, within)


@entry
def play_line_move(
    networks: Networks,
    solver: Solver,
    memory: Words,
    tree: ProofTree,
    settled: Settled,
    p: Position,
    last: int,
    winner: int,
    within: int,
) -> tuple[int, int]:
    """Play the `last` move of a proven line, and choose the next: the winner's quickest, or the
    loser's slowest. Returns it, and a length in which the game is won after it.

    Work is spent on the length only while the solver has any left. The result is always kept.
    """
    play(p, last)
    if is_over(p):
        return NO_MOVE, within
    tools, moves = (networks, solver, memory, tree, settled), scratch(MAX_MOVES, np.int64)
    n = ordered_moves(p, word(ANY_CARD), moves)
    if n == 1 and p.table:
        return moves[0], within
    seat = mover(p)
    if winner == NOBODY:
        return _keeping_move(tools, p, moves[:n], other(p, seat), word(ANY_LENGTH))
    for shorter in range(within):
        length = _length_after(tools, p, word(NO_MOVE), winner, shorter)
        if length != NEVER or solver.nodes < 0:
            within = length if solver.nodes >= 0 else within
            break
    within -= not p.table and within < ANY_LENGTH
    if seat == winner:
        return _keeping_move(tools, p, moves[:n], seat, within)
    for move in moves[: n if within else 0]:
        if _length_after(tools, p, move, winner, within - 1) == NEVER:
            return move, within
    return moves[0], within


@inner
def _keeping_move(
    tools: Tools, p: Position, moves: Array, seat: int, within: int
) -> tuple[int, int]:
    """A move after which the seat wins in time if it is the mover, and otherwise never wins.

    There is one, and its proof is mostly remembered. The moves take turns with more and more work,
    so that none goes on a move that is hard to judge.
    """
    solver, wanted = tools[1], mover(p) == seat
    left, nodes, n = solver.nodes, FIRST_TRY, len(moves)
    while n > 1 and nodes < LAST_TRY:
        unsettled = 0
        for move in moves[:n]:
            solver.nodes = nodes
            length = _length_after(tools, p, move, seat, word(ANY_LENGTH))
            if within < length < NEVER or (solver.nodes < 0 and within < ANY_LENGTH):
                solver.nodes = nodes
                length = _length_after(tools, p, move, seat, within)
            if solver.nodes < 0:
                moves[unsettled] = move
                unsettled += 1
            elif (length != NEVER) == wanted:
                solver.nodes = left
                return move, length
        n, nodes = unsettled, 4 * nodes
    solver.nodes = left
    return moves[0], within


@entry
def play_against_a_person(
    networks: Networks,
    solver: Solver,
    memory: Words,
    p: Position,
    move: int,
    proven: float,
    rng: Words,
) -> float:
    """The mover's score in one imagined game against a person, who may not find the best moves."""
    seat, game = mover(p), copy(p)
    play(game, move)
    for _ in range(MAX_TURNS):
        if is_over(game):
            return greater(final_score(game, seat), proven)
        may_err = mover(game) != seat
        play(game, _persons_move(game, rng))
        if may_err or proven:
            score = solve(networks, solver, memory, game, seat)
            if score != proven:
                return greater(score, proven)
    return proven


@inline
def _persons_move(p: Position, rng: Array) -> int:
    if uniform(rng) < HABIT:
        cards = useful_cards(p)
        return single(p, 1 << cheapest(cards) if cards else 0)
    moves = scratch(MAX_MOVES, np.int64)
    return int(moves[below(rng, choices(p, moves))])
