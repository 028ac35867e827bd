"""A position at any table, and what can be read from it.

It is a record that moves change in place. A set of seats is a word with a bit for each.
"""

from typing import Annotated, Any

import numpy as np

from ....rules import HAND_SIZE, MAX_SEATS, SWITCHES
from ..compile.decorators import inline, inner
from ..compile.primitives import capped, count, lowest, word
from .cards import PACK

MAX_DECK = 52
POSITION = np.dtype(
    [
        ("hands", "i8", MAX_SEATS),
        ("table", "i8"),  # every card of the bout
        ("open", "i8"),  # attacks not yet beaten
        ("deck", "i8"),
        ("known", "i8"),  # cards whose place everyone knows: picked up, or turned up
        ("room", "i1"),  # attacks that may still be laid
        ("taking", "i1"),
        ("refill", "i1"),  # how the bout ended, until the drawing that follows it
        ("mover", "i1"),  # a seat, or NOBODY once the game is over
        ("attacker", "i1"),
        ("defender", "i1"),
        ("chair", "i1"),  # the attacker's, or with teams the one that the attacker plays for
        ("leader", "i1"),  # the seat that leads the bout's first card
        ("playing", "i1"),  # the seats that were not out when the bout began
        ("holding", "i1"),  # the seats that hold cards
        ("adders", "i1"),  # the seats that may add to the attacker's cards
        ("unasked", "i1"),  # the adders still to be asked in this round
        ("trump_shown", "i1"),  # in this bout, to transfer
        ("seats", "i1"),
        ("discarded", "i1"),  # whether any card has been
        *((switch, "i1") for switch in SWITCHES),
        ("deck_order", "i1", MAX_DECK),  # from the face-up card to the top
    ],
    align=True,
)
Position = Annotated[Any, POSITION, 0]
Positions = Annotated[Any, POSITION, 1]
# With one card or none in the deck, a copy needs only so many bytes.
ENDGAME_BYTES = POSITION.itemsize - MAX_DECK + 1

NOBODY = -1
NO_REFILL, AFTER_TAKE, AFTER_DEFENCE = range(3)
FIRST_TEAM, SECOND_TEAM = 0b010101, 0b101010
# What the mover is doing. Adding after Take is throwing in.
LEADING, ADDING, THROWING_IN, DEFENDING, TRANSFERRING = range(5)


@inline
def mover(p: Position) -> int:
    return word(p.mover)


@inline
def hand_of(p: Position, seat: int) -> int:
    return int(p.hands[seat & 7])  # the mask spares a test for a negative index


@inline
def attackers(p: Position) -> int:
    """The attacker's hand."""
    return hand_of(p, word(p.attacker))


@inline
def defenders(p: Position) -> int:
    return hand_of(p, word(p.defender))


@inline
def other(p: Position, seat: int) -> int:
    """The defender for the attacker, and the attacker for the defender."""
    return int(p.attacker + p.defender - seat)


@inline
def in_play(p: Position) -> int:
    """The cards that are not discarded."""
    cards = p.table | p.deck
    for seat in range(MAX_SEATS):
        cards |= p.hands[seat]
    return int(cards)


@inline
def is_over(p: Position) -> bool:
    return bool(p.mover == NOBODY)


@inline
def is_defending(p: Position) -> bool:
    return bool(p.mover == p.defender)


@inline
def phase(p: Position) -> int:
    if is_defending(p):
        return DEFENDING
    return THROWING_IN if p.taking else ADDING if p.table else LEADING


@inline
def is_open(p: Position) -> bool:
    """With at most the face-up card left to draw, each of two players can deduce the other hand."""
    return count(p.deck) <= 1


@inline
def fits_networks(p: Position) -> bool:
    """For the last two seats."""
    return bool(attackers(p) | defenders(p) | p.table | p.deck <= PACK)


@inline
def cards_wanted(p: Position) -> int:
    """How many the attacker and the defender would draw."""
    return 2 * HAND_SIZE - capped(attackers(p), HAND_SIZE) - capped(defenders(p), HAND_SIZE)


@inline
def side_of(p: Position, seat: int) -> int:
    """The seats that share this one's result."""
    return FIRST_TEAM << (seat & 1) if p.teams else 1 << seat


@inline
def final_score(p: Position, seat: int) -> float:
    """For a game that is over, or a seat whose side is out."""
    side = side_of(p, seat)
    if p.holding:
        return 0.0 if p.holding & side else 1.0
    return 0.5 if p.playing & side else 1.0


@inner
def swap_cards(p: Position, one: int, another: int) -> None:
    """Two cards change places among the hands, the deck and the discards."""
    pair = 1 << one ^ 1 << another
    for seat in range(MAX_SEATS):
        p.hands[seat] ^= pair if count(p.hands[seat] & pair) == 1 else 0
    for i in range(count(p.deck) if p.deck & pair else 0):
        p.deck_order[i] ^= one ^ another if pair >> p.deck_order[i] & 1 else 0
    p.deck ^= pair if count(p.deck & pair) == 1 else 0


@inline
def give_hand(p: Position, hidden: int) -> None:
    """Make these the mover's hidden cards. Those that give way take their places."""
    own = hand_of(p, mover(p)) & ~p.known
    spare, wanted = own & ~hidden, hidden & ~own
    while wanted:
        swap_cards(p, lowest(wanted), lowest(spare))
        wanted, spare = wanted & wanted - 1, spare & spare - 1
