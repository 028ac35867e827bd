"""Moves as words, and which of them are legal.

A move's lower bits are the cards that it involves: those laid or shown, and for a defence its
attack too. Its kind is above them. An attack with no cards is Done, and a defence with none Take.
"""

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, lesser, lowest, word
from .cards import SUITS, TRUMPS, beaters, whole_ranks
from .position import (
    TRANSFERRING,
    Position,
    defenders,
    hand_of,
    is_defending,
    is_over,
    mover,
    phase,
)
from .seats import next_defender

KIND_SHIFT = 56
ATTACK, DEFENCE, TRANSFER, SHOW = (kind << KIND_SHIFT for kind in range(4))
CARD_BITS = (1 << KIND_SHIFT) - 1
DONE, TAKE, NO_MOVE = ATTACK, DEFENCE, -1
# Four open attacks under 24 cards that beat them, or 15 sets in each of thirteen ranks.
MAX_MOVES = 200


@inline
def kind_of(move: int) -> int:
    return move & ~CARD_BITS


@inline
def laid_by(p: Position, move: int) -> int:
    """The cards of the mover's hand that a move lays, or shows."""
    return int(move & CARD_BITS & ~p.open)


@inline
def phase_of(p: Position, move: int) -> int:
    return TRANSFERRING if move >= TRANSFER else phase(p)


@inline
def allowed_cards(p: Position) -> int:
    """The cards that could be laid singly as an attack, or on the lowest open attack."""
    if is_defending(p):
        return beaters(lowest(p.open))
    if not p.table:
        return CARD_BITS
    return whole_ranks(p.table) if p.room else 0


@inline
def playable(p: Position) -> int:
    """Those of them that the mover holds. The game is not over."""
    return hand_of(p, mover(p)) & allowed_cards(p)


@inline
def single(p: Position, card: int) -> int:
    """The move that lays one of the `allowed_cards`, given as a set; for none, Take or Done."""
    if is_defending(p):
        return int(DEFENCE | card | p.open & -p.open if card else TAKE)
    return ATTACK | card


@inline
def transfer_room(p: Position) -> int:
    """How many cards the mover may add to pass the attack on; below zero if it cannot go on."""
    if not p.transfer or p.open != p.table or not is_defending(p):
        return -1
    if p.first_bout_no_transfer and not p.discarded:
        return -1
    return count(p.hands[next_defender(p)]) - count(p.open)


@inline
def showable(p: Position) -> int:
    """The trump that passes the attack on without being laid, if there is room for that."""
    return whole_ranks(p.open) & TRUMPS if p.show_trump and not p.trump_shown else 0


@inline
def transfer_cards(p: Position) -> int:
    """The cards that the mover could transfer with, if they held one."""
    room = transfer_room(p)
    return whole_ranks(p.open) if room > 0 else showable(p) if room == 0 else 0


@inline
def transfer_with(p: Position, card: int) -> int:
    """The cheapest move that passes the attack on with one of the `transfer_cards`, as a set."""
    return (SHOW if card & showable(p) else TRANSFER) | card


@inline
def add_transfers(p: Position, most: int, moves: Array, n: int) -> int:
    """Append each transfer that lays up to `most` cards; returns the new length."""
    cards = defenders(p) & whole_ranks(p.open) if p.transfer else 0
    room = transfer_room(p) if cards else -1
    if room >= 0 and cards & showable(p):
        moves[n] = SHOW | cards & showable(p)
        n += 1
    return add_sets(word(TRANSFER), cards, lesser(room, most), moves, n) if room > 0 else n


@inline
def add_sets(kind: int, cards: int, most: int, moves: Array, n: int) -> int:
    """Append each choice of up to `most` cards of one rank; returns the new length."""
    while cards:
        rank = cards & whole_ranks(cards & -cards)
        cards ^= rank
        choice = rank & -rank
        while choice:
            if count(choice) <= most:
                moves[n] = kind | choice
                n += 1
            choice = (choice - rank) & rank
    return n


@inner
def legal_moves(p: Position, moves: Array) -> int:
    """Fill `moves` with every legal move; returns how many."""
    if is_over(p):
        return 0
    n = word(0)
    if is_defending(p):
        attacks = p.open
        while attacks:
            defences = defenders(p) & beaters(lowest(attacks))
            while defences:
                moves[n] = DEFENCE | defences & -defences | attacks & -attacks
                n += 1
                defences &= defences - 1
            attacks &= attacks - 1
        n = add_transfers(p, word(SUITS), moves, n)
    else:
        n = add_sets(word(ATTACK), playable(p), word(p.room), moves, n)
    moves[n] = single(p, word(0))
    return n + 1 if p.table else n
