"""Hints, the card counter and reviews."""

from fastapi import APIRouter, Request, Response

from durak.play import coach_messages, games, messages, reviews
from durak.web.json_route import JsonRoute
from durak.web.models import CountRequest, InGame, LineRequest, PlyOfRecord, Retry, ReviewRequest
from durak.web.schemas import described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/hint", response_model=described(messages.Hint))
async def hint(body: InGame, request: Request) -> Response:
    """Gives the best move from what the player can know, and marks the game as assisted."""
    return send(await games.hint(RequestHost(request), body.token))


@router.post("/counter", response_model=described(messages.CardCount))
async def counter(body: CountRequest, request: Request) -> Response:
    """Gives what a player with a perfect memory would know."""
    return send(await games.count(RequestHost(request), body.token, body.ply))


@router.post("/review", response_model=described(coach_messages.ReviewPiece))
async def review(body: ReviewRequest, request: Request) -> Response:
    """Does some more of a review. Send each piece's marks back until one has a summary."""
    host = RequestHost(request)
    return send(await reviews.review(host, body.record, body.seat, body.marks, body.stood_in_plies))


@router.post("/review/retry", response_model=described(coach_messages.Decision))
async def retry(body: Retry, request: Request) -> Response:
    """Grades another move in place of the one that was played at that point of a record."""
    return send(await reviews.retry(RequestHost(request), body.record, body.ply, body.move))


@router.post("/review/moves", response_model=described(coach_messages.Ranking))
async def ranking(body: PlyOfRecord, request: Request) -> Response:
    """Ranks every move at that point of a record, with the figures that a review gives them."""
    return send(await reviews.ranking(RequestHost(request), body.record, body.ply))


@router.post("/review/line", response_model=described(coach_messages.Line))
async def line(body: LineRequest, request: Request) -> Response:
    """Shows a line played on from that point of a record."""
    return send(await reviews.line(RequestHost(request), body.record, body.ply, body.moves))
