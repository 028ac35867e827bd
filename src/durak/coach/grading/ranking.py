"""Every move of a position, best first, with the figures that a review would give it."""

from dataclasses import dataclass

from ...rules import Move, View
from ..reasons.explain import explain
from ..reasons.sentences import Reason
from ..result import Result
from .grades import Judgement, judgement
from .hints import why_best
from .search import DIGITS, Gap, Search


@dataclass(frozen=True)
class RankedMove(Result):
    """`error` is the 95% margin of `loss`.

    The first move's `reason` says why it beats a rival, and any other's why the first is better.
    """

    move: Move
    score: float
    loss: float
    error: float
    proven: bool
    judgement: Judgement
    reason: Reason | None
    line: tuple[Move, ...]


def rank(view: View, effort: int = 1) -> tuple[RankedMove, ...]:
    """`effort` multiplies the budget. Raises unless the seat is to move."""
    search = Search(view, effort)
    gaps = sorted((search.settled_gap(e.move) for e in search.entries), key=lambda gap: gap.loss)
    return tuple(
        ranked_move(search, gap, why_worse(search, gap) if place else why_best(search, gaps[1:]))
        for place, gap in enumerate(gaps)
    )


def ranked_move(search: Search, gap: Gap, reason: Reason | None) -> RankedMove:
    return RankedMove(
        move=gap.other.move,
        score=round(round(search.best.score, DIGITS) - gap.loss, DIGITS),
        loss=gap.loss,
        error=gap.error,
        proven=gap.proven,
        judgement=judgement(*gap.figures),
        reason=reason,
        line=gap.other.line,
    )


def why_worse(search: Search, gap: Gap) -> Reason | None:
    """None unless the move is clearly worse than the best."""
    return explain(search.view, gap.best, gap.other) if gap.loss > gap.error else None
