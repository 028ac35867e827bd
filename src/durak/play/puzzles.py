"""Endgame puzzles. Nothing in one is hidden, so it travels as a record and needs no token."""

import datetime
from functools import lru_cache, partial
from typing import Annotated, Literal, TypedDict

from .. import coach
from ..coach import check_position, check_puzzle_rules
from ..game import Game
from ..rules import STANDARD, Rules, parse_move
from . import present
from .fields import Bounds, MoveText
from .host import Host, Priority
from .messages import Frame, View
from .requests import wrong_request
from .solo import check_unfinished


class PuzzlePosition(TypedDict):
    record: str
    view: View
    frames: list[Frame]


class Puzzle(PuzzlePosition):
    difficulty: str
    odds: Annotated[int, "A guesser solves it one time in so many."]


class PuzzleStep(PuzzlePosition):
    correct: bool
    solved: bool
    better: str | None
    reason: Annotated[coach.Reason | None, "Why a right move works, or why better is better."]


async def puzzle(
    host: Host,
    /,
    date: Annotated[datetime.date | None, "Asks for that day's puzzle."] = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    number: Annotated[int, Bounds(0, 2**53), "Which one of that difficulty."] = 0,
    rules: Rules = STANDARD,
) -> Puzzle:
    """Gives a day's puzzle, or one by difficulty and number. Either is the same for everyone."""
    if date and not difficulty:
        find = partial(_daily, date, rules)
    elif difficulty and not date:
        find = partial(coach.puzzle, difficulty, number, rules)
    else:
        raise wrong_request("is wrong: give either date or difficulty")
    check_puzzle_rules(rules)
    found = await host.search(find, rules, Priority.STUDY)
    game = found.game()
    position = _position(game, found.seat, [present.frame(game)])
    return {**position, "difficulty": found.difficulty, "odds": found.odds}


async def attempt(host: Host, /, record: str, move: MoveText) -> PuzzleStep:
    """Answers a right move with the best defence, and a wrong one with its whole refutation."""
    game = await host.replay(partial(Game.from_record, record), Priority.MOVE)
    seat = check_unfinished(game)
    check_position(game)
    found = await host.search(partial(coach.attempt, game, move), game.rules, Priority.MOVE)
    frames = present.played_frames(game, [parse_move(move), *found.replies])
    return {
        **_position(game, seat, frames),
        "correct": found.correct,
        "solved": found.solved,
        "better": str(found.better) if found.better else None,
        "reason": found.reason,
    }


@lru_cache(maxsize=16)
def _daily(date: datetime.date, rules: Rules) -> coach.Puzzle:
    return coach.daily_puzzle(date, rules)


def _position(game: Game, seat: int, frames: list[Frame]) -> PuzzlePosition:
    return {"record": game.to_record(), "view": present.view(game, seat), "frames": frames}
