"""Playing moves in the same worlds, round by round, to rank or to compare them."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..rules import Move, View
from .dominance import dominating_moves
from .encoding import Ranks
from .evaluation import Evaluation
from .kernel.trace import TRACE
from .traces import line_of, outlook_of

# A move is dropped once it is unlikely, by so many standard errors, to be better by more than is
# negligible.
CONFIDENCE = 2.3
ENOUGH_TO_DROP = 32
# A score that will be shown comes from a world for every so much of the budget, and at least so
# many, if half a budget more can pay for them. So a deeper search sharpens the poor moves too.
BUDGET_A_WORLD, ENOUGH_TO_SHOW = 750, 48


class Round(NamedTuple):
    """`scores` and `traces` have a row for each world and a column for each move."""

    scores: Any
    traces: Any
    work: float


class Playouts(Protocol):
    """One view's search, on either kernel."""

    view: View
    ranks: Ranks
    budget: float
    negligible: float
    # The policy's rating of each legal move, and the number of worlds that they count as.
    ratings: Any
    prior: float

    def play(self, moves: Sequence[Move]) -> Round:
        """Play these moves out in new worlds."""

    def recount(self, move: Move, scores: Any) -> Any:
        """Scores to state the chosen move's chances by: these, unless they favour the mover."""


class Race:
    """`scores` has a row for each world and a column for each move, NaN once that is dropped."""

    def __init__(self, playouts: Playouts, moves: Sequence[Move]) -> None:
        self._playouts, self._moves, self.left = playouts, moves, playouts.budget
        self._traces: list[list[Any]] = [[] for _ in moves]
        self.playing = np.ones(len(moves), bool)
        self.scores = np.empty((0, len(moves)))

    def play_round(self) -> bool:
        """Returns whether there is work left for another."""
        playing = np.flatnonzero(self.playing).tolist()
        scores, traces, work = self._playouts.play([self._moves[i] for i in playing])
        self.scores = np.vstack([self.scores, np.full((len(scores), len(self._moves)), np.nan)])
        self.scores[-len(scores) :, playing] = scores
        for i, column in zip(playing, traces.T, strict=True):
            self._traces[i].append(column)
        self.left -= work
        return self.left > work / 2

    def gaps(self, leader: int) -> tuple[Any, Any, Any]:
        """How far each move is behind in the worlds that both played, its error, and how many."""
        behind = self.scores[:, [leader]] - self.scores
        both = np.isfinite(behind)
        worlds = both.sum(0)
        gaps = behind.sum(0, where=both) / worlds
        squares = np.square(behind - gaps).sum(0, where=both)
        return gaps, np.sqrt(squares / (worlds - 1) / worlds), worlds

    def expected_gaps(self, leader: int) -> tuple[Any, Any]:
        """The gaps moved towards those between the policy's ratings, and their errors."""
        (gaps, errors, worlds), prior = self.gaps(leader), self._playouts.prior
        # Ratings mean something only beside each other, so they are put on the gaps' footing.
        rated = np.average(gaps + self._playouts.ratings, weights=worlds) - self._playouts.ratings
        gaps = (worlds * gaps + prior * rated) / (worlds + prior)
        return gaps - gaps[leader], errors

    def evaluation(self, i: int, score: float, error: float) -> Evaluation:
        score, traces = np.clip(score, 0, 1), np.concatenate(self._traces[i], dtype=TRACE)
        line = line_of(traces, self._playouts.view.trump, self._playouts.ranks)
        return Evaluation(
            self._moves[i], float(score), float(error), False, line, outlook_of(traces)
        )


def rank_moves(playouts: Playouts, to_show: bool = False) -> list[Evaluation]:
    """Every legal move, best first. Scores `to_show` get more work, once the best is chosen."""
    view, moves = playouts.view, playouts.view.legal_moves
    race, dominating = Race(playouts, moves), [dominating_moves(move, view) for move in moves]
    best, going = 0, True
    while going:
        going = race.play_round()
        # A dominated move is scored in the first round, but is never a contender.
        race.playing &= [not better for better in dominating]
        gaps, errors = race.expected_gaps(best)
        if (leader := int(np.argmin(np.where(race.playing, gaps, np.inf)))) != best:
            best, (gaps, errors) = leader, race.expected_gaps(leader)
        if len(race.scores) >= ENOUGH_TO_DROP:
            race.playing &= np.maximum(gaps, 0) + playouts.negligible < CONFIDENCE * errors
        race.playing[best] = True
        going = going and race.playing.sum() > 1

    race.left = playouts.budget / 2 * to_show
    enough = max(playouts.budget / BUDGET_A_WORLD, ENOUGH_TO_SHOW)
    while race.left > 0 and (few := race.gaps(best)[2] < enough).any():
        race.playing = few | (np.arange(len(moves)) == best)
        race.play_round()
    gaps, errors = race.expected_gaps(best)
    gaps = np.maximum(gaps, 0)
    for i, better in enumerate(dominating):
        if better:
            gaps[i] = max(gaps[i], min(gaps[moves.index(move)] for move in better))
    order = sorted(range(len(moves)), key=lambda i: (gaps[i], i != best))
    top, errors[best] = _mean_and_error(playouts.recount(moves[best], race.scores[:, best]))
    return [race.evaluation(i, top - gaps[i], errors[i]) for i in order]


def compare_moves(playouts: Playouts, moves: Sequence[Move]) -> list[Evaluation]:
    """These moves' plain means, over all of the budget."""
    race = Race(playouts, moves)
    while race.play_round():
        pass
    means, errors = race.scores.mean(0), race.gaps(0)[1]
    _, errors[0] = _mean_and_error(race.scores[:, 0])
    return [race.evaluation(i, means[i], errors[i]) for i in range(len(moves))]


def _mean_and_error(scores: Any) -> tuple[float, float]:
    return scores.mean(), scores.std(ddof=1) / np.sqrt(len(scores))
