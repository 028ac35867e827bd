"""Deals that agree with everything a player has seen, and how well each explains the other's play.

A deal is made to fit by replaying the game on a random one: whenever a player lays a card that
they were not given, it trades places with a random hidden card of theirs, in the deal as well as
on the table. Every deal that fits is equally likely to come out.
"""

import numpy as np

from .cards import TRUMPS
from .choices import choices
from .compiler import entry, inline, inner
from .intrinsics import copy, count, lowest, scratch
from .network import Networks, rate_moves, softmax
from .position import MAX_MOVES, Array, Position, hand_of, mover, play
from .rng import below, shuffle_into

# The other player may be sharp or careless: a deal's weight is its mean over these temperatures,
# in points of score, and one move in twenty may be anything at all.
TEMPERATURES = (0.005, 0.012, 0.03)
NOISE = 0.05
# Older moves say little about the cards held now, and would only make the weights uneven.
MOVES_RECALLED = 24
ATTEMPTS_AT_THE_LEAD = 400


@entry
def sample_worlds(
    networks: Networks,
    opening: Position,
    history: Array,
    seat: int,
    hand: int,
    by_lowest: bool,
    rng: Array,
    worlds: Array,
    weights: Array,
) -> int:
    """Fill `worlds` with positions as they may be now, and weigh them; returns the work done."""
    work = 0
    for i in range(len(worlds)):
        deal = copy(opening)
        for _ in range(ATTEMPTS_AT_THE_LEAD):
            deal_hidden(deal, seat, rng)
            _fit(deal, history, seat, hand, rng)
            if not by_lowest or _lowest_leads(deal):
                break
        worlds[i] = deal
        weights[i], evaluations = _replay(networks, worlds[i], history, seat)
        work += evaluations + 1
    return work


@inner
def deal_hidden(p: Position, seat: int, rng: Array) -> None:
    """Deal the cards that a seat cannot see afresh, between the other hand and the deck."""
    theirs = hand_of(p, 1 - seat)
    hidden, order = (theirs | p.deck) & ~p.known, scratch(40, np.int8)
    shuffle_into(hidden, order, 0, rng)
    face_down = count(p.deck & ~p.known)
    p.deck &= p.known
    for i in range(face_down):
        p.deck_order[i + 1] = order[i]
        p.deck |= 1 << order[i]
    theirs = theirs & p.known | hidden & ~p.deck
    if seat == p.attacker:
        p.defenders = theirs
    else:
        p.attackers = theirs


@inline
def _fit(deal: Position, history: Array, seat: int, hand: int, rng: Array) -> None:
    p, dealt = copy(deal), hand_of(deal, seat)
    for move in history:
        _give(deal, p, mover(p), move & ~p.table, dealt, rng)
        play(p, move)
    _give(deal, p, seat, hand, dealt, rng)


@inner
def _give(deal: Position, p: Position, seat: int, cards: int, fixed: int, rng: Array) -> None:
    """Put cards into a seat's hand, in exchange for hidden ones that are not `fixed`."""
    missing = cards & ~hand_of(p, seat)
    while missing:
        spare = hand_of(p, seat) & ~(p.known | fixed | cards)
        if not spare:
            return
        for _ in range(below(rng, count(spare))):
            spare &= spare - 1
        _exchange(deal, lowest(missing), lowest(spare))
        _exchange(p, lowest(missing), lowest(spare))
        missing &= missing - 1


@inline
def _exchange(p: Position, one: int, another: int) -> None:
    both = 1 << one | 1 << another
    p.attackers ^= both if count(p.attackers & both) == 1 else 0
    p.defenders ^= both if count(p.defenders & both) == 1 else 0
    p.deck ^= both if count(p.deck & both) == 1 else 0
    for i in range(len(p.deck_order)):
        card = p.deck_order[i]
        p.deck_order[i] = another if card == one else one if card == another else card


@inline
def _lowest_leads(deal: Position) -> bool:
    dealt = deal.attackers | deal.defenders
    if dealt & TRUMPS:
        dealt &= TRUMPS
    return bool(dealt & -dealt & deal.attackers)


@inline
def _replay(networks: Networks, p: Position, history: Array, seat: int) -> tuple[float, int]:
    """Play the history; returns the likelihood of the other's moves, and the work done."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    chances, likelihoods = scratch(MAX_MOVES, np.float64), scratch(3, np.float64)
    for t in range(len(TEMPERATURES)):
        likelihoods[t] = 1.0
    work = 0
    for turn in range(len(history)):
        if mover(p) != seat and len(history) - turn <= MOVES_RECALLED:
            n = choices(p, moves)
            for i in range(n):
                if n > 1 and moves[i] == history[turn]:
                    rate_moves(networks, p, moves, n, ratings)
                    work += 1
                    for t in range(len(TEMPERATURES)):
                        softmax(ratings, n, TEMPERATURES[t], chances)
                        likelihoods[t] *= (1 - NOISE) * chances[i] + NOISE / n
        play(p, history[turn])
    return likelihoods[0] + likelihoods[1] + likelihoods[2], work
