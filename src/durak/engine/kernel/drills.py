"""Loops that only benchmarks and the differential test run."""

import numpy as np

from .cards import beaters, rank_of
from .chance import below, deal
from .choices import advance
from .compiler import entry, inline
from .machine import copy, count, lowest, scratch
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
def random_games(start: Position, games: int, dice: Array) -> int:
    """Standard games of uniformly random moves, a card at a time; returns how many moves."""
    played = 0
    for game in range(games):
        if game % GAMES_A_DEAL == 0:
            deal(start, dice)
        p, own_dice = copy(start), scratch(1, np.int64)
        own_dice[0] = dice[0]
        while not is_over(p):
            played += _random_bout(p, own_dice)
        dice[0] = own_dice[0]
    return played


@inline
def _random_bout(p: Position, dice: Array) -> int:
    """Written as a whole bout, so that no move has to ask whose turn it is."""
    played, ranks = 1, 0
    card = _nth(p.attackers, below(dice, count(p.attackers)))
    while card:
        attack(p, card)
        ranks |= rank_of(lowest(card))
        played += 1
        if not p.taking:
            defence = _card_or_pass(p.defenders & beaters(lowest(card)), dice)
            played += 1
            p.taking = defence == 0
            defend(p, defence | card if defence else 0)
            ranks |= rank_of(lowest(defence if defence else card))
        card = _card_or_pass(p.attackers & ranks if p.room else 0, dice)
    end_bout(p)
    refill(p)
    return played


@inline
def _card_or_pass(cards: int, dice: Array) -> int:
    return _nth(cards, below(dice, count(cards) + 1))


@inline
def _nth(cards: int, n: int) -> int:
    """The nth lowest card as a set, or none. The first steps do not branch on the dice."""
    for step in range(4):
        cards &= cards - (n > step)
    for _ in range(4, n):
        cards &= cards - 1
    return cards & -cards


@entry
def policy_games(networks: Networks, p: Position, games: int, dice: Array) -> int:
    """Games of the policy against itself; returns how many times it was evaluated."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    evaluations = 0
    for _ in range(games):
        deal(p, dice)
        while n := advance(p, moves) or p.refill:
            if p.refill:
                refill(p)
            else:
                play_until_refill(p, moves[rate_moves(networks, p, moves, n, ratings)])
                evaluations += 1
    return evaluations
