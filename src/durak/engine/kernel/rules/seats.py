"""Who attacks, who defends and who may add. `durak.rules.seats` explains chairs."""

from ..compile.decorators import inline
from ..compile.primitives import lowest, word
from .position import Position, side_of


@inline
def next_of(seats: int, seat: int) -> int:
    """The first of these seats clockwise after this one."""
    later = seats & (-2 << seat)
    return lowest(later if later else seats)


@inline
def next_chair(p: Position, chair: int) -> int:
    """With teams the turn skips no chair."""
    return next_of((1 << p.seats) - 1 if p.teams else word(p.playing), chair)


@inline
def played_by(p: Position, chair: int) -> int:
    """With teams, the chair of a player who is out is played by their next partner."""
    return chair if p.playing >> chair & 1 else next_of(p.playing & side_of(p, chair), chair)


@inline
def next_defender(p: Position) -> int:
    """The seat next after the defender, which a transfer would go to."""
    return played_by(p, next_chair(p, next_chair(p, word(p.chair))))


@inline
def adders(p: Position) -> int:
    others = p.playing & ~(1 << p.attacker | 1 << p.defender)
    if others and p.teams:
        return int(others & side_of(p, word(p.attacker)))
    if others and p.neighbours_only:
        return int(others & 1 << next_of(word(p.playing), word(p.defender)))
    return int(others)
