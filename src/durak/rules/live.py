"""A state that moves change in place, which is several times as fast as a new State for each."""

from bisect import insort
from dataclasses import dataclass

from .cards import Card, Cards, Suit
from .options import Rules
from .outcome import Outcome
from .seats import Seats, next_defender
from .state import State, Table


@dataclass(slots=True, init=False)
class LiveState:
    """The fields of a State, with lists for what a move changes."""

    rules: Rules
    trump: Suit
    hands: list[list[Card]]
    known: list[Cards]
    deck: Cards
    discard: Cards
    out: Seats
    chair: int
    attacker: int
    defender: int
    leader: int
    turn: int
    limit: int
    table: Table
    taking: bool
    outcome: Outcome | None
    trump_shown: bool

    def __init__(self, state: State) -> None:
        self.rules, self.trump = state.rules, state.trump
        self.hands, self.known = list(map(list, state.hands)), list(state.known)
        self.deck, self.discard, self.out = state.deck, state.discard, state.out
        self.chair, self.attacker, self.defender = state.chair, state.attacker, state.defender
        self.leader, self.turn, self.limit = state.leader, state.turn, state.limit
        self.table, self.taking, self.outcome = state.table, state.taking, state.outcome
        self.trump_shown = state.trump_shown

    def frozen(self) -> State:
        return State(
            self.rules,
            self.trump,
            tuple(map(tuple, self.hands)),
            tuple(self.known),
            self.deck,
            self.discard,
            self.out,
            self.chair,
            self.attacker,
            self.defender,
            self.leader,
            self.turn,
            self.limit,
            self.table,
            self.taking,
            self.outcome,
            self.trump_shown,
        )

    @property
    def asked(self) -> int:
        return self.attacker if self.turn == self.defender else self.turn

    @property
    def next_defender(self) -> int:
        return next_defender(self.chair, self.rules, self.out)

    def give_up(self, card: Card) -> None:
        """Take a card out of the hand whose turn it is."""
        self.hands[self.turn].remove(card)
        if card in (known := self.known[self.turn]):
            at = known.index(card)
            self.known[self.turn] = known[:at] + known[at + 1 :]

    def receive(self, seat: int, cards: Cards, shown: Cards) -> None:
        """Put cards into a hand. `shown` are those of them that everyone saw."""
        for card in cards:
            insort(self.hands[seat], card)
        if shown:
            self.make_known(seat, shown)

    def make_known(self, seat: int, cards: Cards) -> None:
        self.known[seat] = tuple(sorted({*self.known[seat], *cards}))


# What only reads a state takes either kind.
AnyState = State | LiveState
