"""How a game begins: from a deal, or from a position."""

from typing import Literal, NamedTuple

from .cards import Cards
from .errors import DurakError
from .state import HAND_SIZE, SEATS, Rules, State, first_state

LeadReason = Literal["lowest_trump", "lowest_card", "chosen", "position"]


class Start(NamedTuple):
    """`deal` is the whole pack as dealt, or None for a position; `lead` is why the leader leads."""

    state: State
    deal: Cards | None = None
    lead: LeadReason = "position"


def check_seat(seat: int) -> None:
    if not isinstance(seat, int) or seat not in SEATS:
        raise DurakError("bad_seat", f"A seat is 0 or 1, not {seat!r}.")


def start_from_deal(deal: Cards, rules: Rules, leader: int | None = None) -> Start:
    """Six cards to each seat in turn, then the deck. `leader` overrides the lowest trump."""
    hands = tuple(deal[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in SEATS)
    dealt, deck = deal[: len(SEATS) * HAND_SIZE], deal[len(SEATS) * HAND_SIZE :]
    trump = deck[-1].suit
    lead: LeadReason = "chosen"
    if leader is None:
        trumps = [card for card in dealt if card.suit is trump]
        leader = dealt.index(min(trumps or dealt)) // HAND_SIZE
        lead = "lowest_trump" if trumps else "lowest_card"
    check_seat(leader)
    return Start(first_state(hands, deck, trump, leader, rules), deal, lead)
