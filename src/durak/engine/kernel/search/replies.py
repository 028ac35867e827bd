"""The decisions inside a playout, each made from what its player could see.

The policy is at its weakest just before the endgame, where a good player calculates. So there, a
player in a playout tries the moves that the policy likes in deals of their own imagining. The
decisions in those deals are made in the same way, so the search grows where play is likely to go.
"""

import math

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import copy, count, lesser, scratch, upper_half, word
from ..networks.evaluation import rate_moves
from ..rules.choices import advance
from ..rules.moves import MAX_MOVES
from ..rules.play import play_until_refill, refill
from ..rules.position import Position, cards_wanted, is_open, is_over, mover
from ..rules.rng import random_bits, uniform
from .redeal import redeal
from .transpositions import GROWTH, MAX_LIKELY, Search, Tools, judge, view_key

STEPS_AN_EVALUATION = 12
MAX_LEVELS = 4
# Beyond this an imagined deal is going round in circles.
MAX_DECISIONS = 150
# A move is dropped once it is unlikely, by so many standard errors, to be better by more than is
# negligible.
CONFIDENCE, NEGLIGIBLE = 2.0, 0.01
# A move that is this far behind the other player's best is played a third as often.
CLOSE = 0.04
# Until deals show otherwise, the squares of two moves' gaps are taken to add up to this.
FIRST_SQUARES = 0.1


@inner
def decide(
    tools: Tools, p: Position, moves: Array, n: int, scorer: int, earned: float, levels: int
) -> int:
    """One of the first n moves, in a playout for the `scorer`. The visit earns so many deals.

    `levels` of searches may nest here. Numba cannot cache two functions that call each other, so
    the playouts of this one's deals are part of it.
    """
    search, key, seat = tools[1], view_key(p), mover(p)
    note = tools[2][upper_half(key) & len(tools[2]) - 1]
    search.steps += 1
    search.work += search.steps % STEPS_AN_EVALUATION == 0
    if note.key != key:
        ratings = scratch(MAX_MOVES, np.float64)
        best = rate_moves(tools[0], p, moves, n, ratings)
        search.work += 1
        if note.deals:
            return int(moves[best])  # its place is taken by one that has been searched
        _begin_note(search, note, key, moves, ratings[:n])
    note.earned += earned
    if note.earned >= note.due and note.likely > 1 and levels and search.work < search.most_work:
        weight = search.reply_prior + note.deals / GROWTH
        note.due, note.deals = GROWTH * note.earned, lesser(note.earned, search.reply_most_deals)
        totals, squares = scratch(MAX_LIKELY, np.float64), scratch(MAX_LIKELY, np.float64)
        for i in range(note.likely):
            totals[i], squares[i] = -weight * note.gaps[i], 0
        running, seed = word(note.likely), random_bits(search.rng)
        for deal in range(note.deals):
            world, leaders = copy(p), 0.0
            redeal(world, seat, search, seed, deal)
            for i in range(running):
                q, refills = copy(world), search.reply_refills
                play_until_refill(q, note.moves[i])
                for _ in range(MAX_DECISIONS):
                    n, refills = _next_choice(q, moves, refills)
                    if not n:
                        break
                    move = decide(tools, q, moves, n, seat, search.reply_inner_deals, levels - 1)
                    play_until_refill(q, move)
                score = judge(tools, q, seat, search.reply_depth)
                leaders = leaders if i else score
                totals[i] += score
                squares[i] += (score - leaders) * (score - leaders)
            running = _rank(search, note, totals, squares, running, deal + 1, weight)
            if running == 1 or search.work >= search.most_work:
                break
    wavers = search.reply_wavers and note.deals and seat != scorer
    return int(note.moves[_any_close_move(search, note) if wavers else 0])


@inline
def _next_choice(p: Position, moves: Array, refills: int) -> tuple[int, int]:
    """Returns the number of choices, which is none where a playout stops, and the refills left."""
    while True:
        n = advance(p, moves)
        if is_over(p) or is_open(p):
            return 0, refills
        if not p.refill or not (refills or cards_wanted(p) >= count(p.deck) - 1):
            return n, refills
        refills -= refills > 0
        refill(p)


@inline
def _begin_note(search: Search, note: Array, key: int, moves: Array, ratings: Array) -> None:
    note.key, note.earned, note.due, note.likely = key, 0, search.reply_fewest_deals, 0
    best = _highest(ratings)
    top = ratings[best]
    while note.likely < MAX_LIKELY and top - ratings[best] <= search.reply_margin:
        note.moves[note.likely], note.gaps[note.likely] = moves[best], top - ratings[best]
        note.likely += 1
        ratings[best] = -np.inf
        best = _highest(ratings)


@inline
def _rank(
    search: Search,
    note: Array,
    totals: Array,
    squares: Array,
    running: int,
    deals: int,
    weight: float,
) -> int:
    """Put the leader first, then the moves that might yet be better by enough; returns how many."""
    _swap(note, totals, squares, word(0), _highest(totals[:running]))
    note.gaps[0] = 0
    for i in range(running - 1, 0, -1):
        behind = totals[0] - totals[i]
        note.gaps[i] = behind / (deals + weight)
        doubt = math.sqrt(squares[0] + squares[i] + FIRST_SQUARES)
        if behind + NEGLIGIBLE * deals > CONFIDENCE * doubt:
            running -= 1
            _swap(note, totals, squares, i, running)
    return running


@inner
def _swap(note: Array, totals: Array, squares: Array, i: int, j: int) -> None:
    note.moves[i], note.moves[j] = note.moves[j], note.moves[i]
    note.gaps[i], note.gaps[j] = note.gaps[j], note.gaps[i]
    totals[i], totals[j] = totals[j], totals[i]
    squares[i], squares[j] = squares[j], squares[i]


@inline
def _any_close_move(search: Search, note: Array) -> int:
    """Nobody can tell how the other player will settle a close decision, so it goes every way.

    Otherwise a search would build on one guess, in every deal where the decision comes up.
    """
    chosen, total = 0, 1.0
    for i in range(1, note.likely):
        odds = math.exp(-note.gaps[i] / CLOSE)
        total += odds
        if total * uniform(search.rng) < odds:
            chosen = i
    return chosen


@inline
def _highest(values: Array) -> int:
    best = 0
    for i in range(len(values)):
        if values[i] > values[best]:
            best = i
    return best
