"""Hints, the card counter, rankings, reviews and puzzles. See docs/coach.md."""

from .counter import Count, count_cards
from .difficulty import DIFFICULTIES
from .grading import Decision, judge
from .hints import Hint, hint
from .puzzles import Attempt, Puzzle, attempt, daily_puzzle, puzzle
from .ranking import RankedMove, rank
from .reviews import Review, review

__all__ = [
    "DIFFICULTIES",
    "Attempt",
    "Count",
    "Decision",
    "Hint",
    "Puzzle",
    "RankedMove",
    "Review",
    "attempt",
    "count_cards",
    "daily_puzzle",
    "hint",
    "judge",
    "puzzle",
    "rank",
    "review",
]
