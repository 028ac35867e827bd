"""What one head-to-head search has worked out so far: how decisions go, and how endgames stand.

An endgame that keeps coming up earns work as a decision does: see `decisions`.
"""

from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Words
from ..compile.decorators import inline, inner
from ..compile.primitives import count, greater, upper_half, word
from ..networks.evaluation import Networks, expected_score
from ..rules.cards import PACK_SIZE
from ..rules.position import Position, attackers, defenders, hand_of, is_open, is_over, mover
from ..rules.rng import mix
from ..solver.depth_first import MAX_BARRED, Solver
from ..solver.lookahead import LineTree, look_ahead
from .decisions import GROWTH, SEARCH_FIELDS, Decisions

JUDGED_ENDGAME = np.dtype(
    [("key", "i8"), ("earned", "f4"), ("due", "f4"), ("score", "f8")],  # the score is seat 0's
    align=True,
)
# A table whose size is a power of two.
Endgames = Annotated[Any, JUDGED_ENDGAME, 1]
SEARCH = np.dtype(
    [
        *SEARCH_FIELDS,
        ("seat", "i8"),
        # These two are an `Effort`'s, which says what they mean.
        ("refills", "i8"),
        ("depth", "f8"),
        ("in_deck", "f8", (2, PACK_SIZE)),  # by seat, the odds that it gives each hidden card
        ("barred", "i8", (MAX_BARRED, 2)),  # bouts played twice: own hand, and attacker
        ("bars", "i8"),
    ],
    align=True,
)
Search = Annotated[Any, SEARCH, 0]
Tools = tuple[Networks, Search, Decisions, Endgames, Solver, Words, LineTree]
# For an endgame, less work than this would hardly improve on the critic.
FIRST_SEARCH, LONGEST_SEARCH = 12, 3000
# Even an endgame that the critic is sure of gets one part in so many of its work.
SURE_PART = 16


@inline
def view_key(p: Position) -> int:
    seat = mover(p)
    key = mix(word(0), count(p.deck) << 8 | p.trump_shown << 7 | p.room << 2 | p.taking << 1 | seat)
    key = mix(mix(key, hand_of(p, seat)), hand_of(p, 1 - seat) | p.deck)
    return mix(mix(mix(key, p.known), p.table), p.open)


@inner
def judge(tools: Tools, p: Position, seat: int, earned: float) -> float:
    """A seat's score where a playout stops. An endgame earns so much work by this visit."""
    networks, search, _, endgames, solver, memory, tree = tools
    if is_over(p) or not is_open(p):
        search.work += 1
        return expected_score(networks, p, seat)
    key = mix(
        mix(mix(word(0), p.trump_shown << 7 | p.room << 2 | p.taking << 1 | p.attacker), p.deck),
        attackers(p),
    )
    key = mix(mix(mix(key, defenders(p)), p.table), p.open)
    note = endgames[upper_half(key) & len(endgames) - 1]
    if note.key != key:
        note.key, note.earned, note.due = key, 0, 0
    note.earned += earned
    if note.earned >= note.due:
        allowed = word(note.earned) if note.earned >= FIRST_SEARCH else 0
        _size, work = look_ahead(networks, solver, memory, tree, p, allowed, allowed // SURE_PART)
        note.score, note.due = tree[0].score, greater(GROWTH * allowed, FIRST_SEARCH)
        if tree[0].exact or note.due > LONGEST_SEARCH:
            note.due = np.inf
        search.work += work
    return float(1 - note.score if seat else note.score)
