"""Where the hidden cards may be, and how the other seats play. The kernel explains the slots."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...rules import Move, View, fitting_state
from ..encoding import ALL_RANKS, card_numbers, encode_cards, encode_moves, encode_state
from ..evidence import evidence
from ..kernel.general.evaluation import General
from ..kernel.general.reading import read_moves
from ..kernel.general.slots import CARDS, LEAST_WEIGHT, sample_worlds
from ..kernel.rules.cards import PLAIN, TRUMP_SUIT, TRUMPS
from ..kernel.rules.position import POSITION, Position

# Deals that are thrown away while the chain forgets that it began in sorted order.
BURN_IN = 128
# Before its first move, the chance that a seat has each of the kernel's styles.
AT_FIRST, PARTNER_AT_FIRST = (0.9, 0.07, 0.03), (0.97, 0.021, 0.009)
# A move is read from one hand for so much of the budget, within these bounds. Past so many moves
# each gets fewer, so that reading costs no more.
BUDGET_A_HAND, FEWEST_HANDS, MOST_HANDS, USUAL_HISTORY = 400, 8, 400, 80


class Beliefs:
    """`styles` has a row of chances for each seat, and `work` is what reading the moves took."""

    def __init__(self, view: View, networks: General, rng: Any, budget: float) -> None:
        numbers = card_numbers(view.trump, ALL_RANKS)
        self._rng = rng
        self._cards = np.array([numbers[card] for card in view.unseen], np.int64)
        self._position = encode_state(fitting_state(view), ALL_RANKS)
        for field in ("hands", "known", "deck"):
            self._position[field] &= ~encode_cards(view.unseen, view.trump, ALL_RANKS)
        self._places = np.arange(view.face_up is not None, view.deck_size, dtype=np.int64)

        replayed, weights = self._read(view, networks, budget)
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

    def _read(self, view: View, networks: General, budget: float) -> tuple[Position, Any]:
        """The present position, with any cards in its hidden slots, and the slots' weights."""
        start, history, by_lowest = evidence(view)
        p, weights = encode_state(start, ALL_RANKS), np.ones((CARDS, CARDS))
        if by_lowest:
            _weigh_first_lead(p, view, weights)
        seats = range(view.rules.seats)
        partners = [view.rules.teams and seat % 2 == view.seat % 2 for seat in seats]
        self.styles = np.array([PARTNER_AT_FIRST if each else AT_FIRST for each in partners])
        hands = budget / BUDGET_A_HAND * USUAL_HISTORY / max(len(history), USUAL_HISTORY)
        self.work = read_moves(
            networks,
            p,
            encode_moves(history, view.trump, ALL_RANKS),
            _first_shown(view, history),
            encode_cards(view.unseen, view.trump, ALL_RANKS),
            view.seat,
            int(np.clip(hands, FEWEST_HANDS, MOST_HANDS)),
            self._rng,
            weights,
            self.styles,
        )
        return p, weights

    def _keep_a_trump_in(self, slot: int) -> None:
        """For a face-up card of which only the suit is known."""
        trump = int(np.argmax(self._cards & 3 == TRUMP_SUIT))
        self._cards[[slot, trump]] = self._cards[[trump, slot]]
        self._weights[slot, _members(PLAIN)] = 0


def _first_shown(view: View, history: Sequence[Move]) -> Any:
    """By seat, the cards that it was the first to reveal. The view's own seat knows all of its."""
    first = dict.fromkeys(view.hand, view.seat)
    for move, seat in reversed(list(zip(history, view.movers, strict=False))):
        first |= dict.fromkeys(move.revealed, seat)
    shown = [[card for card in first if first[card] == seat] for seat in range(view.rules.seats)]
    return np.array([encode_cards(cards, view.trump, ALL_RANKS) for cards in shown], np.int64)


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
