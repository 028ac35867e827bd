"""Hints, the card counter, rankings, reviews and puzzles. See docs/coach.md."""

from .counter import Count, could_hold, count_cards
from .grading.decisions import Decision, judge
from .grading.grades import JUDGEMENTS, Figures, Grade, Judgement, word_chances, word_judgement
from .grading.hints import Hint, hint
from .grading.kinds import KINDS, Kind
from .grading.ranking import RankedMove, rank
from .puzzles.difficulty import DIFFICULTIES
from .puzzles.endgames import (
    Attempt,
    Puzzle,
    attempt,
    check_position,
    check_puzzle_rules,
    daily_puzzle,
    puzzle,
)
from .reasons.sentences import Reason
from .reviews.account import Account, Errors
from .reviews.accuracy import Level
from .reviews.habits import Habit
from .reviews.ledger import Ledger
from .reviews.lines import deal_to_fit
from .reviews.luck import Split, Tally
from .reviews.reviewer import Progress, Review, Reviewer, Summary, check_reviewable, review

__all__ = [
    "DIFFICULTIES",
    "JUDGEMENTS",
    "KINDS",
    "Account",
    "Attempt",
    "Count",
    "Decision",
    "Errors",
    "Figures",
    "Grade",
    "Habit",
    "Hint",
    "Judgement",
    "Kind",
    "Ledger",
    "Level",
    "Progress",
    "Puzzle",
    "RankedMove",
    "Reason",
    "Review",
    "Reviewer",
    "Split",
    "Summary",
    "Tally",
    "attempt",
    "check_position",
    "check_puzzle_rules",
    "check_reviewable",
    "could_hold",
    "count_cards",
    "daily_puzzle",
    "deal_to_fit",
    "hint",
    "judge",
    "puzzle",
    "rank",
    "review",
    "word_chances",
    "word_judgement",
]
