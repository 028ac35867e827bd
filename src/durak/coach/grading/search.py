"""The searches behind every figure: one of all the moves, then more of any that may be an error.

A move's figures depend only on the view and the move. So a hint, a review, a second try and a
ranking always agree, although each searches only the moves that it needs.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ...engine import Evaluation, analyse, compare
from ...players.club import ClubPlayer
from ...rules import DurakError, Move, View, fitting_state
from ..counter import is_open
from ..reasons.bouts import steps_of
from ..reasons.spending import worth
from .grades import grade, is_good, stake

# One seed for the first search, so that a hint that was followed is never graded down.
SEED = 0
FIRST_BUDGET = 60_000
# Each round plays the best move and one other in fresh deals, until the other's grade is settled.
ROUNDS = (30_000, 60_000, 120_000)
# An endgame has no deals to sample. What the first search left unproven gets one more try.
PROOF_BUDGET = 240_000
# The rounds of so many moves are all the work that one view gets, which bounds the cost of a
# ranking. Where the first search leaves more moves in doubt, their rounds shrink in proportion.
MOST_IN_DOUBT = 5
# A round that shrinks to less than this part of the first tells too little for its fixed cost.
SMALLEST_ROUND = 1 / 3
Z_95 = 1.96
# Playouts that happen to agree prove nothing, so an estimate's margin is never less than this part
# of the stake. It also allows for the search's own bias, which more playouts do not remove.
LEAST_MARGIN = 0.015
# An error's grade is settled once its margin is within half a step.
SETTLED_MARGIN = 0.025
# With so few cards in the deck, a round's playouts share their searched replies. One reply that is
# misjudged then moves the whole round, which only a second round can show.
LATE_DECK = 8
# Moves are about equal within this part of the stake. The playouts' bias is about as large.
ABOUT_EQUAL = 0.02
DIGITS = 4


class Gap(NamedTuple):
    """How far a move is behind the best, with the 95% margin, and the two as last searched.

    `best_score` is the first search's, which is the one that is shown.
    """

    best_score: float
    loss: float
    error: float
    best: Evaluation
    other: Evaluation

    @property
    def proven(self) -> bool:
        return self.best.proven and self.other.proven

    @property
    def figures(self) -> tuple[float, float, float]:
        """What a judgement is made from."""
        return self.best_score, self.loss, self.error

    @property
    def is_about_equal(self) -> bool:
        return self.loss <= ABOUT_EQUAL * stake(self.best_score) and is_good(*self.figures)


class Round(NamedTuple):
    playouts: int
    loss: float
    error: float


class Search:
    """One view's moves. `entries` are the first search's, and `best` stays the best move.

    Of the moves that are about equal to the engine's choice, the best is the most natural. If that
    is another move, the engine's is `passed_over`. The `natural` move is Club's.
    """

    def __init__(self, view: View, effort: int = 1) -> None:
        if not isinstance(effort, int) or effort < 1:
            raise DurakError("bad_budget", f"Effort is a whole number above zero, not {effort!r}.")
        # What follows the first search grows more slowly, since it is done for move after move.
        self.view, self._effort, self._depth = view, effort, math.sqrt(effort)
        self.natural = ClubPlayer().choose(view)  # raises unless the seat is to move
        self.entries = analyse(view, SEED, FIRST_BUDGET * effort)
        self.best = top = self.entries[0]
        self.passed_over: Move | None = None
        self._played: dict[tuple[Move, Move], Gap] = {}
        if (gap := self._most_natural()) and gap.other.move != top.move:
            [chosen] = (entry for entry in self.entries if entry.move == gap.other.move)
            self.best = replace(chosen, score=top.score, error=top.error)
            rest = (entry for entry in self.entries[1:] if entry is not chosen)
            self.entries = [self.best, replace(top, error=gap.error / Z_95), *rest]
            self.passed_over = top.move

    def _most_natural(self) -> Gap | None:
        """Club's move if it is about as good, or else the cheapest such that is like the best."""
        view, top = self.view, self.best
        if top.proven and (top.score < 1 or self._wins_epaulettes()):
            return None
        if not top.proven and top.outlook is None:
            return None
        # An estimate is never equal to a proof, however near it comes.
        gaps = {
            each.move: self.first_gap(each) for each in self.entries if each.proven == top.proven
        }
        clubs = gaps.get(self.natural)
        if clubs and clubs.loss - clubs.error <= ABOUT_EQUAL * stake(top.score):
            clubs = self.settled_gap(self.natural)
        if clubs and clubs.is_about_equal:
            return clubs
        alike = [
            gap
            for move, gap in gaps.items()
            if type(move) is type(top.move) and len(move.cards) == len(top.move.cards)
            if move.cards and gap.is_about_equal
        ]
        return min(
            alike,
            key=lambda gap: max(worth(card, view) for card in gap.other.move.cards),
            default=None,
        )

    def _wins_epaulettes(self) -> bool:
        if not is_open(self.view):
            return False
        outcome = steps_of(fitting_state(self.view), self.best.line)[-1].after.outcome
        return bool(outcome and outcome.epaulettes)

    def first_gap(self, entry: Evaluation) -> Gap:
        loss, error = self.best.score - entry.score, entry.error
        if self.best.outlook is None:
            # In an endgame only proofs settle anything: an estimate may be wholly wrong.
            error = max(error, self.best.error, loss / Z_95)
        return self._gap(loss, error, self.best, entry)

    def settled_gap(self, move: Move) -> Gap:
        gap = self.first_gap(next(entry for entry in self.entries if entry.move == move))
        if not _is_in_doubt(gap):
            return gap
        if self.best.outlook is not None:
            moves = self.best.move, move
            if moves not in self._played:
                self._played[moves] = self._play_rounds(gap)
            return self._played[moves]
        return self.first_gap(self._later_proofs.get(move, gap.other)) if self.best.proven else gap

    @cached_property
    def _later_proofs(self) -> dict[Move, Evaluation]:
        entries = analyse(self.view, SEED, round(PROOF_BUDGET * self._depth))
        return {entry.move: entry for entry in entries if entry.proven}

    @cached_property
    def _round_budgets(self) -> list[int]:
        in_doubt = sum(_is_in_doubt(self.first_gap(entry)) for entry in self.entries)
        share = min(self._effort, self._depth * MOST_IN_DOUBT / in_doubt)
        budgets = (int(budget * share) for budget in ROUNDS)
        return [budget for budget in budgets if budget >= SMALLEST_ROUND * ROUNDS[0]]

    def _play_rounds(self, gap: Gap) -> Gap:
        """The first search is left out of the mean: it is what made the move a suspect."""
        moves, rounds = [self.best.move, gap.other.move], []
        fewest = 2 if self.view.deck_size <= LATE_DECK else 1
        for number, budget in enumerate(self._round_budgets, start=1):
            best, other = compare(self.view, moves, SEED + number, budget)
            assert other.outlook is not None
            loss = self._as_shown(best.score, best.score - other.score)
            rounds.append(Round(other.outlook.playouts, loss, other.error))
            gap = self._gap(*_pooled(rounds), best, other)
            if number >= fewest and _is_settled(gap, number):
                break
        return gap

    def _as_shown(self, score: float, loss: float) -> float:
        """A round's loss from its own `score`, as a loss from the chances that are shown.

        Rounds can be more hopeful than the first search's recount. Taken whole from the lower
        chances, their loss would be a larger part of the stake than any search had found.
        """
        most = min(loss, self.best.score)
        return most * min(stake(self.best.score, most) / stake(score, loss), 1.0)

    def _gap(self, loss: float, standard_error: float, best: Evaluation, other: Evaluation) -> Gap:
        top, loss = round(self.best.score, DIGITS), round(max(loss, 0.0), DIGITS)
        exact = best.move == other.move or (best.proven and other.proven)
        margin = min(max(Z_95 * standard_error, LEAST_MARGIN * stake(top, loss)), 1.0)
        return Gap(top, loss, 0.0 if exact else round(margin, DIGITS), best, other)


def _pooled(rounds: Sequence[Round]) -> tuple[float, float]:
    """The mean loss and its standard error.

    A round's playouts may share the choices made inside them, so rounds can differ by more than
    their own errors allow. Then their spread is the error.
    """
    deals, count = sum(each.playouts for each in rounds), len(rounds)
    mean = sum(each.playouts * each.loss for each in rounds) / deals
    within = sum((each.playouts * each.error) ** 2 for each in rounds) / deals**2
    between = sum(each.playouts * (each.loss - mean) ** 2 for each in rounds) / deals
    return mean, math.sqrt(max(within, between / max(count - 1, 1)))


def _is_in_doubt(gap: Gap) -> bool:
    return not (gap.proven or is_good(*gap.figures))


def _is_settled(gap: Gap, rounds: int) -> bool:
    top, loss, error = gap.figures
    # Blunder is the last step, so beyond it a wide margin cannot change the grade.
    if is_good(top, loss, error) or grade(top, loss - error, error) == "blunder":
        return True
    scale = stake(top, loss)
    graded = error <= SETTLED_MARGIN * scale and grade(top, loss, error) is not None
    return rounds > 1 and (graded or error <= round(LEAST_MARGIN * scale, DIGITS))
