"""From the rules' cards, moves and states to the kernel's bits."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from ..rules import (
    PACK,
    Card,
    Cards,
    Defend,
    Move,
    Rank,
    State,
    Suit,
    View,
    first_state,
    open_attacks,
    other,
    state_of,
    table_cards,
    unseen,
    without,
)
from .kernel.position import POSITION, Position


@cache
def _numbers(trump: Suit) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is trump)
    return {card: 4 * (card.rank - Rank.SIX) + suits.index(card.suit) for card in PACK}


def encode_cards(cards: Iterable[Card], trump: Suit) -> int:
    numbers = _numbers(trump)
    return sum(1 << numbers[card] for card in cards)


def encode_move(move: Move, trump: Suit) -> int:
    return encode_cards((move.card, move.attack) if isinstance(move, Defend) else move.cards, trump)


def encode_state(state: State) -> Position:
    p = np.zeros(1, POSITION)[0]
    for field, cards in (
        ("attackers", state.hands[state.attacker]),
        ("defenders", state.hands[state.defender]),
        ("table", table_cards(state.table)),
        ("open", open_attacks(state.table)),
        ("deck", state.deck),
        ("known", sum(state.known, state.deck[-1:])),
    ):
        p[field] = encode_cards(cards, state.trump)
    p["deck_order"][: len(state.deck)] = [
        _numbers(state.trump)[card] for card in reversed(state.deck)
    ]
    p["attacker"], p["taking"] = state.attacker, state.taking
    p["room"] = state.limit - len(state.table)
    p["transfer"] = state.rules.transfer
    p["first_bout_five"] = state.rules.first_bout_five and not state.discard
    return p


def fitting_state(view: View) -> State:
    """One state that fits the view, with the unseen cards placed in sorted order.

    With at most one card in the deck it is the true state.
    """
    hidden, known = unseen(view), view.known[other(view.seat)]
    held = view.hand_sizes[other(view.seat)] - len(known)
    hands = _by_seat(view, view.hand, known + hidden[:held])
    return state_of(view, hands, hidden[held:] + ((view.face_up,) if view.face_up else ()))


def opening_state(view: View) -> State:
    """Like `fitting_state`, for the state that the view's history starts from."""
    if not view.history:
        return fitting_state(view)
    opening = view.opening
    bottom = (opening.face_up,) if opening.face_up else ()
    hidden = without(PACK, opening.hand + opening.discard + bottom)
    held = opening.hand_sizes[other(view.seat)]
    hands = _by_seat(view, opening.hand, hidden[:held])
    return first_state(hands, hidden[held:] + bottom, view.trump, opening.attacker, view.rules)


def _by_seat(view: View, mine: Cards, theirs: Cards) -> tuple[Cards, Cards]:
    return (mine, theirs) if view.seat == 0 else (theirs, mine)
