"""Hints, the card counter, reviews and puzzles. See docs/coach.md."""

from .counter import Count, count_cards
from .grading import Decision, judge
from .hints import Hint, hint
from .puzzles import DIFFICULTIES, Attempt, Puzzle, attempt, daily_puzzle, puzzle
from .reviews import Review, review

__all__ = [
    "DIFFICULTIES",
    "Attempt",
    "Count",
    "Decision",
    "Hint",
    "Puzzle",
    "Review",
    "attempt",
    "count_cards",
    "daily_puzzle",
    "hint",
    "judge",
    "puzzle",
    "review",
]
