"""The observations and the actions of `durak.rl`, held equal to that package's own by a test."""

import numpy as np

from ....rules.state import MAX_ATTACKS
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, lowest, scratch, word
from ..rules.cards import MAX_RANKS, TRUMP_SUIT
from ..rules.moves import (
    ATTACK,
    DEFENCE,
    DONE,
    MAX_MOVES,
    SHOW,
    TAKE,
    TRANSFER,
    kind_of,
    laid_by,
    legal_moves,
)
from ..rules.position import Position, in_play, is_defending, is_over

SETS_A_RANK, DEFENCES_A_RANK = 15, 7
TAKE_ACTION, DONE_ACTION, FIRST_ATTACK = range(3)
FIRST_TRANSFER = FIRST_ATTACK + MAX_RANKS * SETS_A_RANK
FIRST_DEFENCE = FIRST_TRANSFER + MAX_RANKS * SETS_A_RANK


@inner
def write_mask(p: Position, mask: Array) -> None:
    moves = scratch(MAX_MOVES, np.int64)
    for i in range(legal_moves(p, moves)):
        mask[_action_of(p, moves[i])] = 1


@inline
def move_of(p: Position, action: int) -> int:
    """The action is legal. These games are dealt, so their open attacks are all of one rank."""
    if action < FIRST_ATTACK:
        return TAKE if action == TAKE_ACTION else DONE
    if action < FIRST_DEFENCE:
        kind, first = SHOW if is_defending(p) else ATTACK, FIRST_ATTACK
        if action >= FIRST_TRANSFER:
            kind, first = TRANSFER, FIRST_TRANSFER
        rank, suits = divmod(action - first, SETS_A_RANK)
        return kind | suits + 1 << 4 * rank
    rank, choice = divmod(action - FIRST_DEFENCE, DEFENCES_A_RANK)
    attack = (lowest(p.open) & ~3) + (choice if choice < TRUMP_SUIT else choice - TRUMP_SUIT)
    return DEFENCE | 1 << 4 * rank + min(choice, TRUMP_SUIT) | 1 << attack


@inline
def _action_of(p: Position, move: int) -> int:
    laid = laid_by(p, move)
    if not laid:
        return TAKE_ACTION if move == TAKE else DONE_ACTION
    card = lowest(laid)
    if kind_of(move) == DEFENCE:
        choice = TRUMP_SUIT + (lowest(move & p.open) & 3) if card & 3 == TRUMP_SUIT else card & 3
        return FIRST_DEFENCE + DEFENCES_A_RANK * (card >> 2) + choice
    first = FIRST_TRANSFER if kind_of(move) == TRANSFER else FIRST_ATTACK
    return first + SETS_A_RANK * (card >> 2) + (laid >> (card & ~3)) - 1


@inner
def write_observation(p: Position, seat: int, seats: int, pack: int, row: Array) -> None:
    """Into a row of zeros, part by part in the order of `rl.layout`."""
    at, below_pack = word(0), 4 * MAX_RANKS - pack
    hand, face_up = p.hands[seat], 1 << p.deck_order[0] if p.deck else 0
    discard, unseen = (
        (1 << 4 * MAX_RANKS) - 1 & ~in_play(p),
        in_play(p) & ~(hand | p.table | p.known),
    )
    for cards in (hand, p.table, p.open, face_up, discard, unseen):
        at = _write(row, at, cards >> below_pack, pack)
    for steps in range(seats):
        at = _write(row, at, (p.hands[(seat + steps) % seats] & p.known) >> below_pack, pack)
    for steps in range(seats):
        at = _write(row, at, (1 << count(p.hands[(seat + steps) % seats])) - 1, pack)
    at = _write(row, at, (1 << count(p.deck)) - 1, pack)
    out = ~(p.holding if is_over(p) else p.playing)
    at = _write(row, at, _clockwise_from(seat, seats, out), seats)
    if is_over(p):
        return
    for role in (p.mover, p.attacker, p.defender, p.leader, p.chair):
        at = _write(row, at, _clockwise_from(seat, seats, 1 << role), seats)
    at = _write(row, at, (1 << p.room) - 1, word(MAX_ATTACKS))
    row[at] = p.taking
    if p.show_trump:
        row[at + 1] = p.trump_shown


@inline
def _clockwise_from(seat: int, seats: int, chosen: int) -> int:
    everyone = (1 << seats) - 1
    chosen &= everyone
    return (chosen | chosen << seats) >> seat & everyone


@inline
def _write(row: Array, at: int, bits: int, width: int) -> int:
    """Returns where the next part begins."""
    while bits:
        row[at + lowest(bits)] = 1
        bits &= bits - 1
    return at + width
