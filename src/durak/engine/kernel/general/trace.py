"""Filling in a playout's trace at any table."""

from ..cards import whole_ranks
from ..choices import can_cover
from ..compiler import inline, inner
from ..trace import Trace, note_deck_end, note_discard, note_hands, note_move, note_take
from .position import MAX_SEATS, Position, is_defending, play, transfer_room


@inner
def play_noting(p: Position, move: int, world: Position, trace: Trace) -> None:
    """`play`, noting the first bout and the deck's end in a playout that began at `world`."""
    seat, table, taker = world.mover, p.table, p.defender if p.taking else -1
    if not trace.bout_ended:
        note_move(trace, move, is_defending(p), p.open)
    play(p, move)
    if p.table:
        return
    if not trace.bout_ended:
        mine, theirs = world.hands[seat], _others(world, seat)
        if taker < 0:
            note_discard(trace, table, mine, theirs)
        else:
            note_take(trace, table, mine, theirs, world.hands[taker], taker == seat)
    note_hands(trace, p.hands[seat], _others(p, seat))
    if world.deck_size and not p.deck_size:
        note_deck_end(trace, p.hands[seat] >> p.deck_order[0] & 1 == 1, p.mover == seat)


@inline
def note_answers(p: Position, seat: int, trace: Trace) -> None:
    """What the others could do, straight after this seat's turn."""
    if seat == p.defender:
        for other in range(MAX_SEATS):
            if p.room and (other == p.attacker or p.adders >> other & 1):
                trace.can_add |= p.hands[other] & whole_ranks(p.table) != 0
    elif is_defending(p):
        hand = p.hands[p.defender]
        trace.can_beat = can_cover(hand, p.open)
        trace.can_transfer = transfer_room(p) > 0 and hand & whole_ranks(p.open) != 0


@inline
def _others(p: Position, seat: int) -> int:
    cards = 0
    for other in range(MAX_SEATS):
        cards |= p.hands[other]
    return int(cards ^ p.hands[seat])
