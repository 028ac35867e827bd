"""The decisions inside a playout, each made from what its player could see.

The policy is at its weakest just before the endgame, where a good player calculates. So there, a
player in a playout tries the moves that the policy likes in deals of their own imagining. The
decisions in those deals are made in the same way, so the search grows where play is likely to go.
"""

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import copy, count, scratch, upper_half, word
from ..networks.evaluation import rate_moves
from ..rules.choices import advance
from ..rules.moves import MAX_MOVES
from ..rules.play import play_until_refill, refill
from ..rules.position import Position, cards_wanted, is_open, is_over, mover
from ..rules.rng import random_bits
from .decisions import (
    MAX_DECISIONS,
    MAX_LIKELY,
    any_close_move,
    begin_note,
    begin_totals,
    count_step,
    is_due,
    rank,
)
from .redeal import redeal
from .transpositions import Tools, judge, view_key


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
    count_step(search)
    if note.key != key:
        ratings = scratch(MAX_MOVES, np.float64)
        best = rate_moves(tools[0], p, moves, n, ratings)
        search.work += 1
        if note.deals:
            return int(moves[best])  # its place is taken by one that has been searched
        begin_note(search, note, key, moves, ratings[:n])
    note.earned += earned
    if levels and is_due(search, note):
        totals, squares = scratch(MAX_LIKELY, np.float64), scratch(MAX_LIKELY, np.float64)
        weight = begin_totals(search, note, totals, squares)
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
            running = rank(note, totals, squares, running, deal + 1, weight)
            if running == 1 or search.work >= search.most_work:
                break
    wavers = note.deals and seat != scorer
    return any_close_move(note, search.reply_wavering if wavers else 0.0, search.rng)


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
