"""Starting and playing a game."""

from fastapi import APIRouter, Request, Response

from durak.play import games, messages
from durak.rules import STANDARD
from durak.web.json_route import JsonRoute
from durak.web.models import InGame, NewGame, NewMove, Undo
from durak.web.schemas import REFUSALS, described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api", route_class=JsonRoute, responses=REFUSALS)


@router.post("/moves", response_model=described(messages.Reply))
async def move(body: NewMove, request: Request) -> Response:
    """Makes a move, and then the computers' replies. Sending it again gives the same events."""
    return send(await games.move(RequestHost(request), body.token, body.move))


@router.post("/games", response_model=described(messages.Reply))
async def new_game(request: Request, body: NewGame | None = None) -> Response:
    """Deals a game, or starts a practice game. The computers move until it is the player's turn."""
    body = body or NewGame()
    host, rules = RequestHost(request), body.rules.chosen()
    if body.start is None:
        dealt = await games.deal(
            host, body.level, rules, leader=body.leader, last_fool=body.last_fool, names=body.names
        )
        return send(dealt)
    reply = await games.practise(
        host,
        body.start,
        body.level,
        rules,
        leader=body.leader,
        names=body.names,
        ply=body.ply,
        seat=body.seat,
    )
    return send(reply)


@router.post("/resign", response_model=described(messages.Reply))
async def resign(body: InGame, request: Request) -> Response:
    """Ends the game with the player the fool."""
    return send(await games.resign(RequestHost(request), body.token))


@router.post("/take-back", response_model=described(messages.Reply))
async def undo(body: Undo, request: Request) -> Response:
    """Returns to just before the player's last move, and marks the game as assisted."""
    return send(await games.undo(RequestHost(request), body.token, to_choice=body.to_choice))


@router.get("/engine", response_model=described(messages.Readiness))
async def engine(request: Request) -> Response:
    """Says whether Expert, Master and the coach are ready for a head-to-head game."""
    pool = RequestHost(request).services.pool(STANDARD)
    pool.start()
    return send(messages.Readiness(ready=pool.ready))
