"""Hints, the card counter and reviews."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from durak import coach
from durak.game import Game
from durak.play import messages
from durak.web import wire
from durak.web.json_route import JsonRoute
from durak.web.models import CountRequest, InGame, Retry, ReviewRequest
from durak.web.pool import Priority
from durak.web.schemas import described
from durak.web.services import replaying, search, services
from durak.web.sitting import rewound, seat_to_move

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/hint", response_model=described(messages.Hint))
async def hint(body: InGame, request: Request) -> dict[str, Any]:
    """Gives the best move from what the player can know, and marks the game as assisted."""
    tokens = services(request).tokens
    sitting = tokens.open(body.token)
    found = await search(
        request, partial(coach.hint, sitting.game.view(seat_to_move(sitting.game)))
    )
    sitting.assisted = True
    return {**found.to_dict(), "token": tokens.seal(sitting), "game": wire.game_info(sitting)}


@router.post("/counter", response_model=described(messages.CardCount))
async def counter(body: CountRequest, request: Request) -> dict[str, Any]:
    """Gives what a player with a perfect memory would know."""
    sitting = services(request).tokens.open(body.token)
    game = sitting.game
    if body.ply is not None:
        game = await replaying(request, partial(rewound, game, body.ply))
    return coach.count_cards(game.view(sitting.seat)).to_dict()


@router.post("/review", response_model=described(messages.ReviewPiece))
async def review(body: ReviewRequest, request: Request) -> dict[str, Any]:
    """Grades the next few decisions. Send each piece's marks back until one has a summary."""
    return await search(request, partial(_review, body), Priority.REVIEW)


@router.post("/review/retry", response_model=described(messages.Decision))
async def retry(body: Retry, request: Request) -> dict[str, Any]:
    """Grades another move in place of the one that was played at that point of a record."""
    return await search(request, partial(_retry, body))


def _review(body: ReviewRequest) -> dict[str, Any]:
    return coach.review_piece(Game.from_record(body.record), body.seat, body.marks)


def _retry(body: Retry) -> dict[str, Any]:
    game = rewound(Game.from_record(body.record), body.ply)
    return coach.judge(game.view(seat_to_move(game)), body.move).to_dict()
