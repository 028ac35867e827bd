"""Endgame puzzles."""

from fastapi import APIRouter, Request, Response

from durak.play import coach_messages, puzzles
from durak.web.json_route import JsonRoute
from durak.web.models import MoveInRecord, PuzzleRequest
from durak.web.schemas import described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/puzzles", response_model=described(coach_messages.Puzzle))
async def puzzle(body: PuzzleRequest, request: Request) -> Response:
    """Gives a day's puzzle, or one by difficulty and number. Either is the same for everyone."""
    host, rules = RequestHost(request), body.rules.chosen()
    if body.date:
        return send(await puzzles.daily(host, body.date, rules))
    return send(await puzzles.numbered(host, body.difficulty or "", body.number, rules))


@router.post("/puzzles/moves", response_model=described(coach_messages.PuzzleStep))
async def puzzle_move(body: MoveInRecord, request: Request) -> Response:
    """Answers a right move with the best defence, and a wrong one with its whole refutation."""
    return send(await puzzles.attempt(RequestHost(request), body.record, body.move))
