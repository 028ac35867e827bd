"""From an even game to the result, in whole points that add up."""

from dataclasses import dataclass

from ..result import Result
from .account import Errors
from .luck import Split


@dataclass(frozen=True)
class Ledger(Result):
    """`start` and the changes after it make `end`. A change that was not measured is None.

    `moves`, `stand_in` and `opponent` are the slips of the player, of Club in the player's place,
    and of the one opponent. `rest` is all that the others leave unexplained.
    """

    start: int
    deal: int
    draws: int
    moves: int
    stand_in: int | None
    opponent: int | None
    rest: int
    end: int


def ledger(
    even: float,
    result: float,
    parts: Split,
    mine: Errors,
    stand_in: Errors | None,
    theirs: Errors | None,
) -> Ledger:
    start, end = round(100 * even), round(100 * result)
    deal, draws = round(100 * parts.deal), round(100 * parts.draws)
    moves = -int(mine.points)
    club = -int(stand_in.points) if stand_in else None
    opponent = int(theirs.points) if theirs else None
    rest = end - start - sum(each or 0 for each in (deal, draws, moves, club, opponent))
    return Ledger(start, deal, draws, moves, club, opponent, rest, end)
