"""The rules of every table on bitboards, held equal to `rules` by a differential test.

A card is the number 4 * rank + suit, with ranks from 0 for the two in every pack, and suit 3 always
trumps. A set of cards is a 64-bit word, and a set of seats is a word with a bit for each. As in the
head-to-head kernel, a position is a record that moves change in place, and a move is the set of
cards that it involves: none for Take or Done. Repetition is not judged here.
"""

from typing import Any

import numpy as np

from ..cards import beaters, whole_ranks
from ..compiler import entry, inline, inner
from ..intrinsics import count, lowest, word
from ..position import HAND_SIZE, MAX_ATTACKS, PASS, Array, add_sets

MAX_SEATS = 6
POSITION = np.dtype(
    [
        ("hands", "i8", MAX_SEATS),
        ("table", "i8"),  # every card of the bout
        ("open", "i8"),  # attacks not yet beaten
        ("known", "i8"),  # cards whose place everyone knows: picked up, or turned up
        ("in_play", "i8"),  # cards not discarded
        ("deck_order", "i1", 52),  # from the face-up card to the top
        ("deck_size", "i4"),
        ("room", "i4"),  # attacks that may still be laid
        ("taking", "i4"),
        ("mover", "i4"),  # a seat, or NOBODY once the game is over
        ("attacker", "i4"),
        ("defender", "i4"),
        ("chair", "i4"),  # the attacker's, or with teams the one that the attacker plays for
        ("leader", "i4"),  # the seat that leads the bout's first card
        ("playing", "i4"),  # the seats that were not out when the bout began
        ("holding", "i4"),  # the seats that hold cards
        ("adders", "i4"),  # the seats that may add to the attacker's cards
        ("unasked", "i4"),  # the adders still to be asked in this round
        ("transfer", "i1"),
        ("first_bout_five", "i1"),  # the first discard clears this and the next
        ("first_bout_no_transfer", "i1"),
        ("neighbours_only", "i1"),
        ("teams", "i1"),
    ],
    align=True,
)
Position = Any

NOBODY = -1
CHAIRS = 4
PARTNER = 2  # a seat's partner is seat ^ PARTNER
FIRST_TEAM, SECOND_TEAM = 0b0101, 0b1010


@inline
def next_of(seats: int, seat: int) -> int:
    """The first of these seats clockwise after this one."""
    later = seats & (-2 << seat)
    return lowest(later if later else seats)


@inline
def is_over(p: Position) -> bool:
    return bool(p.mover == NOBODY)


@inline
def is_defending(p: Position) -> bool:
    return bool(p.mover == p.defender)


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


@inline
def allowed_cards(p: Position) -> int:
    """The cards that the mover could lay singly as an attack, or on the lowest open attack."""
    if is_defending(p):
        return beaters(lowest(p.open))
    if not p.table:
        return -1
    return whole_ranks(p.table) if p.room else 0


@inline
def single(p: Position, card: int) -> int:
    """The move that lays one of the `allowed_cards`, given as a set; for none, Take or Done."""
    return card | (p.open & -p.open if card and is_defending(p) else 0)


@inline
def next_defender(p: Position) -> int:
    """The seat next after the defender, which a transfer would go to."""
    return _player(p, _next_chair(p, _next_chair(p, p.chair)))


@inline
def transfer_room(p: Position) -> int:
    """How many cards the defender may add to pass the attack on."""
    if not p.transfer or p.first_bout_no_transfer or p.open != p.table:
        return 0
    return count(p.hands[next_defender(p)]) - count(p.open)


@inner
def legal_moves(p: Position, moves: Array) -> int:
    """Fill `moves` with every legal move; returns how many."""
    if is_over(p):
        return 0
    n, hand = word(0), p.hands[p.mover]
    if is_defending(p):
        attacks = p.open
        while attacks:
            defences = hand & beaters(lowest(attacks))
            while defences:
                moves[n] = defences & -defences | attacks & -attacks
                n += 1
                defences &= defences - 1
            attacks &= attacks - 1
        n = add_sets(hand & whole_ranks(p.open), transfer_room(p), moves, n)
    else:
        n = add_sets(hand & allowed_cards(p), word(p.room), moves, n)
    moves[n] = PASS
    return n + 1 if p.table else n


@inline
def play(p: Position, move: int) -> None:
    if not is_defending(p):
        if move == PASS:
            _say_done(p)
        else:
            _attack(p, move)
    elif move == PASS:
        p.taking = True
        _begin_asking(p)
    elif move & p.open:
        _defend(p, move)
    else:
        _give_attack_to(p, _next_chair(p, p.chair))
        _attack(p, move)


