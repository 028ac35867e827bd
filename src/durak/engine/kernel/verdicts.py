"""Endgames whose result can be seen without a search. All of this needs an empty deck."""

from .cards import PLAIN, SUIT, TRUMPS, whole_ranks
from .choices import can_cover
from .compiler import inline
from .intrinsics import count, lesser
from .position import Position, is_defending, playable

OPEN, ATTACKER_WINS, DRAW, DEFENDER_WINS = range(4)


@inline
def result_of_bout(p: Position) -> int:
    """The result if the game is over, or a player is sure to go out in the bout under way."""
    held = count(p.defenders)
    if held == count(p.open) and not p.taking and can_cover(p.defenders, p.open):
        return DEFENDER_WINS if p.attackers else DRAW
    if not p.attackers:
        return ATTACKER_WINS
    left = count(p.attackers)
    adds_all = p.table and not is_defending(p) and playable(p) == p.attackers and left <= p.room
    return ATTACKER_WINS if adds_all and (p.taking or left < held) else OPEN


@inline
def runs_out(p: Position) -> bool:
    """Whether the attacker, about to lead, wins without ever losing the lead.

    They lead cards that must be taken, lowest first and trumps last, so that none helps to beat a
    later one, and throw in the rest of each rank. One other rank may be kept for the last bout.
    """
    forcing = p.attackers & ~beatable(p.defenders)
    if p.transfer:
        forcing &= ~whole_ranks(p.defenders)
        if p.attackers & TRUMPS & whole_ranks(forcing & PLAIN):
            return False  # the trump would be kept back, and then transferred with its own rank
    last = p.attackers & ~whole_ranks(forcing)
    if last & ~whole_ranks(last & -last):
        return False
    held = count(p.defenders)
    return not _has_more_of_a_rank(p.attackers, lesser(held, 4)) and (
        forcing != 0 or count(last) < held
    )


@inline
def beatable(hand: int) -> int:
    """Every card that one in the hand can beat."""
    return below_in_suit(hand) | (PLAIN if hand & TRUMPS else 0)


@inline
def below_in_suit(cards: int) -> int:
    """`cards.outranked`, for thirteen ranks."""
    below = cards >> 4
    below |= below >> 4
    below |= below >> 8
    below |= below >> 16
    return below | below >> 32


@inline
def _has_more_of_a_rank(cards: int, most: int) -> bool:
    pairs = cards - (cards >> 1 & 5 * SUIT)
    counts = (pairs & 3 * SUIT) + (pairs >> 2 & 3 * SUIT)
    return (counts + (7 - most) * SUIT) & 8 * SUIT != 0
