"""Everything that is true of a game at one moment, hidden cards included."""

from collections.abc import Sized
from typing import NamedTuple

from .cards import Card, Cards, Suit, without
from .options import Rules
from .outcome import Outcome
from .seats import Seats, next_defender, opponents

MAX_ATTACKS = 6


class Pair(NamedTuple):
    attack: Card
    defence: Card | None = None

    def __str__(self) -> str:
        return f"{self.defence}/{self.attack}" if self.defence else str(self.attack)


Table = tuple[Pair, ...]


class State(NamedTuple):
    """Hands and `known` are sorted and indexed by seat; the deck runs from the top."""

    rules: Rules
    trump: Suit
    hands: tuple[Cards, ...]
    known: tuple[Cards, ...]
    deck: Cards
    discard: Cards
    # In the order that they went out.
    out: Seats
    # The attacker's chair: see seats.py.
    chair: int
    attacker: int
    defender: int
    # The seat that led this bout's first card, and so draws first. A transfer does not change it.
    leader: int
    # The defender while an attack is open and untaken, and otherwise the seat being asked to add.
    turn: int
    limit: int
    table: Table = ()
    taking: bool = False
    outcome: Outcome | None = None
    # Whether the trump of the attack's rank has been shown in this bout.
    trump_shown: bool = False

    @property
    def to_move(self) -> int | None:
        return self.turn if self.outcome is None else None

    @property
    def asked(self) -> int:
        """The seat that is asked to add, or will be once the defender has answered."""
        return self.attacker if self.turn == self.defender else self.turn

    @property
    def next_defender(self) -> int:
        """The seat next after the defender, which a transfer would go to."""
        return next_defender(self.chair, self.rules, self.out)


def other(seat: int) -> int:
    """The opponent, head to head."""
    return 1 - seat


def open_attacks(table: Table) -> Cards:
    return tuple([attack for attack, defence in table if defence is None])


def table_cards(table: Table) -> Cards:
    cards: Cards = ()
    for pair in table:
        cards += (pair.attack, pair.defence) if pair.defence else (pair.attack,)
    return cards


def bout_limit(rules: Rules, discard: Cards, defender_hand: Sized) -> int:
    """Counted once: the defender's hand shrinks during the bout, but the limit does not."""
    most = MAX_ATTACKS - 1 if rules.first_bout_five and not discard else MAX_ATTACKS
    return min(most, len(defender_hand))


def bout_start(
    rules: Rules,
    trump: Suit,
    hands: tuple[Cards, ...],
    known: tuple[Cards, ...],
    deck: Cards,
    discard: Cards,
    out: Seats,
    chair: int,
) -> State:
    """The state in which this chair is about to lead."""
    attacker, defender = opponents(chair, rules, out)
    return State(
        rules=rules,
        trump=trump,
        hands=hands,
        known=known,
        deck=deck,
        discard=discard,
        out=out,
        chair=chair,
        attacker=attacker,
        defender=defender,
        leader=attacker,
        turn=attacker,
        limit=bout_limit(rules, discard, hands[defender]),
    )


def first_state(
    hands: tuple[Cards, ...], deck: Cards, trump: Suit, chair: int, rules: Rules
) -> State:
    """The start of a game's first bout. Cards not named are discarded, and empty hands are out."""
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    discard = without(rules.cards, set(deck).union(*hands))
    out = tuple(seat for seat, hand in enumerate(hands) if not hand)
    return bout_start(rules, trump, hands, ((),) * rules.seats, deck, discard, out, chair)
