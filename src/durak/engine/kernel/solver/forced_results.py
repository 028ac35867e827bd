"""Endgames whose result can be seen without a search. All of this needs an empty deck."""

from ..compile.decorators import inline
from ..compile.primitives import count, lesser
from ..rules.cards import PLAIN, SUIT, TRUMPS, beatable, whole_ranks
from ..rules.choices import can_cover
from ..rules.moves import playable
from ..rules.position import Position, attackers, defenders, is_defending

OPEN, ATTACKER_WINS, DRAW, DEFENDER_WINS = range(4)


@inline
def result_of_bout(p: Position) -> int:
    """The result if the game is over, or a player is sure to go out in the bout under way."""
    held = count(defenders(p))
    if held == count(p.open) and not p.taking and can_cover(defenders(p), p.open):
        return DEFENDER_WINS if attackers(p) else DRAW
    if not attackers(p):
        return ATTACKER_WINS
    left = count(attackers(p))
    adds_all = p.table and not is_defending(p) and playable(p) == attackers(p) and left <= p.room
    return ATTACKER_WINS if adds_all and (p.taking or left < held) else OPEN


@inline
def runs_out(p: Position) -> bool:
    """Whether the attacker, about to lead, wins without ever losing the lead.

    They lead cards that must be taken, lowest first and trumps last, so that none helps to beat a
    later one, and throw in the rest of each rank. One other rank may be kept for the last bout.
    """
    forcing = attackers(p) & ~beatable(defenders(p))
    if p.transfer:
        forcing &= ~whole_ranks(defenders(p))
        if attackers(p) & TRUMPS & whole_ranks(forcing & PLAIN):
            return False  # the trump would be kept back, and then transferred with its own rank
    last = attackers(p) & ~whole_ranks(forcing)
    if last & ~whole_ranks(last & -last):
        return False
    held = count(defenders(p))
    return not _has_more_of_a_rank(attackers(p), lesser(held, 4)) and (
        forcing != 0 or count(last) < held
    )


@inline
def _has_more_of_a_rank(cards: int, most: int) -> bool:
    pairs = cards - (cards >> 1 & 5 * SUIT)
    counts = (pairs & 3 * SUIT) + (pairs >> 2 & 3 * SUIT)
    return (counts + (7 - most) * SUIT) & 8 * SUIT != 0
