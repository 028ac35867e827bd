"""A note of each decision that comes up in a search's playouts, and how its moves stand.

Late in a game the same few decisions come up in playout after playout, and an error in one of them
does not average out. So each visit earns a decision some deals, and it is searched again, and
further, whenever what it has earned has grown several times over. Both searches keep such notes.
"""

import math
from typing import Annotated, Any

import numpy as np

from ..compile.arguments import Array
from ..compile.decorators import inline, inner
from ..compile.primitives import lesser, word
from ..rules.rng import uniform

MAX_LIKELY = 6
DECISION = np.dtype(
    [
        ("key", "i8"),  # a hash of the player's view
        ("earned", "f4"),  # in deals
        ("due", "f4"),  # what it must have earned to be searched again
        ("deals", "i4"),  # in its last search
        ("likely", "i4"),  # the moves worth trying, of which the first is the best
        ("moves", "i8", MAX_LIKELY),
        ("gaps", "f4", MAX_LIKELY),  # behind the best
    ],
    align=True,
)
# A table whose size is a power of two.
Decisions = Annotated[Any, DECISION, 1]
# What these functions need of the record that a `search` is run by.
SEARCH_FIELDS = [
    ("work", "i8"),
    ("steps", "i8"),  # moves played, of which many make one unit of work
    ("most_work", "i8"),  # past this, decisions are searched no further
    ("rng", "i8", 1),
    # These are the fields of `efforts.Replies`, which says what they mean.
    ("reply_deals", "f8"),
    ("reply_inner_deals", "f8"),
    ("reply_fewest_deals", "f8"),
    ("reply_most_deals", "i8"),
    ("reply_refills", "i8"),
    ("reply_depth", "f8"),
    ("reply_margin", "f8"),
    ("reply_prior", "f8"),
    ("reply_wavering", "f8"),
]
STEPS_AN_EVALUATION = 12
GROWTH, MAX_LEVELS = 3, 4
# Beyond this an imagined deal is going round in circles.
MAX_DECISIONS = 150
# A move is dropped once it is unlikely, by so many standard errors, to be better by more than is
# negligible.
CONFIDENCE, NEGLIGIBLE = 2.0, 0.01
# Until deals show otherwise, the squares of two moves' gaps are taken to add up to this.
FIRST_SQUARES = 0.1


@inline
def count_step(search: Array) -> None:
    search.steps += 1
    search.work += search.steps % STEPS_AN_EVALUATION == 0


@inline
def begin_note(search: Array, note: Array, key: int, moves: Array, ratings: Array) -> None:
    note.key, note.earned, note.due, note.likely = key, 0, search.reply_fewest_deals, 0
    best = _highest(ratings)
    top = ratings[best]
    while note.likely < MAX_LIKELY and top - ratings[best] <= search.reply_margin:
        note.moves[note.likely], note.gaps[note.likely] = moves[best], top - ratings[best]
        note.likely += 1
        ratings[best] = -np.inf
        best = _highest(ratings)


@inline
def is_due(search: Array, note: Array) -> bool:
    return bool(note.earned >= note.due and note.likely > 1 and search.work < search.most_work)


@inline
def begin_totals(search: Array, note: Array, totals: Array, squares: Array) -> float:
    """For a new search of the decision. Returns how many deals its gaps so far count as."""
    weight = search.reply_prior + note.deals / GROWTH
    note.due, note.deals = GROWTH * note.earned, lesser(note.earned, search.reply_most_deals)
    for i in range(note.likely):
        totals[i], squares[i] = -weight * note.gaps[i], 0
    return float(weight)


@inline
def rank(
    note: Array, totals: Array, squares: Array, running: int, deals: int, weight: float
) -> int:
    """Put the leader first, then the moves that might yet be better by enough; returns how many."""
    _swap(note, totals, squares, word(0), _highest(totals[:running]))
    note.gaps[0] = 0
    for i in range(running - 1, 0, -1):
        behind = totals[0] - totals[i]
        note.gaps[i] = behind / (deals + weight)
        doubt = math.sqrt(squares[0] + squares[i] + FIRST_SQUARES)
        if behind + NEGLIGIBLE * deals > CONFIDENCE * doubt:
            running -= 1
            _swap(note, totals, squares, i, running)
    return running


@inner
def _swap(note: Array, totals: Array, squares: Array, i: int, j: int) -> None:
    note.moves[i], note.moves[j] = note.moves[j], note.moves[i]
    note.gaps[i], note.gaps[j] = note.gaps[j], note.gaps[i]
    totals[i], totals[j] = totals[j], totals[i]
    squares[i], squares[j] = squares[j], squares[i]


@inline
def any_close_move(note: Array, wavering: float, rng: Array) -> int:
    """Nobody can tell how another player will settle a close decision, so it goes every way.

    Otherwise a search would build on one guess, in every deal where the decision comes up.
    """
    chosen, total = 0, 1.0
    for i in range(1, note.likely if wavering else 0):
        odds = math.exp(-note.gaps[i] / wavering)
        total += odds
        if total * uniform(rng) < odds:
            chosen = i
    return int(note.moves[chosen])


@inline
def _highest(values: Array) -> int:
    best = 0
    for i in range(len(values)):
        if values[i] > values[best]:
            best = i
    return best
