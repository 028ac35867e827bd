"""Endgames from self-play in which one move escapes, and the club player would miss it."""

import datetime
import random
from collections.abc import Iterator
from dataclasses import dataclass

from ...engine import Evaluation, needs_general_kernel, open_scores
from ...game import Game
from ...players.club import ClubPlayer
from ...rules import (
    STANDARD,
    DurakError,
    Move,
    Rules,
    State,
    View,
    format_position,
    play,
    quote,
)
from ..grading.search import Search
from ..reasons.explain import explain
from ..reasons.sentences import Reason
from ..result import Result
from .difficulty import DIFFICULTIES, difficulty_of, odds

# The cards in the two hands. More would be a feat of memory, and slow to prove.
MOST_HELD = 13
# A puzzle's hands, and as many cards as a bout can have put on the table.
MOST_CARDS = MOST_HELD + 12
# With two moves, a puzzle would be a coin toss.
FEWEST_MOVES = 3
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
    """Puzzles are for the tables at which the engine can judge open hands."""
    if needs_general_kernel(rules):
        raise DurakError("no_puzzles", "Puzzles are for two seats, with 36 cards or fewer.")


def check_position(game: Game) -> int:
    """The seat to move, if the game could be a puzzle."""
    check_puzzle_rules(game.rules)
    if game.to_move is None or game.state.deck or _cards_held(game.state) > MOST_CARDS:
        raise DurakError("not_a_puzzle", "A puzzle is an unfinished game with no deck left.")
    return game.to_move


def attempt(game: Game, move: Move | str) -> Attempt:
    """Judge a move of the seat that is to move, and answer it. `game` is left as it was."""
    seat, line = check_position(game), game.copy()
    line.play(move)
    view = game.view(seat)
    entries = Search(view).entries
    if not (entries[0].proven and entries[0].score == 1):
        raise DurakError("not_a_puzzle", "No move is proven to escape from this position.")
    played = next(entry for entry in entries if entry.move == line.history[-1])
    correct = played.score == 1
    for reply in () if correct else played.line[1:]:
        line.play(reply)
    while line.to_move is not None and not (correct and line.to_move == seat):
        line.play(Search(line.view(line.to_move)).best.move)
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
    deals = random.Random(seed)
    while True:
        for game, seat, club_move in _endgames(Game.new(deals.getrandbits(64), rules)):
            if _cards_held(game.state) > MOST_HELD or len(game.legal_moves()) < FEWEST_MOVES:
                continue
            entries = _missed_escape(game, seat, club_move)
            if not entries:
                continue
            best, rated = entries[0], odds(game)
            if difficulty_of(game, best.move, rated) == difficulty:
                idea = _idea(game.view(seat), best, entries)
                return Puzzle(difficulty, game.to_record(), seat, best.move, rated, best.line, idea)


def _missed_escape(game: Game, seat: int, club_move: Move) -> list[Evaluation] | None:
    """The analysis, if one move escapes and all others lose, the club player's among them."""
    # Two quick proofs rule out most positions, at a fraction of the cost of a full analysis.
    now, after = open_scores([game.state, play(game.state, club_move)[0]])
    if now[seat] in (0, 0.5) or after[seat] in (1, 0.5):
        return None
    best, *rest = entries = Search(game.view(seat)).entries
    only = best.proven and best.score == 1 and all(e.proven and e.score == 0 for e in rest)
    return entries if only and best.move != club_move else None


def _endgames(game: Game) -> Iterator[tuple[Game, int, Move]]:
    """Let the club player play both seats. Once the deck is gone, yield before each move."""
    club = ClubPlayer()
    bout = None
    while (seat := game.to_move) is not None:
        if not game.state.deck and not game.state.table:
            bout = Game.from_position(format_position(game.state), game.rules)
        move = club.choose(game.view(seat))
        if bout:
            yield bout, seat, move
            bout.play(move)
        game.play(move)


def _cards_held(state: State) -> int:
    return sum(map(len, state.hands))
