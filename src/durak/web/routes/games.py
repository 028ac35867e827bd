"""Starting and playing a game."""

from functools import partial

from fastapi import APIRouter, Request

from durak.game import Game
from durak.play import messages
from durak.players import SEARCHING
from durak.records import looks_like_record
from durak.rules import Event
from durak.web import wire
from durak.web.json_route import JsonRoute
from durak.web.models import InGame, NewGame, NewMove, Undo
from durak.web.schemas import described
from durak.web.services import replaying, search, services
from durak.web.sitting import Sitting, rewound

router = APIRouter(prefix="/api", route_class=JsonRoute)


@router.post("/moves", response_model=described(messages.Reply))
async def move(body: NewMove, request: Request) -> messages.Reply:
    """Makes a move, and then the computer's replies. Sending it again gives the same events."""
    sitting = services(request).tokens.open(body.token)
    events = wire.events(sitting.game.play(body.move), sitting.seat)
    return await _after_computer(request, sitting, events)


@router.post("/games", response_model=described(messages.Reply))
async def new_game(request: Request, body: NewGame | None = None) -> messages.Reply:
    """Deals a game, or starts a practice game. The computer moves until it is the player's turn."""
    body = body or NewGame()
    if body.start is None:
        game = Game.new(rules=body.rules.chosen(), leader=body.leader)
    else:
        game = await replaying(request, partial(_practice_game, body.start, body))
    sitting = Sitting.begin(game, body.level, seat=body.seat, scored=body.start is None)
    events = [] if game.history else wire.opening_events(game, sitting.seat)
    return await _after_computer(request, sitting, events)


@router.post("/resign", response_model=described(messages.Reply))
async def resign(body: InGame, request: Request) -> messages.Reply:
    """Ends the game with the player the fool."""
    sitting = services(request).tokens.open(body.token)
    return _reply(request, sitting, wire.events(sitting.game.resign(sitting.seat), sitting.seat))


@router.post("/take-back", response_model=described(messages.Reply))
async def take_back(body: Undo, request: Request) -> messages.Reply:
    """Returns to just before the player's last move, and marks the game as assisted."""
    sitting = services(request).tokens.open(body.token)
    await replaying(request, partial(sitting.take_back, body.to_choice))
    return _reply(request, sitting, [])


@router.get("/engine", response_model=described(messages.Readiness))
async def engine(request: Request) -> messages.Readiness:
    """Says whether Expert, Master and the coach are ready. Beginner and Club always are."""
    pool = services(request).pool
    pool.start()
    return {"ready": pool.ready}


def _practice_game(start: str, body: NewGame) -> Game:
    if looks_like_record(start):
        game = Game.from_record(start)
    elif "|" in start:
        game = Game.from_position(start, body.rules.chosen())
    else:
        game = Game.from_deal(start, body.rules.chosen(), leader=body.leader)
    return game if body.ply is None else rewound(game, body.ply)


async def _after_computer(
    request: Request, sitting: Sitting, events: list[messages.GameEvent]
) -> messages.Reply:
    if sitting.level in SEARCHING and sitting.computer_to_move:
        sitting, answers = await search(request, partial(_computer_plays, sitting))
    else:
        answers = sitting.let_computer_play()
    return _reply(request, sitting, events + wire.events(answers, sitting.seat))


def _computer_plays(sitting: Sitting) -> tuple[Sitting, list[Event]]:
    """A search worker plays on a copy of the sitting, so it sends that back too."""
    return sitting, sitting.let_computer_play()


def _reply(request: Request, sitting: Sitting, events: list[messages.GameEvent]) -> messages.Reply:
    return wire.reply(sitting, services(request).tokens.seal(sitting), events)
