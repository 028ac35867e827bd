"""The moves that the solver tries, and in what order."""

import numpy as np

from .cards import TRUMP_SUIT, TRUMPS, higher_in_suit, highest, rank_of
from .choices import useful_cards
from .compiler import inline, inner
from .intrinsics import count, lowest, scratch, word
from .position import (
    MAX_MOVES,
    PASS,
    Array,
    Position,
    add_sets,
    add_transfers,
    is_defending,
    single,
)


@inner
def ordered_moves(p: Position, allowed: int, moves: Array) -> int:
    """The next two together, compiled once for the callers that are in no hurry."""
    n = moves_that_matter(p, allowed, moves)
    put_in_order(p, moves, n)
    return n


@inline
def moves_that_matter(p: Position, allowed: int, moves: Array) -> int:
    """Fill `moves`, and return how many. A set is needed only where a transfer may answer it."""
    if p.transfer and not p.table:
        return add_sets(p.attackers, p.room, moves, word(0))
    n = add_transfers(p, moves, word(0)) if is_defending(p) else 0
    cards = useful_cards(p) & allowed
    while cards:
        moves[n] = single(p, lowest(cards))
        cards &= cards - 1
        n += 1
    moves[n] = PASS
    return n + 1 if p.table else n


@inline
def put_in_order(p: Position, moves: Array, n: int) -> None:
    """Cheapest first. Take or Done stays last."""
    costs = scratch(MAX_MOVES, np.int64)
    laying = n - (p.table != 0)
    for place in range(laying if laying > 1 else 0):
        move = moves[place]
        cost = _cost(p, move)
        while place and costs[place - 1] > cost:
            moves[place], costs[place] = moves[place - 1], costs[place - 1]
            place -= 1
        moves[place], costs[place] = move, cost


@inline
def _cost(p: Position, move: int) -> int:
    """Four to a rank. The other terms were fitted to the nodes spent on endgames of self-play."""
    card = highest(move & ~p.table)
    rank, cost = rank_of(card), (card & ~3) + 35 * (card & 3 == TRUMP_SUIT)
    if is_defending(p):
        invited = 0 if p.table & rank else count(p.attackers & rank)
        return cost + 13 * invited + 7 * count(p.defenders & rank & ~move)
    kept, higher = p.attackers & rank & ~move, higher_in_suit(card)
    needs_a_trump = not p.taking and not p.defenders & higher
    cost += 8 * count(kept) + 6 * count(kept & TRUMPS) - 9 * needs_a_trump
    return cost if p.table else cost - 4 * count(p.attackers & higher)
