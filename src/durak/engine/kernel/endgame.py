"""The questions that an analysis asks of an endgame's moves."""

import numpy as np

from .cards import cheapest
from .choices import choices, useful_cards
from .compiler import entry, inline
from .intrinsics import copy, scratch
from .network import Networks, score_after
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
from .solver import Solver, solve

# How often the imagined person plays the obvious move, their cheapest card.
HABIT = 0.7
MAX_TURNS = 200


@entry
def estimate_move(networks: Networks, p: Position, move: int) -> float:
    return score_after(networks, p, move, mover(p))


@entry
def solve_move(networks: Networks, solver: Solver, memory: Array, p: Position, move: int) -> float:
    """The mover's exact score after a move, or UNKNOWN."""
    child = copy(p)
    play(child, move)
    return solve(networks, solver, memory, child, mover(p))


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
