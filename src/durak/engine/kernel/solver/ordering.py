"""The moves that the solver tries, and in what order."""

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, scratch, word
from ..rules.cards import SUITS, TRUMP_SUIT, TRUMPS, higher_in_suit, highest, rank_of
from ..rules.choices import useful_cards
from ..rules.moves import ATTACK, MAX_MOVES, SHOW, add_sets, add_transfers, kind_of, laid_by, single
from ..rules.position import Position, attackers, defenders, is_defending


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
        return add_sets(word(ATTACK), attackers(p), word(p.room), moves, word(0))
    n = add_transfers(p, word(SUITS), moves, word(0))
    cards = useful_cards(p) & allowed
    while cards:
        moves[n] = single(p, cards & -cards)
        cards &= cards - 1
        n += 1
    moves[n] = single(p, word(0))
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
    if kind_of(move) == SHOW:
        return 0
    card = highest(laid_by(p, move))
    rank, cost = rank_of(card), (card & ~3) + 35 * (card & 3 == TRUMP_SUIT)
    if is_defending(p):
        invited = 0 if p.table & rank else count(attackers(p) & rank)
        return cost + 13 * invited + 7 * count(defenders(p) & rank & ~move)
    kept, higher = attackers(p) & rank & ~move, higher_in_suit(card)
    needs_a_trump = not p.taking and not defenders(p) & higher
    cost += 8 * count(kept) + 6 * count(kept & TRUMPS) - 9 * needs_a_trump
    return cost if p.table else cost - 4 * count(attackers(p) & higher)
