"""Loops that only benchmarks and the differential test run."""

import numpy as np

from .cards import beaters, rank_of
from .choices import advance
from .compiler import entry, inline
from .intrinsics import copy, count, lowest, scratch
from .network import Networks, rate_moves
from .position import (
    MAX_MOVES,
    Array,
    Position,
    attack,
    defend,
    end_bout,
    is_over,
    legal_moves,
    play,
    play_until_refill,
    refill,
)
from .rng import below, deal

GAMES_A_DEAL = 100


@entry
def successors(p: Position, moves: Array, positions: Array) -> int:
    """Every legal move and the position that it leads to; returns how many."""
    n = legal_moves(p, moves)
    for i in range(n):
        positions[i] = p
        play(positions[i], moves[i])
    return n


@entry
def random_games(start: Position, games: int, rng: Array) -> int:
    """Standard games of uniformly random moves, a card at a time; returns how many moves."""
    played = 0
    for game in range(games):
        if game % GAMES_A_DEAL == 0:
            deal(start, rng)
        p, own_rng = copy(start), scratch(1, np.int64)
        own_rng[0] = rng[0]
        while not is_over(p):
            played += _random_bout(p, own_rng)
        rng[0] = own_rng[0]
    return played


@inline
def _random_bout(p: Position, rng: Array) -> int:
    """Written as a whole bout, so that no move has to ask whose turn it is."""
    played, ranks = 1, 0
    card = _nth(p.attackers, below(rng, count(p.attackers)))
    while card:
        attack(p, card)
        ranks |= rank_of(lowest(card))
        played += 1
        if not p.taking:
            defence = _card_or_pass(p.defenders & beaters(lowest(card)), rng)
            played += 1
            p.taking = defence == 0
            defend(p, defence | card if defence else 0)
            ranks |= rank_of(lowest(defence if defence else card))
        card = _card_or_pass(p.attackers & ranks if p.room else 0, rng)
    end_bout(p)
    refill(p)
    return played


@inline
def _card_or_pass(cards: int, rng: Array) -> int:
    return _nth(cards, below(rng, count(cards) + 1))


@inline
def _nth(cards: int, n: int) -> int:
    """The nth lowest card as a set, or none. The first steps do not branch on the rng."""
    for step in range(4):
        cards &= cards - (n > step)
    for _ in range(4, n):
        cards &= cards - 1
    return cards & -cards


@entry
def policy_games(networks: Networks, p: Position, games: int, rng: Array) -> int:
    """Games of the policy against itself; returns how many times it was evaluated."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    evaluations = 0
    for _ in range(games):
        deal(p, rng)
        while n := advance(p, moves) or p.refill:
            if p.refill:
                refill(p)
            else:
                play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
                evaluations += 1
    return evaluations
