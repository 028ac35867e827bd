"""What the other seats' moves say of their hands and of their styles.

The game is replayed on any deal. At each move of another seat, some hands that it could have held
are dealt, and each style says how likely it would be to make the move with each. A card gains
weight in that seat's slots if the hands with it explain the move better than those without. Slots
that are drawn later start afresh.
"""

import math

import numpy as np

from ..compile.arguments import Array, FloatRows, Words
from ..compile.decorators import entry, inline, inner
from ..compile.primitives import copy, count, greater, lesser, lowest, scratch
from ..rules.moves import allowed_cards, laid_by, transfer_cards
from ..rules.play import play
from ..rules.position import Position, give_hand, hand_of, in_play, is_defending, mover, swap_cards
from ..rules.rng import draw_by_odds, uniform
from .evaluation import General
from .slots import CARDS, LEAST_WEIGHT
from .styles import STYLES, add_chances

# How far a card's effect on a move's chance is expected to stray from none, squared: for one that
# could have been played instead, for any card at a lead, and for the rest. An effect that is
# measured with more noise than that is shrunk to match.
RIVAL_EFFECT, LEAD_EFFECT, OTHER_EFFECT = 1.0, 0.25, 0.03
MOST_WEIGHT = 30.0


@entry
def read_moves(
    networks: General,
    p: Position,
    history: Words,
    shown: Words,
    unseen: int,
    reader: int,
    hands: int,
    rng: Words,
    weights: FloatRows,
    styles: FloatRows,
) -> int:
    """Update `weights[slot, card]` and each seat's chances of `styles`; returns the work.

    A slot is named by the card now in it. Each seat went on to reveal its `shown` cards, the
    `reader` has still not seen some others, and each move is read from so many `hands`.
    """
    work = 0
    for move in history:
        seat, hidden = mover(p), in_play(p) & ~(p.known | p.table)
        # With no deck, a card that is shown later is held already.
        held = hidden & (laid_by(p, move) if p.deck else shown[seat])
        _give(p, held, weights)
        others = hidden & (unseen | shown[seat]) & ~held
        if seat != reader and _may_have_chosen(p, others):
            work += _read(networks, p, move, held, others, hands, rng, weights, styles[seat])
        play(p, move)
    return work


@inline
def _may_have_chosen(p: Position, others: int) -> bool:
    """Several attacks may be beaten in any order, so only an answer to the last is read."""
    if is_defending(p) and count(p.open) > 1 and p.open != p.table:
        return False
    return bool((hand_of(p, mover(p)) | others) & (allowed_cards(p) | transfer_cards(p)))


@inline
def _read(
    networks: General,
    p: Position,
    move: int,
    held: int,
    others: int,
    hands: int,
    rng: Array,
    weights: Array,
    styles: Array,
) -> int:
    slots = hand_of(p, mover(p)) & ~p.known
    size = count(slots & ~held)
    hands = hands if 0 < size < count(others) else 1
    odds, sums = scratch(CARDS, np.float64), scratch(CARDS, np.float64)
    times = scratch(CARDS, np.int64)
    chances, means = scratch(STYLES, np.float64), scratch(STYLES, np.float64)
    total, squares, work = 0.0, 0.0, 0
    for card in range(CARDS):
        odds[card], sums[card], times[card] = _total_weight(weights, slots & ~held, card), 0, 0
    for style in range(STYLES):
        means[style] = 0
    for _ in range(hands):
        q, dealt = copy(p), _deal(odds, others, size, rng)
        give_hand(q, held | dealt)
        work += add_chances(networks, q, move, chances)
        chance = 0.0
        for style in range(STYLES):
            means[style] += chances[style]
            chance += styles[style] * chances[style]
        total, squares = total + chance, squares + chance * chance
        while dealt:
            sums[lowest(dealt)] += chance
            times[lowest(dealt)] += 1
            dealt &= dealt - 1
    noise, rivals = squares * hands / (total * total) - 1, allowed_cards(p) | transfer_cards(p)
    for card in range(CARDS):
        if 0 < times[card] < hands:
            effect = (
                (RIVAL_EFFECT if rivals >> card & 1 else OTHER_EFFECT) if p.table else LEAD_EFFECT
            )
            trust = effect / (effect + noise * (1 / times[card] + 1 / (hands - times[card])))
            ratio = sums[card] * (hands - times[card]) / (times[card] * (total - sums[card]))
            _scale(weights, slots, card, math.exp(trust * math.log(ratio)))
    total = 0.0
    for style in range(STYLES):
        styles[style] *= means[style]
        total += styles[style]
    for style in range(STYLES):
        styles[style] /= total
    return work


@inline
def _total_weight(weights: Array, slots: int, card: int) -> float:
    total = 0.0
    while slots:
        total += weights[lowest(slots), card]
        slots &= slots - 1
    return total


@inline
def _deal(odds: Array, cards: int, size: int, rng: Array) -> int:
    """So many of the cards, drawn one after another by their odds."""
    left = cards
    for _ in range(size):
        left ^= 1 << draw_by_odds(left, odds, uniform(rng))
    return cards ^ left


@inline
def _scale(weights: Array, slots: int, card: int, factor: float) -> None:
    while slots:
        slot, slots = lowest(slots), slots & slots - 1
        weights[slot, card] = lesser(
            greater(weights[slot, card] * factor, LEAST_WEIGHT), MOST_WEIGHT
        )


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
