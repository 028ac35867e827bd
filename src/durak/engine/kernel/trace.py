"""What both kernels note of a playout besides its score, for the coach to explain it by."""

import numpy as np

from .cards import TRUMPS
from .compiler import inline
from .intrinsics import count
from .position import PASS, Array

# The first bout's moves are kept, each with its kind above its cards.
MAX_LINE = 24
ATTACK, DEFENCE, TRANSFER, TAKE, DONE = range(5)
KIND_SHIFT = 56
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
MOST_COUNTED = 127


@inline
def note_move(trace: Trace, move: int, defending: bool, open_attacks: int) -> None:
    if move == PASS:
        kind = TAKE if defending else DONE
    else:
        kind = DEFENCE if move & open_attacks else TRANSFER if defending else ATTACK
    if trace.length < MAX_LINE:
        trace.line[trace.length] = kind << KIND_SHIFT | move
        trace.length += 1


@inline
def note_discard(trace: Trace, table: int, mine: int, theirs: int) -> None:
    """The hands are as they were before the playout."""
    trace.bout_ended = True
    trace.cards_shed, trace.trumps_spent = count(table & mine), count(table & mine & TRUMPS)
    trace.their_trumps_spent = count(table & theirs & TRUMPS)


@inline
def note_take(trace: Trace, table: int, mine: int, theirs: int, takers: int, i_take: bool) -> None:
    note_discard(trace, table & ~takers, mine, theirs)
    trace.i_take, trace.they_take = i_take, not i_take
    trace.cards_taken = count(table & ~takers) if i_take else 0
    trace.their_cards_taken = 0 if i_take else count(table & ~takers)


@inline
def note_hands(trace: Trace, mine: int, theirs: int) -> None:
    trace.trumps_left, trace.their_trumps_left = count(mine & TRUMPS), count(theirs & TRUMPS)


@inline
def note_deck_end(trace: Trace, draws_face_up: bool, leads: bool) -> None:
    trace.deck_ended, trace.draws_face_up, trace.leads_endgame = True, draws_face_up, leads
