"""Deals that agree with what a player has seen, and lean towards explaining the others' play.

A hidden card lies in a slot: a place in a hand, the deck or the discard. Each slot has a weight for
every card. The game is replayed on any deal, and whenever a seat passes over cards that it would
likely have played, their weights fall in the slots that it holds then. Slots drawn later start
afresh. A deal's chance is the product of its slots' weights, and a Metropolis chain of swaps
samples that.
"""

import numpy as np

from ..compile.arguments import Array, FloatRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import count, greater, lowest, scratch, word
from ..rules.cards import PLAIN, TRUMP_SUIT, TRUMPS, beaters, cheapest
from ..rules.moves import TRANSFER, allowed_cards, laid_by, showable, transfer_cards
from ..rules.play import play
from ..rules.position import Position, Positions, is_defending, swap_cards
from ..rules.rng import random_bits

CARDS = 52
# What is left of a card's weight when a seat played a dearer card, or played none at all. These
# are estimates, and not fitted.
AFTER_A_DEARER_CARD, AFTER_A_PASS = 0.4, 0.15
# No weight falls to nothing, since a person may play anything.
LEAST_WEIGHT = 0.001


@entry
def weigh_slots(p: Position, history: Words, weights: FloatRows) -> None:
    """Replay the history on any deal. `weights[slot, card]` names a slot by the card now in it."""
    for move in history:
        cards, kept = _passed_over(p, move)
        _doubt(weights, p.hands[p.mover] & ~p.known, cards, kept)
        _give(p, laid_by(p, move), weights)
        play(p, move)


@inline
def _passed_over(p: Position, move: int) -> tuple[int, float]:
    """The cards that the mover would likely have played instead, and what is left of them."""
    cards, laid = 0, laid_by(p, move)
    if not is_defending(p):
        # Trumps are likely to be added only once the deck is gone, and never for a taker.
        cards = allowed_cards(p) & (PLAIN if p.table and (p.deck or p.taking) else -1)
    elif count(p.open) == 1 or move & p.open:
        cards = beaters(lowest(move & p.open if move & p.open else p.open))
    if laid:
        cards &= _cheaper_than(cheapest(laid))
    if move < TRANSFER:
        cards |= transfer_cards(p) & (PLAIN | showable(p))
    return cards & (PLAIN | TRUMPS), AFTER_A_DEARER_CARD if laid else AFTER_A_PASS


@inline
def _cheaper_than(card: int) -> int:
    lower_ranks = (1 << (card & ~3)) - 1
    return PLAIN | lower_ranks if card & 3 == TRUMP_SUIT else PLAIN & lower_ranks


@inner
def _doubt(weights: Array, slots: int, cards: int, kept: float) -> None:
    while slots:
        slot, rest = lowest(slots), cards
        slots &= slots - 1
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            weights[slot, card] = greater(weights[slot, card] * kept, LEAST_WEIGHT)


@inner
def _give(p: Position, cards: int, weights: Array) -> None:
    """Move each hidden one of these cards into the mover's slot that most likely held it."""
    missing, placed = cards & ~p.known, p.known
    while missing:
        card = lowest(missing)
        missing &= missing - 1
        _exchange(p, card, _likeliest_slot(p.hands[p.mover] & ~placed, card, weights), weights)
        placed |= 1 << card


@inline
def _likeliest_slot(slots: int, card: int, weights: Array) -> int:
    best, top = card, 0.0
    while slots:
        slot, total = lowest(slots), 0.0
        slots &= slots - 1
        for other in range(CARDS):
            total += weights[slot, other]
        if weights[slot, card] > top * total:
            best, top = slot, weights[slot, card] / total
    return best


@inline
def _exchange(p: Position, one: int, another: int, weights: Array) -> None:
    """Two cards trade slots."""
    swap_cards(p, one, another)
    for card in range(CARDS):
        weights[one, card], weights[another, card] = weights[another, card], weights[one, card]


@entry
def sample_worlds(
    p: Position,
    owners: Words,
    places: Words,
    weights: FloatRows,
    cards: Words,
    rng: Words,
    worlds: Positions,
) -> None:
    """Fill `worlds` with deals of the `cards`, one to a slot, into a position that lacks them.

    The first slots are in the hands of the `owners`, the next are these `places` in the deck, and
    any others are forgotten discards. `cards` is the state of the chain, which the next call goes
    on from.
    """
    own_rng = scratch(1, np.int64)
    own_rng[0] = rng[0]
    for w in range(len(worlds)):
        _swap_slots(weights, cards, word(len(owners)), own_rng)
        worlds[w] = p
        world = worlds[w]
        for slot in range(len(owners)):
            world.hands[owners[slot]] |= 1 << cards[slot]
        for i in range(len(places)):
            world.deck_order[places[i]] = cards[len(owners) + i]
            world.deck |= 1 << cards[len(owners) + i]
        if world.deck:
            world.known |= 1 << world.deck_order[0]
    rng[0] = own_rng[0]


@inline
def _swap_slots(weights: Array, cards: Array, held: int, rng: Array) -> None:
    """Offer each slot in a hand a swap with any other, then shuffle the rest."""
    for one in range(len(cards)):
        bits = random_bits(rng)
        first = 0 if one < held else one
        another = first + ((bits >> 16) * (len(cards) - first) >> 16)
        ours, theirs = cards[one], cards[another]
        before = weights[one, ours] * weights[another, theirs]
        after = weights[one, theirs] * weights[another, ours]
        swap = after * (1 << 16) > before * (bits & 0xFFFF)
        cards[one], cards[another] = (theirs, ours) if swap else (ours, theirs)
