"""Random, Beginner and Club for the vector environment, held equal to `players` by a test."""

from typing import Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, lowest, scratch
from ..rules.cards import PLAIN, TRUMP_SUIT, TRUMPS, beaters, cheapest, highest, rank_of
from ..rules.moves import (
    DEFENCE,
    DONE,
    MAX_MOVES,
    SHOW,
    TAKE,
    TRANSFER,
    legal_moves,
    playable,
    showable,
    single,
    transfer_cards,
    transfer_room,
)
from ..rules.position import Position, is_defending
from ..rules.rng import below, uniform

RANDOM, BEGINNER, CLUB = range(3)
# The numbers come from `players`. Club is a Beginner whose lapses have no chance.
HABITS = np.dtype(
    [
        ("level", "i8"),
        ("highest_low", "i8"),
        ("highest_cheap", "i8"),
        ("lowest_top_trump", "i8"),
        ("overrates_a_pair", "f8"),
        ("overlooks_a_match", "f8"),
        ("forgets_to_save_trumps", "f8"),
    ],
    align=True,
)
Habits = Any


@inner
def level_move(p: Position, habits: Habits, trump: int, rng: Array) -> int:
    """`trump` is the trumps' place among the real suits, by which Beginner breaks ties."""
    if habits.level == RANDOM:
        moves = scratch(MAX_MOVES, np.int64)
        return int(moves[below(rng, legal_moves(p, moves))])
    if not p.table:
        return _lead(p, habits, trump, rng)
    overlooks = count(p.hands[p.mover]) > 2 and uniform(rng) < habits.overlooks_a_match
    if is_defending(p):
        return _defend(p, habits, overlooks, trump, rng)
    cards = playable(p) & (_cheap(habits) if p.deck else -1)
    return 1 << cheapest(cards) if cards and not overlooks else DONE


@inline
def _lead(p: Position, habits: Habits, trump: int, rng: Array) -> int:
    hand = p.hands[p.mover]
    pair = _highest_pair(hand & ~_top_trumps(habits), trump) if p.room > 1 else 0
    if pair and uniform(rng) < habits.overrates_a_pair:
        return pair
    card = cheapest(hand)
    followers = hand & rank_of(card) & _cheap(habits) & ~(1 << card) if p.room > 1 else 0
    return int(1 << card | followers & -followers)


@inline
def _defend(p: Position, habits: Habits, overlooks: bool, trump: int, rng: Array) -> int:
    hand = p.hands[p.mover]
    move, dearest = _affordable_cover(p, habits)
    transfers = 0 if overlooks else hand & transfer_cards(p)
    show = transfers & showable(p)
    if transfers and transfer_room(p) > 0 and not (p.deck and transfers == show):
        card = cheapest(transfers)
        wasteful = p.deck != 0 and _top_trumps(habits) >> card & 1 != 0
        if not wasteful if move == TAKE else _cost(card) <= dearest:
            return TRANSFER | 1 << card
    if show:
        return int(SHOW | show)
    if move != TAKE and count(p.open) == 1 and uniform(rng) < habits.forgets_to_save_trumps:
        return single(p, _first(playable(p), trump))
    return move


@inline
def _affordable_cover(p: Position, habits: Habits) -> tuple[int, int]:
    """The first move of the cheapest cover, or Take, and the cost of the cover's dearest card."""
    hand, attacks, move, dearest = p.hands[p.mover], p.open, 0, 0
    while attacks:
        attack = highest(attacks)
        defences = hand & beaters(attack)
        if p.deck and PLAIN >> attack & 1 and attack >> 2 <= habits.highest_low:
            defences &= ~_top_trumps(habits)
        if not defences:
            return TAKE, 0
        card = cheapest(defences)
        hand, attacks = hand ^ 1 << card, attacks ^ 1 << attack
        move, dearest = move or 1 << card | 1 << attack, max(dearest, _cost(card))
    return DEFENCE | move, dearest


@inline
def _highest_pair(cards: int, trump: int) -> int:
    while cards:
        alike = cards & rank_of(highest(cards))
        if count(alike) > 1:
            first = _first(alike, trump)
            return first | _first(alike ^ first, trump)
        cards ^= alike
    return 0


@inline
def _first(cards: int, trump: int) -> int:
    """The card that the library sorts first, by rank and then by real suit, as a set."""
    card = lowest(cards)
    rival = cards & rank_of(card) & TRUMPS
    return rival if rival and trump <= card & 3 else 1 << card


@inline
def _cost(card: int) -> int:
    return card + 64 * (card & 3 == TRUMP_SUIT)


@inline
def _cheap(habits: Habits) -> int:
    return int(PLAIN & (16 << 4 * habits.highest_cheap) - 1)


@inline
def _top_trumps(habits: Habits) -> int:
    return int(TRUMPS & -1 << 4 * habits.lowest_top_trump)
