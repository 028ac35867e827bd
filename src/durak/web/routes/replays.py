"""Showing a record move by move."""

from functools import partial

from fastapi import APIRouter, Request

from durak.game import Game
from durak.play import messages
from durak.web import wire
from durak.web.json_route import JsonRoute
from durak.web.models import RecordToReplay
from durak.web.schemas import described
from durak.web.services import replaying

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/replay", response_model=described(messages.Replay))
async def replay(body: RecordToReplay, request: Request) -> messages.Replay:
    """Reads a record, and gives the table after each of its moves. Nothing is stored."""
    return await replaying(request, partial(_replay, body.record or body.file or ""))


def _replay(record: str | bytes) -> messages.Replay:
    game = Game.from_record(record)
    shown = Game(game.start)
    return {
        "record": game.to_record(),
        "players": list(game.players),
        "rules": wire.house_rules(game.rules),
        "trump": str(game.state.trump),
        "deal": wire.deal(game),
        "leader": game.start.state.attacker,
        "outcome": wire.outcome(game),
        "frames": [wire.frame(shown), *wire.played_frames(shown, game.history)],
    }
