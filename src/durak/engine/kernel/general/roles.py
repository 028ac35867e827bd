"""Seats and ranks as the general networks know them: by how they stand to the others.

So what is learned at one table holds at the rest, and a large pack that has lost some ranks looks
like a small one.
"""

from ..compile.decorators import inline
from ..compile.primitives import count, word
from ..rules.cards import SUIT, highest, whole_ranks
from ..rules.position import Position, side_of
from ..rules.seats import next_of

ROLES = 6
# `ONLY` is an opponent who is both the next and the previous one.
ME, PARTNER, FAR, NEXT, PREVIOUS, ONLY = range(ROLES)
# Of a table: the seats in play, who may add, and how an attack may be passed on.
TABLE_KINDS = 5 * 3 * 4
# With teams, which of four or six chairs still have their own player.
SEATINGS = 16 + 64


@inline
def next_opponent(p: Position, seat: int) -> int:
    return next_of(p.playing & ~side_of(p, seat), seat)


@inline
def previous_opponent(p: Position, seat: int) -> int:
    opponents = p.playing & ~side_of(p, seat)
    return highest(opponents & (1 << seat) - 1 or opponents)


@inline
def role_of(p: Position, seat: int, me: int) -> int:
    if side_of(p, me) >> seat & 1:
        return ME if seat == me else PARTNER
    return FAR + (seat == next_opponent(p, me)) + 2 * (seat == previous_opponent(p, me))


@inline
def steps_to(p: Position, seat: int, start: int) -> int:
    """How far clockwise a seat is from another, counting only those in play."""
    steps = count(p.playing & (1 << seat) - 1) - count(p.playing & (1 << start) - 1)
    return steps if steps >= 0 else steps + count(word(p.playing))


@inline
def ranks_of(cards: int) -> int:
    return whole_ranks(cards) & SUIT


@inline
def place_of(card: int, ranks: int) -> int:
    """How many of these ranks are above the card's."""
    return count(ranks >> card + 1)


@inline
def table_kind(p: Position) -> int:
    company = 2 if p.teams else p.neighbours_only
    barred = p.first_bout_no_transfer and not p.discarded
    passing = 0 if not p.transfer else 1 if barred else 2 + (p.show_trump and not p.trump_shown)
    return int(((count(word(p.playing)) - 2) * 3 + company) * 4 + passing)


@inline
def seating(p: Position) -> int:
    """Counted from the attacker's chair. It is 0 without teams."""
    chairs = (word(p.playing) << p.seats | p.playing) >> p.chair & (1 << p.seats) - 1
    return int(chairs + 16 * (p.seats > 4) if p.teams else 0)
