"""Playing every move in the same sampled deals, round by round, until one is left."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from ..rules import View
from .dominance import dominating_moves
from .evaluation import Evaluation

# A move is dropped once it is unlikely, by so many standard errors, to be better by so much.
CONFIDENCE, NEGLIGIBLE = 2.3, 0.003
ENOUGH_TO_DROP = 48


class Race:
    """`scores` has a row for each deal and a column for each legal move, NaN once it is dropped.

    A move's `prior` is added to its mean over the root of the number of deals, and so fades as
    the error does. It only settles which move is called best.
    """

    def __init__(self, view: View, prior: Any = 0.0) -> None:
        self._moves = view.legal_moves
        self._dominating = [dominating_moves(move, view) for move in self._moves]
        # A dominated move is scored in the first round, but is never a contender.
        self._contending = np.array([not better for better in self._dominating])
        self._prior = prior
        self.playing = np.ones(len(self._moves), bool)
        self.scores = np.empty((0, len(self._moves)))
        self.best = 0

    def run(self, play_round: Callable[[], tuple[Any, float]], budget: float) -> None:
        """`play_round` gives the scores in new deals of the moves still `playing`, and its work."""
        while not len(self.scores) or (budget > 0 and self.playing.sum() > 1):
            scores, work = play_round()
            budget -= work
            self._add(scores)

    def evaluations(self, top: float) -> list[Evaluation]:
        """Every move, best first, if the best one's score is `top`."""
        moves, (gaps, errors) = self._moves, self._gaps()
        errors[self.best] = self.scores[:, self.best].std(ddof=1) / np.sqrt(len(self.scores))
        gap_of = dict(zip(moves, np.maximum(gaps, 0).tolist(), strict=True))
        for move, better in zip(moves, self._dominating, strict=True):
            if better:
                gap_of[move] = max(gap_of[move], min(gap_of[each] for each in better))
        order = sorted(range(len(moves)), key=lambda i: (gap_of[moves[i]], i != self.best))
        return [
            Evaluation(moves[i], max(top - gap_of[moves[i]], 0.0), float(errors[i]), proven=False)
            for i in order
        ]

    def _add(self, scores: Any) -> None:
        self.scores = np.vstack([self.scores, np.full((len(scores), len(self._moves)), np.nan)])
        self.scores[-len(scores) :, self.playing] = scores
        self.playing &= self._contending
        means = self.scores.mean(0) + self._prior / math.sqrt(len(self.scores))
        self.best = int(np.argmax(np.where(self.playing, means, -1)))
        if len(self.scores) >= ENOUGH_TO_DROP:
            gaps, errors = self._gaps()
            self.playing &= gaps + NEGLIGIBLE < CONFIDENCE * errors
        self.playing[self.best] = True

    def _gaps(self) -> tuple[Any, Any]:
        """How far each move is behind the best in the deals that both played, and the error."""
        behind = self.scores[:, [self.best]] - self.scores
        played = np.isfinite(behind).sum(0)
        return np.nanmean(behind, 0), np.nanstd(behind, 0, ddof=1) / np.sqrt(played)
