"""How a game begins: from a deal, or from a position."""

from typing import Literal, NamedTuple

from .cards import Card, Cards
from .options import HAND_SIZE, Rules
from .seats import check_seat
from .state import State, first_state

LeadReason = Literal["lowest_trump", "lowest_card", "chosen", "position"]


class Start(NamedTuple):
    """`deal` is the whole pack as dealt, or None for a position; `lead` is why the leader leads."""

    state: State
    deal: Cards | None = None
    lead: LeadReason = "position"

    @property
    def shown(self) -> Card | None:
        """With no deck, the last card dealt. It names trumps, and stays in the last seat's hand."""
        return self.deal[-1] if self.deal and not self.state.deck else None


def start_from_deal(deal: Cards, rules: Rules, leader: int | None = None) -> Start:
    """Six cards to each seat in turn, then the deck. `leader` overrides the lowest trump."""
    dealt, deck = deal[: rules.seats * HAND_SIZE], deal[rules.seats * HAND_SIZE :]
    hands = tuple(dealt[at : at + HAND_SIZE] for at in range(0, len(dealt), HAND_SIZE))
    trump = deal[-1].suit
    lead: LeadReason = "chosen"
    if leader is None:
        trumps = [card for card in dealt if card.suit is trump]
        leader = dealt.index(min(trumps or dealt)) // HAND_SIZE
        lead = "lowest_trump" if trumps else "lowest_card"
    check_seat(leader, rules)
    state = first_state(hands, deck, trump, leader, rules)
    if not deck:
        state = state._replace(known=(*state.known[:-1], deal[-1:]))
    return Start(state, deal, lead)
