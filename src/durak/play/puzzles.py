"""Endgame puzzles. Nothing in one is hidden, so it travels as a record and needs no token."""

import datetime
from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

from .. import coach
from ..coach import check_position, check_table
from ..game import Game
from ..rules import Rules, parse_move
from . import coach_messages, messages, present
from .host import Host, Priority
from .solo import check_unfinished


async def daily(host: Host, date: datetime.date, rules: Rules) -> coach_messages.Puzzle:
    return await _pose(host, partial(_daily, date, rules), rules)


async def numbered(host: Host, difficulty: str, number: int, rules: Rules) -> coach_messages.Puzzle:
    return await _pose(host, partial(coach.puzzle, difficulty, number, rules), rules)


async def attempt(host: Host, record: str, move: str) -> coach_messages.PuzzleStep:
    """A right move with the best defence, or a wrong one with its whole refutation."""
    game = await host.replay(partial(Game.from_record, record), Priority.MOVE)
    seat = check_unfinished(game)
    check_position(game)
    found = await host.search(partial(coach.attempt, game, move), game.rules, Priority.MOVE)
    frames = present.played_frames(game, [parse_move(move), *found.replies])
    return {
        **_table(game, seat, frames),
        "correct": found.correct,
        "solved": found.solved,
        "better": str(found.better) if found.better else None,
        "reason": cast(messages.Reason, found.reason.to_dict()) if found.reason else None,
    }


@lru_cache(maxsize=16)
def _daily(date: datetime.date, rules: Rules) -> coach.Puzzle:
    return coach.daily_puzzle(date, rules)


async def _pose(
    host: Host, find: Callable[[], coach.Puzzle], rules: Rules
) -> coach_messages.Puzzle:
    check_table(rules)
    found = await host.search(find, rules, Priority.STUDY)
    game = found.game()
    table = _table(game, found.seat, [present.frame(game)])
    return {**table, "difficulty": found.difficulty, "odds": found.odds}


def _table(game: Game, seat: int, frames: list[messages.Frame]) -> coach_messages.PuzzleTable:
    return {"record": game.to_record(), "view": present.view(game, seat), "frames": frames}
