"""Searching a decision inside a playout, from what its player could see.

The policy is at its weakest just before the endgame, where a good player calculates. So there, a
player in a playout tries the moves that the policy likes in deals of their own imagining.
"""

import numpy as np

from .compiler import inline, inner
from .intrinsics import copy, count, scratch, upper_half, word
from .network import Networks
from .playout import MAX_DECISIONS, follow_policy, judge
from .position import MAX_MOVES, Array, Position, hand_of, mover, play_until_refill
from .rng import shuffle_into
from .solver import NODES_PER_EVALUATION, Solver

MAX_BARRED = 32
REPLIES_REMEMBERED = 1 << 12
SEARCH = np.dtype(
    [
        ("seat", "i8"),
        ("refills", "i8"),  # a playout stops before one more than this
        ("nodes", "i8"),  # the solver's, at a playout's end
        ("work", "i8"),
        ("rng", "i8", 1),
        ("reply_deck", "i8"),  # replies are searched from this size of deck down
        ("reply_deals", "i8", 2),  # for each seat
        ("reply_nodes", "i8"),
        ("reply_margin", "f8"),  # moves rated this far below the best are not tried
        ("reply_prior", "f8"),  # the policy's ratings count as so many deals
        ("replies", "i8", (REPLIES_REMEMBERED, 2)),  # a view's hash, and the move chosen
        ("redraws", "i8"),
        ("peek", "i8"),
        (
            "barred",
            "i8",
            (MAX_BARRED, 2),
        ),  # the seat's hand and the attacker, in bouts played twice
        ("bars", "i8"),
    ],
    align=True,
)
Search = Array


@inner
def searched_reply(
    networks: Networks,
    search: Search,
    solver: Solver,
    memory: Array,
    p: Position,
    moves: Array,
    ratings: Array,
    best: int,
) -> int:
    """The move to make, of those rated. `best` is the index of the policy's own."""
    key = _view_hash(p)
    remembered = search.replies[upper_half(key) & REPLIES_REMEMBERED - 1]
    if remembered[0] == key:
        return int(remembered[1])
    n, least = 0, ratings[best] - search.reply_margin
    for i in range(len(moves)):
        if ratings[i] >= least:
            moves[n], ratings[n] = moves[i], ratings[i] * search.reply_prior
            n += 1
    if n == 1:
        return int(moves[0])

    seat, order = mover(p), scratch(MAX_MOVES, np.int8)
    hidden = (hand_of(p, 1 - seat) | p.deck) & ~p.known
    deals = search.reply_deals[seat]
    if count(p.deck) == 2:
        deals = min(deals, count(hidden))
    for deal in range(deals):
        if deal % count(hidden) == 0:
            shuffle_into(hidden, order, word(0), search.rng)
        world = copy(p)
        if deal or not search.peek or seat == search.seat or count(p.deck) == 2:
            _redeal(world, seat, order[: count(hidden)], deal)
        for i in range(n):
            child = copy(world)
            play_until_refill(child, moves[i])
            search.work += follow_policy(networks, child, word(MAX_DECISIONS)) + 1
            score = judge(networks, child, seat, search.reply_nodes, solver, memory)
            search.work += (search.reply_nodes - solver.nodes) // NODES_PER_EVALUATION
            ratings[i] += score * (3 if count(p.deck) == 2 else 1)
    best = 0
    for i in range(n):
        if ratings[i] > ratings[best]:
            best = i
    remembered[0], remembered[1] = key, moves[best]
    return int(moves[best])


@inline
def _redeal(p: Position, seat: int, hidden: Array, start: int) -> None:
    """Fill the deck from `start` on, round the hidden cards, and give the other hand the rest.

    Successive starts put every card in the deck equally often.
    """
    both, face_down = hand_of(p, 1 - seat) | p.deck, count(p.deck) - 1
    p.deck &= p.known
    for i in range(face_down):
        p.deck_order[i + 1] = hidden[(start + i) % len(hidden)]
        p.deck |= 1 << p.deck_order[i + 1]
    if seat == p.attacker:
        p.defenders = both ^ p.deck
    else:
        p.attackers = both ^ p.deck


@inline
def _view_hash(p: Position) -> int:
    seat = mover(p)
    counts = count(p.deck) << 8 | p.room << 2 | p.taking << 1 | seat
    key = counts
    for cards in (hand_of(p, seat), hand_of(p, 1 - seat) | p.deck, p.known, p.table, p.open):
        key = (key ^ upper_half(key) ^ cards) * 0x2545F4914F6CDD1D
    return int(key)