@entry
def fill_in(p: Position) -> None:
    """Work out who holds cards, who may add and who is yet to be asked, from the other fields."""
    p.holding = 0
    for seat in range(MAX_SEATS):
        p.holding |= (p.hands[seat] != 0) << seat
    p.adders = _adders(p)
    p.unasked = p.adders & p.holding
    if p.adders >> p.mover & 1:
        asked = p.attacker
        while asked != p.mover:
            asked = next_of(p.adders, asked)
            p.unasked &= ~(1 << asked)


@inline
def _lay(p: Position, cards: int) -> None:
    hand = p.hands[p.mover] & ~cards
    p.hands[p.mover] = hand
    p.holding ^= (hand == 0) << p.mover
    p.table |= cards
    p.known &= ~cards


@inline
def _attack(p: Position, cards: int) -> None:
    _lay(p, cards)
    p.open |= cards
    p.room -= count(cards)
    if not p.taking:
        p.mover = p.defender


@inline
def _defend(p: Position, pair: int) -> None:
    _lay(p, pair)
    p.open &= ~pair
    if not p.open:
        _begin_asking(p)


@inline
def _begin_asking(p: Position) -> None:
    p.mover, p.unasked = p.attacker, p.adders & p.holding


@inline
def _say_done(p: Position) -> None:
    if p.unasked and p.room:
        p.mover = next_of(p.unasked, p.mover)
        p.unasked ^= 1 << p.mover
    else:
        _end_bout(p)


@inline
def _end_bout(p: Position) -> None:
    chair = _next_chair(p, p.chair)
    taken = p.taking
    if taken:
        p.hands[p.defender] |= p.table
        p.known |= p.table
    else:
        p.in_play ^= p.table
        p.first_bout_five = p.first_bout_no_transfer = False
    p.table = p.open = 0
    p.taking = False
    if p.deck_size:
        _refill(p)
    if _is_decided(p):
        p.mover = NOBODY
        return
    p.playing = p.holding
    if taken or not (p.teams or p.playing >> chair & 1):
        chair = _next_chair(p, chair)
    begin_bout(p, chair)


@inline
def begin_bout(p: Position, chair: int) -> None:
    _give_attack_to(p, chair)
    p.mover = p.leader = p.attacker


@inline
def _refill(p: Position) -> None:
    """Clockwise from the leader, with the defender last."""
    seats = p.playing ^ 1 << p.defender
    while seats:
        seat = p.leader if seats >> p.leader & 1 else next_of(seats, p.leader)
        seats ^= 1 << seat
        _draw(p, seat)
    _draw(p, p.defender)


@inline
def _draw(p: Position, seat: int) -> None:
    hand, left = p.hands[seat], word(p.deck_size)
    while left and count(hand) < HAND_SIZE:
        left -= 1
        hand |= 1 << p.deck_order[left]
    p.hands[seat], p.deck_size = hand, left
    p.holding |= (hand != 0) << seat


@inline
def _is_decided(p: Position) -> bool:
    if p.teams:
        return not (p.holding & FIRST_TEAM and p.holding & SECOND_TEAM)
    return not p.holding & p.holding - 1


@inline
def _give_attack_to(p: Position, chair: int) -> None:
    """For a new bout or a transfer. The limit is counted afresh for the new defender."""
    p.chair = chair
    p.attacker, p.defender = _player(p, chair), _player(p, _next_chair(p, chair))
    p.adders = _adders(p)
    limit = min(MAX_ATTACKS - p.first_bout_five, count(p.hands[p.defender]))
    p.room = limit - count(p.open)


@inline
def _next_chair(p: Position, chair: int) -> int:
    """With teams the turn skips no chair."""
    return (chair + 1) & (CHAIRS - 1) if p.teams else next_of(p.playing, chair)


@inline
def _player(p: Position, chair: int) -> int:
    """The chair of a player who is out, which only comes up with teams, is their partner's."""
    return chair if p.playing >> chair & 1 else chair ^ PARTNER


@inline
def _adders(p: Position) -> int:
    others = p.playing & ~(1 << p.attacker | 1 << p.defender)
    if p.teams:
        return int(others & 1 << (p.attacker ^ PARTNER))
    return int(others & 1 << next_of(p.playing, p.defender) if p.neighbours_only else others)
