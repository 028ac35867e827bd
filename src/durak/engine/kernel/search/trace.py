"""What both searches note of a playout besides its score, for the coach to explain it by."""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline
from ..rules.play import play_until_refill
from ..rules.position import Position, is_over

# So many of the first bout's moves are kept.
MAX_LINE = 24
TRACE = np.dtype(
    [
        ("line", "i8", MAX_LINE),
        ("length", "i1"),
        ("bout_ended", "i1"),
        ("deck_ended", "i1"),
        ("draws_face_up", "i1"),
        ("leads_endgame", "i1"),
    ],
    align=True,
)
Trace = Array
# A row for each world, and a column for each turn.
Traces = Annotated[Any, TRACE, 2]


@inline
def play_noting(p: Position, move: int, trace: Trace) -> None:
    """`play_until_refill`, noting the first bout of a playout."""
    play_until_refill(p, move)
    if trace.bout_ended:
        return
    if trace.length < MAX_LINE:
        trace.line[trace.length] = move
        trace.length += 1
    trace.bout_ended = p.refill != 0


@inline
def note_last_draw(p: Position, world: Position, trace: Trace) -> None:
    """What the mover of `world` has gained, if the deck has just ended."""
    if world.deck and not p.deck:
        trace.deck_ended, trace.draws_face_up = True, p.hands[world.mover] >> p.deck_order[0] & 1
        trace.leads_endgame = p.attacker == world.mover and not is_over(p)
