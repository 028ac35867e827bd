"""The best move from what the player can know, with its chances and a reason."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...rules import Move, View
from ..reasons.explain import explain
from ..reasons.sentences import Reason, word_reason
from ..result import Result
from .search import Gap, Search


@dataclass(frozen=True)
class Hint(Result):
    """`error` is one standard error of `score`. The `line` starts with the move."""

    move: Move
    score: float
    error: float
    proven: bool
    reason: Reason | None
    line: tuple[Move, ...]


def hint(view: View) -> Hint:
    """The move to make. Raises unless the seat is to move."""
    search = Search(view)
    best = search.best
    reason = why_best(search, [search.first_gap(entry) for entry in search.entries[1:]])
    return Hint(best.move, best.score, best.error, best.proven, reason, best.line)


def why_best(search: Search, gaps: Sequence[Gap]) -> Reason | None:
    """What sets the best move apart from its nearest rival, or else from the next that differs."""
    if not gaps:
        return word_reason("only_move", {})
    for gap in gaps:
        if gap.loss and (reason := explain(search.view, gap.best, gap.other)):
            return reason
    code = {1.0: "proven_escape", 0.5: "proven_draw"}.get(search.best.score)
    return word_reason(code, {}) if search.best.proven and code else None
