"""What both searches note of a playout besides its score, for the coach to explain it by."""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import count, word
from ..rules.cards import TRUMPS, whole_ranks
from ..rules.choices import can_cover
from ..rules.moves import transfer_cards
from ..rules.play import play_until_refill
from ..rules.position import AFTER_TAKE, NOBODY, Position, defenders, in_play, is_defending, is_over

# So many of the first bout's moves are kept.
MAX_LINE = 24
# These are the fields of `Outlook`. The last two count only in playouts where the deck ended.
FACTS = (
    "can_beat",
    "can_transfer",
    "can_add",
    "they_take",
    "i_take",
    "cards_shed",
    "cards_taken",
    "their_cards_taken",
    "trumps_spent",
    "their_trumps_spent",
    "trumps_left",
    "their_trumps_left",
    "cards_gained",
    "draws_face_up",
    "leads_endgame",
)
TRACE = np.dtype(
    [
        ("line", "i8", MAX_LINE),
        ("length", "i1"),
        ("bout_ended", "i1"),
        ("deck_ended", "i1"),
        *((fact, "i1") for fact in FACTS),
    ],
    align=True,
)
Trace = Array
# A row for each world, and a column for each turn.
Traces = Annotated[Any, TRACE, 2]
MOST_COUNTED = 127


@inner
def play_noting(p: Position, move: int, world: Position, trace: Trace) -> None:
    """`play_until_refill`, noting the first bout of a playout that began at `world`."""
    table = p.table
    play_until_refill(p, move)
    if trace.bout_ended:
        return
    if trace.length < MAX_LINE:
        trace.line[trace.length] = move
        trace.length += 1
    if p.refill:
        _note_bout(trace, table, p.defender if p.refill == AFTER_TAKE else NOBODY, world)


@inline
def _note_bout(trace: Trace, table: int, taker: int, world: Position) -> None:
    """Cards that go back to the hand that they came from do not count."""
    seat, mine = word(world.mover), world.hands[world.mover]
    moved = table if taker == NOBODY else table & ~world.hands[taker]
    trace.bout_ended = True
    trace.cards_shed, trace.trumps_spent = count(moved & mine), count(moved & mine & TRUMPS)
    trace.their_trumps_spent = count(moved & _others(world, seat) & TRUMPS)
    if taker == seat:
        trace.i_take, trace.cards_taken = True, count(moved)
    elif taker != NOBODY:
        trace.they_take, trace.their_cards_taken = True, count(moved)


@inner
def note_answers(p: Position, seat: int, trace: Trace) -> None:
    """What the others could do, straight after this seat's turn."""
    if trace.bout_ended:
        return
    if seat == p.defender:
        for each in range(MAX_SEATS):
            if p.room and (each == p.attacker or p.adders >> each & 1):
                trace.can_add |= p.hands[each] & whole_ranks(p.table) != 0
    elif is_defending(p):
        trace.can_beat = can_cover(defenders(p), p.open)
        trace.can_transfer = defenders(p) & transfer_cards(p) != 0


@inner
def note_hands(p: Position, world: Position, trace: Trace) -> None:
    """The trumps that are held now, and who gained by it if the deck has just ended."""
    seat, mine = word(world.mover), p.hands[world.mover]
    trace.trumps_left = count(mine & TRUMPS)
    trace.their_trumps_left = count(_others(p, seat) & TRUMPS)
    if world.deck and not p.deck:
        trace.deck_ended, trace.draws_face_up = True, mine >> p.deck_order[0] & 1
        trace.leads_endgame = p.attacker == seat and not is_over(p)


@inline
def _others(p: Position, seat: int) -> int:
    return int(in_play(p) & ~(p.hands[seat] | p.table | p.deck))
