"""Endgames in which one move escapes, and the club player would miss it."""

import datetime
import random
from dataclasses import dataclass

from ...engine import Evaluation
from ...game import Game
from ...players.club import ClubPlayer
from ...rules import STANDARD, DurakError, Move, Rules, View, quote
from ..reasons.explain import explain
from ..reasons.sentences import Reason
from ..result import Result
from .difficulty import DIFFICULTIES, difficulty_of, odds
from .positions import MOST_HELD, candidates, cards_held
from .solving import may_be_missed, open_view, solve

# A puzzle's hands, and as many cards as a bout can have put on the table.
MOST_CARDS = MOST_HELD[2] + 12
SATURDAY = 5


@dataclass(frozen=True)
class Puzzle(Result):
    """`record` is an unfinished game from the start of the bout, with `seat` to move.

    A guesser solves it one time in `odds`. `line` is the proof, from `solution` to the end, and
    `reason` is the idea: why the solution works where the natural move fails.
    """

    difficulty: str
    record: str
    seat: int
    solution: Move
    odds: int
    line: tuple[Move, ...]
    reason: Reason | None

    def game(self) -> Game:
        """A new game at the puzzle's position."""
        return Game.from_record(self.record)


@dataclass(frozen=True)
class Attempt(Result):
    """After a correct move, `replies` is the best defence. After a wrong one, the refutation.

    `reason` says why a correct move beats a wrong one, if any is wrong, or else why `better` does.
    """

    correct: bool
    solved: bool
    replies: tuple[Move, ...]
    better: Move | None
    reason: Reason | None


def puzzle(difficulty: str = "medium", number: int = 0, rules: Rules = STANDARD) -> Puzzle:
    """The same puzzle for the same arguments, on any machine."""
    if difficulty not in DIFFICULTIES:
        message = f"{quote(difficulty)} is not one of {', '.join(DIFFICULTIES)}."
        raise DurakError("unknown_difficulty", message)
    return _find(difficulty, f"{difficulty} {number}", rules)


def daily_puzzle(date: datetime.date, rules: Rules = STANDARD) -> Puzzle:
    difficulty = "hard" if date.weekday() >= SATURDAY else "medium"
    return _find(difficulty, f"daily {date.toordinal()}", rules)


def check_puzzle_rules(rules: Rules) -> None:
    """At any other table, too many seats would be playing against one for a move to be sure."""
    if rules.seats not in MOST_HELD or rules.teams != (rules.seats == 4):
        raise DurakError("no_puzzles", "Puzzles are for two seats, three seats or two pairs.")


def check_position(game: Game) -> int:
    """The seat to move, if the game could be a puzzle."""
    check_puzzle_rules(game.rules)
    if game.to_move is None or game.state.deck or cards_held(game.state) > MOST_CARDS:
        raise DurakError("not_a_puzzle", "A puzzle is an unfinished game with no deck left.")
    return game.to_move


def attempt(game: Game, move: Move | str) -> Attempt:
    """Judge a move of the seat that is to move, and answer it. `game` is left as it was."""
    seat, line = check_position(game), game.copy()
    line.play(move)
    view, entries = open_view(game), solve(game)
    if not (entries[0].proven and entries[0].score == 1):
        raise DurakError("not_a_puzzle", "No move is proven to escape from this position.")
    played = next(entry for entry in entries if entry.move == line.history[-1])
    correct = played.score == 1
    # With more than two seats left, only the proof knows how partners help and others resist.
    several = game.rules.seats - len(game.state.out) > 2
    proof = iter(played.line[1:] if several or not correct else ())
    while line.to_move is not None and not (correct and line.to_move == seat):
        line.play(next(proof, None) or solve(line)[0].move)
    return Attempt(
        correct=correct,
        solved=correct and line.outcome is not None,
        replies=line.history[game.ply + 1 :],
        better=None if correct else entries[0].move,
        reason=_idea(view, played, entries) if correct else explain(view, entries[0], played),
    )


def _idea(view: View, right: Evaluation, entries: list[Evaluation]) -> Reason | None:
    """Why a move escapes where the natural move, or else the likeliest wrong one, does not."""
    natural = ClubPlayer().choose(view)
    wrong = sorted((e for e in entries if e.score < 1), key=lambda e: e.move != natural)
    return explain(view, right, wrong[0]) if wrong else None


def _find(difficulty: str, seed: str, rules: Rules) -> Puzzle:
    """Only whole numbers and proven values decide, so no machine's arithmetic can differ."""
    check_puzzle_rules(rules)
    for game, club_move in candidates(random.Random(seed), rules):
        if entries := _missed_escape(game, club_move):
            best, rated, seat = entries[0], odds(game), game.state.turn
            if difficulty_of(game, best.move, rated) == difficulty:
                idea = _idea(open_view(game), best, entries)
                return Puzzle(difficulty, game.to_record(), seat, best.move, rated, best.line, idea)
    raise AssertionError("The candidates never run out.")


def _missed_escape(game: Game, club_move: Move) -> list[Evaluation] | None:
    """The analysis, if one move escapes and all others lose, the club player's among them."""
    if not may_be_missed(game, club_move):
        return None
    best, *rest = entries = solve(game)
    only = best.proven and best.score == 1 and all(e.proven and e.score == 0 for e in rest)
    return entries if only and best.move != club_move else None
