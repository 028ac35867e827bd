"""Playing turns in the same worlds, round by round, to rank or to compare the moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from ..rules import Move, View
from .encoding import Ranks
from .evaluation import Evaluation, estimate
from .kernel.search.trace import TRACE
from .traces import Worlds, line_of, outlook_of
from .turns import Moves, Turn, Turns

# A turn is dropped once it is unlikely, by so many standard errors, to be better by more than is
# negligible.
CONFIDENCE = 2.3
ENOUGH_TO_DROP = 32
# A score that will be shown comes from a world for every so much of the budget, and at least so
# many, if half a budget more can pay for them. So a deeper search sharpens the poor moves too.
BUDGET_A_WORLD, ENOUGH_TO_SHOW = 750, 48


class Round(NamedTuple):
    """`scores` and `traces` have a row for each world and a column for each turn.

    `worlds` are the positions from which the turns were played.
    """

    scores: Any
    traces: Any
    work: float
    worlds: Any


class Playouts(Protocol):
    """One view's search, head to head or general."""

    view: View
    ranks: Ranks
    budget: float
    negligible: float
    # The number of worlds that the policy's ratings count as.
    prior: float

    def rate(self, made: Moves, moves: Sequence[Move]) -> Any:
        """How far the policy puts each move below its own choice, once some moves are made."""

    def play(self, turns: Sequence[Turn], traced: bool) -> Round:
        """Play these turns out in new worlds."""

    def recount(self, turn: Turn, scores: Any) -> Any:
        """Scores to state the chosen turn's chances by: these, unless they favour the mover."""


class Race:
    """`scores` has a row for each world and a column for each turn, NaN once that is dropped."""

    def __init__(self, playouts: Playouts, moves: Sequence[Move], traced: bool) -> None:
        self._playouts, self._traced, self.left = playouts, traced, playouts.budget
        self.turns = Turns(playouts.view, moves, playouts.rate)
        self._ratings = np.array([turn.rating for turn in self.turns.all])
        self._traces: list[list[Any]] = [[] for _ in self.turns.all]
        self._hands: list[Any] = []
        self.playing = np.ones(len(self.turns.all), bool)
        self.scores = np.empty((0, len(self.turns.all)))

    def play_round(self) -> bool:
        """Returns whether there is work left for another."""
        playing = np.flatnonzero(self.playing).tolist()
        turns = [self.turns.all[i] for i in playing]
        scores, traces, work, worlds = self._playouts.play(turns, self._traced)
        self.scores = np.vstack([self.scores, np.full((len(scores), len(self.playing)), np.nan)])
        self.scores[-len(scores) :, playing] = scores
        if self._traced:
            self._hands.append(worlds["hands"].copy())
            for i, column in zip(playing, traces.T, strict=True):
                self._traces[i].append(column)
        self.left -= work
        return self.left > work / 2

    def gaps(self, leader: int) -> tuple[Any, Any, Any]:
        """How far each turn is behind in the worlds that both played, its error, and how many."""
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
        rated = np.average(gaps + self._ratings, weights=worlds) - self._ratings
        gaps = (worlds * gaps + prior * rated) / (worlds + prior)
        return gaps - gaps[leader], errors

    def contenders(self, among: Any, leader: int) -> tuple[int, Any]:
        """The best of some turns, given as flags, and flags for those that may yet be better."""
        gaps, errors = self.expected_gaps(leader)
        if (best := int(np.argmin(np.where(among, gaps, np.inf)))) != leader:
            gaps, errors = self.expected_gaps(best)
        close = np.maximum(gaps, 0) + self._playouts.negligible < CONFIDENCE * errors
        close[best] = True
        return best, among & close if len(self.scores) >= ENOUGH_TO_DROP else among

    def best_turns(self, best: int) -> dict[Move, tuple[float, int]]:
        """For each move, the gap of its best turn to the best of all, and that turn."""
        gaps, begins = np.maximum(self.expected_gaps(best)[0], 0), self.turns.begins
        for i, turn in enumerate(self.turns.all):
            if turn.better:
                gaps[i] = max(gaps[i], min(gaps[begins[move]].min() for move in turn.better))
        order = sorted(range(len(gaps)), key=lambda i: (gaps[i], i != best))
        chosen = {move: min(its, key=order.index) for move, its in begins.items()}
        return {move: (gaps[i], i) for move, i in chosen.items()}

    def evaluation(self, move: Move, i: int, score: float, error: float) -> Evaluation:
        score, error = estimate(float(score)), float(error)
        if not self._traced:
            return Evaluation(move, score, error, False)
        traces = np.concatenate(self._traces[i], dtype=TRACE)
        view, ranks = self._playouts.view, self._playouts.ranks
        line = self.turns.line(self.turns.all[i], move, line_of(traces, view.trump, ranks))
        worlds = Worlds(view, ranks, self._hands, self.scores[:, i], traces)
        return Evaluation(move, score, error, False, line, outlook_of(traces, worlds))


def rank_moves(playouts: Playouts, to_show: bool = False) -> list[Evaluation]:
    """Every legal move, best first. Those `to_show` get lines, outlooks and sharper scores."""
    race = Race(playouts, playouts.view.legal_moves, to_show)
    # A turn that has better moves is scored in the first round, but is never a contender.
    worth_playing = np.array([not turn.better for turn in race.turns.all])
    best, going = 0, True
    while going:
        going = race.play_round()
        best, race.playing = race.contenders(race.playing & worth_playing, best)
        going = going and race.playing.sum() > 1

    race.left = playouts.budget / 2 * to_show
    enough = max(playouts.budget / BUDGET_A_WORLD, ENOUGH_TO_SHOW)
    while race.left > 0:
        worlds = race.gaps(best)[2]
        if not (few := [i for _, i in race.best_turns(best).values() if worlds[i] < enough]):
            break
        race.playing = np.isin(np.arange(len(worlds)), [best, *few])
        race.play_round()
    turn, errors = race.turns.all[best], race.gaps(best)[1]
    top, top_error = _mean_and_error(playouts.recount(turn, race.scores[:, best]))
    found = race.best_turns(best)
    first, *rest = sorted(found, key=lambda move: (found[move][0], move != turn.moves[0]))
    return [
        race.evaluation(first, best, top, top_error),
        *(race.evaluation(m, found[m][1], top - found[m][0], errors[found[m][1]]) for m in rest),
    ]


def compare_moves(playouts: Playouts, moves: Sequence[Move]) -> list[Evaluation]:
    """The plain means of these moves' best turns, over all of the budget."""
    race, going = Race(playouts, moves, traced=True), True
    rivals = [np.isin(np.arange(len(race.playing)), race.turns.begins[move]) for move in moves]
    while going:
        going = race.play_round()
        rivals = [race.contenders(among, int(among.argmax()))[1] for among in rivals]
        race.playing = np.any(rivals, 0)
    means = race.scores.mean(0)
    best = [int(np.where(among, means, -np.inf).argmax()) for among in rivals]
    errors = race.gaps(best[0])[1][best]
    _, errors[0] = _mean_and_error(race.scores[:, best[0]])
    return [
        race.evaluation(move, i, means[i], error)
        for move, i, error in zip(moves, best, errors, strict=True)
    ]


def _mean_and_error(scores: Any) -> tuple[float, float]:
    return scores.mean(), scores.std(ddof=1) / np.sqrt(len(scores))
