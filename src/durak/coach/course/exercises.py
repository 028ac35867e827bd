"""Positions in which a piece of advice decides: to follow it is clearly better than not to."""

import random
from dataclasses import dataclass

from ...engine import Evaluation, analyse, compare
from ...game import Game
from ...rules import Move, View
from ..grading.search import DIGITS, FIRST_BUDGET, SEED, Z_95
from ..result import Result
from .advice import Advice, Choice
from .lessons import LESSONS, REMEMBERING, Lesson, LessonName
from .positions import Position, positions

# The move that the advice warns against loses at least a review's lowest step, and any other move
# that ignores the advice at least this much.
MARGIN, LEAST_LOSS = 0.05, 0.02
# In a game that is as good as lost, the right move would not feel right.
LEAST_CHANCES = 0.25
# A short match of the two moves rules out most positions, in other deals than the search's.
TRIAL_BUDGET = 2_000
# More would not be taken in at a glance.
MOST_HELD, MOST_KNOWN, MOST_UNSEEN = 7, 4, 1
# A lead from two cards would be a coin toss.
FEWEST_LEADS = 3


@dataclass(frozen=True)
class Answer(Result):
    """A legal move. It is `right` if it follows the advice. The `line` starts with it."""

    move: Move
    right: bool
    score: float
    proven: bool
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Exercise:
    """`record` is an unfinished game. Its hidden cards lie at random: no answer needs them."""

    advice: str
    record: str
    choice: Choice
    answers: tuple[Answer, ...]

    def game(self) -> Game:
        """A new game at the position."""
        return Game.from_record(self.record)


def exercise(name: LessonName, number: int = 0) -> Exercise:
    """The same position for the same arguments."""
    lesson = LESSONS[name]
    advice = _advice_at(lesson, number)
    remembers = advice in REMEMBERING
    for position in positions(advice, lesson.rules, random.Random(f"{name} {number}")):
        if _is_simple(position.view, remembers) and (view := _on_trial(position, remembers)):
            choice, entries = position.choice, analyse(view, SEED, FIRST_BUDGET)
            right = {choice.move, *choice.also}
            if _is_clear(entries, choice, right):
                answers = tuple(
                    Answer(e.move, e.move in right, round(e.score, DIGITS), e.proven, e.line)
                    for e in entries
                )
                return Exercise(
                    advice.__name__, Game.from_view(view, 0).to_record(), choice, answers
                )
    raise AssertionError("There is no last position.")


def _advice_at(lesson: Lesson, number: int) -> Advice:
    """Each piece in turn, and from the second round in an order that cannot be guessed."""
    turn, place = divmod(number, len(lesson.advice))
    pieces = list(lesson.advice)
    if turn:
        random.Random(turn).shuffle(pieces)
    return pieces[place]


def _is_simple(view: View, remembers: bool) -> bool:
    held = max(view.hand_sizes) if view.rules.seats == 2 else len(view.hand)
    if held > MOST_HELD or (not view.table and len(view.hand) < FEWEST_LEADS):
        return False
    known = max(len(cards) for seat, cards in enumerate(view.known) if seat != view.seat)
    # At the end, what was picked up has to be enough to go on.
    in_sight = view.deck_size > 0 or len(view.unseen) <= MOST_UNSEEN
    return not remembers or (known <= MOST_KNOWN and in_sight)


def _on_trial(position: Position, remembers: bool) -> View | None:
    """The view that the player would be given, if the advice seems to gain enough in it."""
    view, choice = position.view, position.choice
    bare = position.without_past().view(view.seat)
    if not remembers:
        return bare if _gain(bare, choice) >= MARGIN else None
    if (gain := _gain(view, choice)) < MARGIN:
        return None
    # What was picked up has to be what decides: one who forgot it would see little to choose.
    return view if not view.deck_size or _gain(bare, choice) <= gain / 2 else None


def _gain(view: View, choice: Choice) -> float:
    advised, other = compare(view, [choice.move, choice.instead], SEED + 1, TRIAL_BUDGET)
    return advised.score - other.score if advised.score >= LEAST_CHANCES else 0


def _is_clear(entries: list[Evaluation], choice: Choice, right: set[Move]) -> bool:
    """Whether the moves that follow the advice stand apart from all those that do not."""
    best, scores = entries[0], {entry.move: entry.score for entry in entries}
    if any(entry.outlook is None for entry in entries):
        return all(e.proven and (e.score == 1) == (e.move in right) for e in entries)
    if best.score < LEAST_CHANCES or best.score - scores[choice.move] > LEAST_LOSS:
        return False
    worst_right = min(scores[move] for move in right)
    return scores[choice.move] - scores[choice.instead] >= MARGIN and all(
        best.score - e.score >= max(LEAST_LOSS, Z_95 * e.error) and e.score < worst_right
        for e in entries
        if e.move not in right
    )
