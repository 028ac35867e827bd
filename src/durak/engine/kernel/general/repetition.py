"""The bouts that have been played twice, so that a third time draws the game."""

from typing import Annotated, Any

import numpy as np

from ....rules import MAX_SEATS
from ..compile.decorators import inline
from ..compile.primitives import count
from ..rules.position import Position

# No card has been drawn since, so those that are still unseen were where they are now. The `hands`
# leave them out.
BOUT = np.dtype([("hands", "i8", MAX_SEATS), ("unseen", "i8"), ("deck", "i8"), ("chair", "i8")])
Bouts = Annotated[Any, BOUT, 1]


@inline
def is_barred(barred: Bouts, p: Position) -> bool:
    """For the start of a bout. An unseen card that has been laid since is known, or is gone."""
    for bout in barred:
        held, same = p.deck, bout.chair == p.chair
        for seat in range(MAX_SEATS):
            held |= p.hands[seat]
            same &= p.hands[seat] & (p.known | ~bout.unseen) == bout.hands[seat]
        if same and held & bout.unseen == bout.unseen and count(p.deck) == bout.deck:
            return True
    return False
