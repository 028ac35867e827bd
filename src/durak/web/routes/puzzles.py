"""Endgame puzzles. Nothing in one is hidden, so it travels as a record and needs no token."""

import datetime
from functools import lru_cache, partial

from fastapi import APIRouter, Request

from durak import coach
from durak.game import Game
from durak.play import messages
from durak.rules import Rules, parse_move
from durak.web import wire
from durak.web.json_route import JsonRoute
from durak.web.models import MoveInRecord, PuzzleRequest
from durak.web.pool import Priority
from durak.web.schemas import described
from durak.web.services import search
from durak.web.sitting import seat_to_move

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/puzzles", response_model=described(messages.Puzzle))
async def puzzle(body: PuzzleRequest, request: Request) -> messages.Puzzle:
    """Gives a day's puzzle, or one by difficulty and number. Either is the same for everyone."""
    rules = body.rules.chosen()
    if body.date:
        job = partial(_daily, body.date, rules)
    else:
        job = partial(coach.puzzle, body.difficulty or "", body.number, rules)
    found = await search(request, job, Priority.REVIEW)
    game = Game.from_record(found.record)
    return {**_table(game, found.seat, [wire.frame(game)]), "difficulty": found.difficulty}


@router.post("/puzzles/moves", response_model=described(messages.PuzzleStep))
async def puzzle_move(body: MoveInRecord, request: Request) -> messages.PuzzleStep:
    """Answers a right move with the best defence, and a wrong one with its whole refutation."""
    return await search(request, partial(_step, body))


@lru_cache(maxsize=16)
def _daily(date: datetime.date, rules: Rules) -> coach.Puzzle:
    return coach.daily_puzzle(date, rules)


def _step(body: MoveInRecord) -> messages.PuzzleStep:
    game = Game.from_record(body.record)
    seat, attempt = seat_to_move(game), coach.attempt(game, body.move)
    frames = wire.played_frames(game, [parse_move(body.move), *attempt.replies])
    return {
        **_table(game, seat, frames),
        "correct": attempt.correct,
        "solved": attempt.solved,
        "better": str(attempt.better) if attempt.better else None,
    }


def _table(game: Game, seat: int, frames: list[messages.Frame]) -> messages.PuzzleTable:
    view = wire.view(game, seat, map(str, game.history))
    return {"record": game.to_record(), "view": view, "frames": frames}
