"""The rules on bitboards: a fast copy of `rules`, held equal to it by a differential test.

A position is a record that moves change in place. A move is the set of cards that it involves:
those laid for an attack or a transfer, the defence and its attack for a defence, and none for
Take or Done. Repetition is left to the solver.
"""

from typing import Any

import numpy as np

from .cards import PACK, beaters, whole_ranks
from .compiler import inline, inner
from .intrinsics import count, greater, lesser, lowest, word

POSITION = np.dtype(
    [
        ("attackers", "i8"),  # the attacker's hand
        ("defenders", "i8"),
        ("table", "i8"),  # every card of the bout
        ("open", "i8"),  # attacks not yet beaten
        ("deck", "i8"),  # the cards in the deck
        ("known", "i8"),  # cards whose place both players know: picked up, or turned up
        ("deck_order", "i1", 40),  # from the face-up card to the top
        ("attacker", "i4"),  # a seat
        ("room", "i4"),  # attacks that may still be laid
        ("taking", "i4"),
        ("refill", "i4"),  # who draws first, between the end of a bout and its refill
        ("transfer", "i4"),
        ("first_bout_five", "i2"),  # the first discard clears this and the next
        ("first_bout_no_transfer", "i2"),
    ],
    align=True,
)
Position = Any
Array = Any

PASS, NO_MOVE = 0, -1
NO_REFILL, ATTACKER_FIRST, DEFENDER_FIRST = range(3)
HAND_SIZE = 6
MAX_ATTACKS = 6
# Four open attacks under 24 cards that beat them, or 15 sets in each of thirteen ranks.
MAX_MOVES = 200


@inline
def is_defending(p: Position) -> bool:
    return bool(p.open != 0 and not p.taking)


@inline
def mover(p: Position) -> int:
    return int(p.attacker ^ is_defending(p))


@inline
def hand_of(p: Position, seat: int) -> int:
    return int(p.attackers if seat == p.attacker else p.defenders)


@inline
def is_over(p: Position) -> bool:
    return bool(not (p.table | p.deck) and not (p.attackers and p.defenders))


@inline
def is_open(p: Position) -> bool:
    """With at most the face-up card left to draw, each player can deduce the other's hand."""
    return count(p.deck) <= 1


@inline
def fits_networks(p: Position) -> bool:
    return bool(p.attackers | p.defenders | p.table | p.deck <= PACK)


@inline
def final_score(p: Position, seat: int) -> float:
    return 0.5 * (1 + (hand_of(p, seat) == 0) - (hand_of(p, 1 - seat) == 0))


@inline
def playable(p: Position) -> int:
    """The cards that could be laid singly as an attack, or on the lowest open attack."""
    if is_defending(p):
        return int(p.defenders & beaters(lowest(p.open)))
    if not p.table:
        return int(p.attackers)
    return int(p.attackers & whole_ranks(p.table)) if p.room else 0


@inline
def single(p: Position, card: int) -> int:
    """The move that lays one of the `playable` cards."""
    return 1 << card | (p.open & -p.open if is_defending(p) else 0)


@inline
def transferable(p: Position) -> int:
    """The defender's cards of the attack's rank, while a transfer is still in time."""
    in_time = p.transfer and p.open == p.table and not p.first_bout_no_transfer
    return int(p.defenders & whole_ranks(p.open)) if in_time else 0


@inline
def add_transfers(p: Position, moves: Array, n: int) -> int:
    return add_sets(transferable(p), count(p.attackers) - count(p.open), moves, n)


@inline
def add_sets(cards: int, most: int, moves: Array, n: int) -> int:
    """Append each choice of up to `most` cards of one rank; returns the new length."""
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        choice = rank & -rank
        while choice:
            if count(choice) <= most:
                moves[n] = choice
                n += 1
            choice = (choice - rank) & rank
    return n


@inner
def legal_moves(p: Position, moves: Array) -> int:
    """Fill `moves` with every legal move; returns how many."""
    n = word(0)
    if is_over(p):
        return 0
    if is_defending(p):
        attacks = p.open
        while attacks:
            defences = p.defenders & beaters(lowest(attacks))
            while defences:
                moves[n] = defences & -defences | attacks & -attacks
                n += 1
                defences &= defences - 1
            attacks &= attacks - 1
        n = add_transfers(p, moves, n)
    else:
        n = add_sets(playable(p), p.room, moves, n)
    moves[n] = PASS
    return n + 1 if p.table else n


@inner
def play(p: Position, move: int) -> None:
    play_inline(p, move)


@inline
def play_inline(p: Position, move: int) -> None:
    """For the solver, where a call costs too much. Each copy lengthens the first compile."""
    play_until_refill(p, move)
    if p.refill:
        refill(p)


@inline
def play_until_refill(p: Position, move: int) -> None:
    """Make a move, but leave the drawing that follows Done to `refill`."""
    if not is_defending(p):
        if move == PASS:
            end_bout(p)
        else:
            attack(p, move)
    elif move == PASS:
        p.taking = True
    elif move & p.open:
        defend(p, move)
    else:
        _swap_roles(p)
        p.room = _limit(p) - count(p.open)
        attack(p, move)


@inline
def attack(p: Position, cards: int) -> None:
    p.attackers ^= cards
    p.table |= cards
    p.open |= cards
    p.known &= ~cards
    p.room -= count(cards)


@inline
def defend(p: Position, pair: int) -> None:
    p.defenders &= ~pair
    p.table |= pair
    p.open &= ~pair
    p.known &= ~pair


@inline
def end_bout(p: Position) -> None:
    if p.taking:
        p.defenders |= p.table
        p.known |= p.table
        p.refill = ATTACKER_FIRST
    else:
        _swap_roles(p)
        p.refill = DEFENDER_FIRST
        p.first_bout_five = p.first_bout_no_transfer = False
    p.table = p.open = 0
    p.taking = False


@inline
def refill(p: Position) -> None:
    if p.deck:
        if p.refill == ATTACKER_FIRST:
            p.attackers = _draw(p, p.attackers)
        p.defenders = _draw(p, p.defenders)
        p.attackers = _draw(p, p.attackers)
    p.refill = NO_REFILL
    p.room = _limit(p)


@inline
def cards_wanted(p: Position) -> int:
    return greater(0, HAND_SIZE - count(p.attackers)) + greater(0, HAND_SIZE - count(p.defenders))


@inline
def swap_cards(p: Position, pair: int) -> None:
    """Two cards change places among the hands, deck and discards. `deck_order` is left alone."""
    p.attackers ^= pair if count(p.attackers & pair) == 1 else 0
    p.defenders ^= pair if count(p.defenders & pair) == 1 else 0
    p.deck ^= pair if count(p.deck & pair) == 1 else 0


@inline
def _draw(p: Position, hand: int) -> int:
    while p.deck and count(hand) < HAND_SIZE:
        card = 1 << p.deck_order[count(p.deck) - 1]
        hand |= card
        p.deck ^= card
    return hand


@inline
def _swap_roles(p: Position) -> None:
    p.attackers, p.defenders = p.defenders, p.attackers
    p.attacker ^= 1


@inline
def _limit(p: Position) -> int:
    return lesser(MAX_ATTACKS - 1 if p.first_bout_five else MAX_ATTACKS, count(p.defenders))
