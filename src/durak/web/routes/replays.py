"""Showing a record move by move."""

from fastapi import APIRouter, Request, Response

from durak.play import messages, replays
from durak.web.json_route import JsonRoute
from durak.web.models import RecordToReplay
from durak.web.schemas import described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/replay", response_model=described(messages.Replay))
async def replay(body: RecordToReplay, request: Request) -> Response:
    """Reads a record, and gives the table after each of its moves. Nothing is stored."""
    return send(await replays.replay(RequestHost(request), body.record or body.file or ""))
