"""Searching a decision inside a playout, from what its player could see.

The policy is at its weakest just before the endgame, where a good player calculates. So there, a
player in a playout tries the moves that the policy likes in deals of their own imagining.
"""

import numpy as np

from .cards import PACK_SIZE
from .compiler import inline
from .intrinsics import copy, count, lowest, upper_half, word
from .network import Networks
from .playout import MAX_DECISIONS, follow_policy, judge
from .position import Array, Position, hand_of, mover, play_until_refill
from .rng import shuffle_into, uniform
from .solver import MAX_BARRED, NODES_PER_EVALUATION, Solver

MAX_TRIED = 4
REPLY = np.dtype(
    [
        ("key", "i8"),  # a hash of the player's view
        ("deals", "i8"),
        ("tried", "i8"),
        ("moves", "i8", MAX_TRIED),
        ("totals", "f8", MAX_TRIED),  # each move's scores, starting from the policy's rating
    ],
    align=True,
)
REPLIES_REMEMBERED = 1 << 12
SEARCH = np.dtype(
    [
        ("seat", "i8"),
        ("work", "i8"),
        ("most_work", "i8"),  # past this, replies are searched no further
        ("rng", "i8", 1),
        # The next eight are a stage's, which says what they mean.
        ("refills", "i8"),
        ("nodes", "i8"),
        ("reply_deck", "i8"),
        ("reply_deals", "i8"),
        ("reply_most_deals", "i8"),
        ("reply_nodes", "i8"),
        ("reply_margin", "f8"),
        ("reply_prior", "f8"),
        ("in_deck", "f8", (2, PACK_SIZE)),  # by seat, the odds that it gives each hidden card
        ("replies", REPLY, REPLIES_REMEMBERED),
        (
            "barred",
            "i8",
            (MAX_BARRED, 2),
        ),  # bouts played twice: own hand, and attacker
        ("bars", "i8"),
    ],
    align=True,
)
Search = Array


@inline
def searched_reply(
    networks: Networks,
    search: Search,
    solver: Solver,
    memory: Array,
    p: Position,
    moves: Array,
    ratings: Array,
) -> int:
    """The move to make, of those rated. A decision that keeps coming up is searched further."""
    key, seat = _view_hash(p), mover(p)
    reply = search.replies[upper_half(key) & REPLIES_REMEMBERED - 1]
    if reply.key != key:
        reply.key, reply.deals = key, 0
        _choose_moves_to_try(search, moves, ratings, reply)
    deals = min(search.reply_deals, search.reply_most_deals - reply.deals)
    for _ in range(deals if reply.tried > 1 and search.work < search.most_work else 0):
        world = copy(p)
        _redeal(world, seat, search.in_deck[seat], search.rng)
        reply.deals += 1
        for i in range(reply.tried):
            child = copy(world)
            play_until_refill(child, reply.moves[i])
            search.work += follow_policy(networks, child, word(MAX_DECISIONS)) + 1
            reply.totals[i] += judge(networks, child, seat, search.reply_nodes, solver, memory)
            search.work += (search.reply_nodes - solver.nodes) // NODES_PER_EVALUATION
    return int(reply.moves[_highest(reply.totals[: reply.tried])])


@inline
def _choose_moves_to_try(search: Search, moves: Array, ratings: Array, reply: Array) -> None:
    least, reply.tried = ratings[_highest(ratings)] - search.reply_margin, 0
    while reply.tried < MAX_TRIED and ratings[_highest(ratings)] >= least:
        best = _highest(ratings)
        reply.moves[reply.tried] = moves[best]
        reply.totals[reply.tried] = ratings[best] * search.reply_prior
        reply.tried += 1
        ratings[best] = -np.inf


@inline
def _highest(values: Array) -> int:
    best = 0
    for i in range(len(values)):
        if values[i] > values[best]:
            best = i
    return best


@inline
def _redeal(p: Position, seat: int, odds: Array, rng: Array) -> None:
    """Deal afresh the cards that a seat cannot see, drawing the deck's by their odds."""
    both, face_down = hand_of(p, 1 - seat) | p.deck, count(p.deck) - 1
    p.deck &= p.known
    for _ in range(face_down):
        p.deck |= 1 << _draw_by_odds(both & ~p.known & ~p.deck, odds, rng)
    shuffle_into(p.deck & ~p.known, p.deck_order, word(1), rng)
    if seat == p.attacker:
        p.defenders = both ^ p.deck
    else:
        p.attackers = both ^ p.deck


@inline
def _draw_by_odds(cards: int, odds: Array, rng: Array) -> int:
    total, rest = 0.0, cards
    while rest:
        total += odds[lowest(rest)]
        rest &= rest - 1
    point = total * uniform(rng) - odds[lowest(cards)]
    while point > 0 and cards & cards - 1:
        cards &= cards - 1
        point -= odds[lowest(cards)]
    return lowest(cards)


@inline
def _view_hash(p: Position) -> int:
    seat = mover(p)
    key = count(p.deck) << 8 | p.room << 2 | p.taking << 1 | seat
    for cards in (hand_of(p, seat), hand_of(p, 1 - seat) | p.deck, p.known, p.table, p.open):
        key = (key ^ upper_half(key) ^ cards) * 0x2545F4914F6CDD1D
    return int(key)
