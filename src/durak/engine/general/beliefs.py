"""Where the hidden cards may be, given a view. `general_beliefs` explains the slots."""

from typing import Any

import numpy as np

from ...rules import View, fitting_state
from ..encoding import ALL_RANKS, card_numbers, encode_cards, encode_moves, encode_state
from ..evidence import evidence
from ..kernel.rules.cards import PLAIN, TRUMP_SUIT, TRUMPS
from ..kernel.rules.position import POSITION, Position
from ..kernel.search.general_beliefs import CARDS, LEAST_WEIGHT, sample_worlds, weigh_slots

# Deals that are thrown away while the chain forgets that it began in sorted order.
BURN_IN = 128


class Beliefs:
    def __init__(self, view: View, rng: Any) -> None:
        numbers = card_numbers(view.trump, ALL_RANKS)
        self._rng = rng
        self._cards = np.array([numbers[card] for card in view.unseen], np.int64)
        self._position = encode_state(fitting_state(view), ALL_RANKS)
        for field in ("hands", "known", "deck"):
            self._position[field] &= ~encode_cards(view.unseen, view.trump, ALL_RANKS)
        self._places = np.arange(view.face_up is not None, view.deck_size, dtype=np.int64)

        replayed, weights = _replay(view)
        held = _slots_by_seat(replayed, view)
        self._owners = np.array([seat for seat, slots in held.items() for _ in slots], np.int64)
        self._weights = np.ones((len(self._cards), CARDS))
        self._weights[: len(self._owners)] = weights[[s for slots in held.values() for s in slots]]
        if view.deck_size and view.face_up is None:
            self._keep_a_trump_in(len(self._owners))
        self.sample(BURN_IN)

    def sample(self, deals: int) -> Any:
        """Positions that fit the view, each as likely as another."""
        worlds = np.empty(deals, POSITION)
        slots = self._owners, self._places, self._weights
        sample_worlds(self._position, *slots, self._cards, self._rng, worlds)
        return worlds

    def _keep_a_trump_in(self, slot: int) -> None:
        """For a face-up card of which only the suit is known."""
        trump = int(np.argmax(self._cards & 3 == TRUMP_SUIT))
        self._cards[[slot, trump]] = self._cards[[trump, slot]]
        self._weights[slot, _members(PLAIN)] = 0


def _replay(view: View) -> tuple[Position, Any]:
    """The present position, with any cards in its hidden slots, and the slots' weights."""
    start, history, by_lowest = evidence(view)
    p, weights = encode_state(start, ALL_RANKS), np.ones((CARDS, CARDS))
    if by_lowest:
        _weigh_first_lead(p, view, weights)
    weigh_slots(p, encode_moves(history, view.trump, ALL_RANKS), weights)
    return p, weights


def _weigh_first_lead(start: Position, view: View, weights: Any) -> None:
    """If this seat led, nobody was dealt a lower trump than its own. If not, the leader was."""
    trumps = int(start["hands"][view.seat]) & TRUMPS
    lower = _members(TRUMPS & (trumps & -trumps) - 1)
    held, leader = _slots_by_seat(start, view), int(start["attacker"])
    if leader == view.seat:
        for slots in held.values():
            weights[np.ix_(slots, lower)] = LEAST_WEIGHT
    elif not start["hands"][leader] & start["known"]:
        weights[held[leader][0]] = LEAST_WEIGHT
        weights[held[leader][0], lower] = 1


def _slots_by_seat(p: Position, view: View) -> dict[int, list[int]]:
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    return {seat: _members(int(p["hands"][seat] & ~p["known"])) for seat in others}


def _members(cards: int) -> list[int]:
    return [card for card in range(CARDS) if cards >> card & 1]
