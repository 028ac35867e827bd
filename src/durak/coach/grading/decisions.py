"""A decision against the best move from the same view, so that no draw counts as a mistake."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from ...rules import IllegalMoveError, Move, View, parse_move
from ..reviews.accuracy import blind_loss
from .grades import LEAST_ERROR, Figures, Grade, grade, is_slip
from .kinds import Kind, kind_number, kind_of
from .ranking import RankedMove, ranked_move, why_worse
from .search import DIGITS, Gap, Search


@dataclass(frozen=True)
class Decision(RankedMove):
    """The move that was played after `ply` others. `error` is the 95% margin of `loss`.

    `blind_loss` is what a random choice would have lost. Only an error has a `grade` and a `kind`.
    `slip` is the kind of any clear loss, even one too small to be an error.
    """

    ply: int
    best: Move
    best_score: float
    best_line: tuple[Move, ...]
    grade: Grade | None
    kind: Kind | None
    blind_loss: float
    slip: Kind | None

    @property
    def figures(self) -> Figures:
        kind = kind_number(self.slip)
        return Figures(self.best_score, self.loss, self.error, self.blind_loss, kind)


def judge(view: View, move: Move | str) -> Decision:
    if (move := parse_move(str(move))) not in view.legal_moves:
        raise IllegalMoveError(
            "not_legal", f"{move} is not a legal move here.", {"move": str(move)}
        )
    search = Search(view)
    gap = search.settled_gap(move)
    played = ranked_move(search, gap, why_worse(search, gap))
    best = search.best if gap.loss else played
    graded = grade(*gap.figures)
    slip = None
    if is_slip(gap.loss, gap.error):
        slip = kind_of(view, played.line, best.line, _face_up_gap(gap))
    return Decision(
        **vars(played),
        ply=view.ply,
        best=best.move,
        best_score=round(best.score, DIGITS),
        best_line=best.line,
        grade=graded,
        kind=slip if graded else None,
        blind_loss=round(blind_loss([entry.score for entry in search.entries]), DIGITS),
        slip=slip,
    )


def _face_up_gap(gap: Gap) -> float:
    better, played = (e.outlook.draws_face_up if e.outlook else None for e in (gap.best, gap.other))
    return 0.0 if better is None or played is None else better - played


def turning_point(decisions: Sequence[Figures], result: float | None) -> int | None:
    """The index of the costliest error, and of equals the last, since that one was not undone.

    With no error, it is the decision after which the chances swung most towards the `result`.
    That is None for a game that was not played out, which nothing turned.
    """
    if graded := [i for i, each in enumerate(decisions) if each.grade]:
        return max(reversed(graded), key=lambda i: decisions[i].loss)
    if result is None:
        return None
    distances = [abs(result - each.best_score) for each in decisions] + [0.0]
    swings = [before - after for before, after in pairwise(distances)]
    return swings.index(max(swings)) if max(swings, default=0) >= LEAST_ERROR else None
