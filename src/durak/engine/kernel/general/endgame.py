"""Handing the last two players over to the head-to-head critic, which knows strong play."""

from ..cards import MAX_RANKS, RANKS, whole_ranks
from ..compiler import inline, inner
from ..intrinsics import count, word
from ..network import Networks, expected_score
from ..position import MAX_ATTACKS
from ..position import Position as HeadToHead
from .position import Position

_BELOW_SIX = 4 * (MAX_RANKS - RANKS)


@inline
def is_endgame(p: Position) -> bool:
    """A bout begins between the last two, with no deck and no more ranks than the critic knows."""
    if p.table or p.deck_size or count(p.playing) > 2:
        return False
    return count(whole_ranks(p.hands[p.attacker] | p.hands[p.defender])) <= 4 * RANKS


@inner
def judge_endgame(networks: Networks, p: Position, seat: int, blank: HeadToHead) -> float:
    """The score of one of the last two, or of a partner. `blank` is a position to work in."""
    blank.attackers, blank.defenders = _in_nine_ranks(p.hands[p.attacker], p.hands[p.defender])
    blank.room = min(MAX_ATTACKS - p.first_bout_five, count(blank.defenders))
    defends = (seat ^ p.attacker) & 1 if p.teams else seat != p.attacker
    return expected_score(networks, blank, word(defends))


@inline
def _in_nine_ranks(first: int, second: int) -> tuple[int, int]:
    """Two hands, with the lowest ranks moved up into empty ones until none is below the six."""
    while (first | second) & (1 << _BELOW_SIX) - 1:
        empty = ~whole_ranks(first | second) & -1 << _BELOW_SIX
        below = (empty & -empty) - 1
        first = first & ~below | (first & below) << 4
        second = second & ~below | (second & below) << 4
    return first >> _BELOW_SIX, second >> _BELOW_SIX
