"""Everything that is true of a game at one moment, hidden cards included."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from .cards import PACK, Card, Cards, Suit, without

SEATS = (0, 1)
HAND_SIZE = 6
MAX_ATTACKS = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules, both off by default."""

    transfer: bool = False
    first_bout_five: bool = False


STANDARD = Rules()


class Pair(NamedTuple):
    attack: Card
    defence: Card | None = None


Table = tuple[Pair, ...]
EndReason = Literal["cards", "repetition", "resignation"]


class Outcome(NamedTuple):
    """How a game ended. `fool` is None for a draw."""

    fool: int | None
    reason: EndReason = "cards"

    def score(self, seat: int) -> float:
        """1 for escaping, ½ for a draw and 0 for being the fool."""
        return 0.5 if self.fool is None else float(self.fool != seat)


class State(NamedTuple):
    """Hands and `known` are sorted and indexed by seat; the deck runs from the top."""

    rules: Rules
    trump: Suit
    hands: tuple[Cards, ...]
    known: tuple[Cards, ...]
    deck: Cards
    discard: Cards
    attacker: int
    limit: int
    table: Table = ()
    taking: bool = False
    outcome: Outcome | None = None

    @property
    def defender(self) -> int:
        return other(self.attacker)

    @property
    def to_move(self) -> int | None:
        if self.outcome is not None:
            return None
        return self.defender if not self.taking and open_attacks(self.table) else self.attacker


def other(seat: int) -> int:
    return 1 - seat


def open_attacks(table: Table) -> Cards:
    return tuple([attack for attack, defence in table if defence is None])


def table_cards(table: Table) -> Cards:
    return tuple([card for pair in table for card in pair if card is not None])


def bout_limit(rules: Rules, discard: Cards, defender_hand: Cards) -> int:
    """Counted once: the defender's hand shrinks during the bout, but the limit does not."""
    most = MAX_ATTACKS - 1 if rules.first_bout_five and not discard else MAX_ATTACKS
    return min(most, len(defender_hand))


def first_state(
    hands: tuple[Cards, ...], deck: Cards, trump: Suit, attacker: int, rules: Rules
) -> State:
    """The start of a game's first bout. Cards not named are discarded."""
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    discard = without(PACK, sum(hands, deck))
    return State(
        rules=rules,
        trump=trump,
        hands=hands,
        known=tuple(() for _ in hands),
        deck=deck,
        discard=discard,
        attacker=attacker,
        limit=bout_limit(rules, discard, hands[other(attacker)]),
    )
