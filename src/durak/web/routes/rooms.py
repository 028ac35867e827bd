"""Tables that people share. docs/rooms.md describes them."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response
from fastapi.security import HTTPBearer

from durak.play.host import Priority
from durak.play.room import absence, lobby, messages, phrases, rematch, turns
from durak.rooms.feed import follow
from durak.rooms.service import Action, Rooms
from durak.web import invitations, room_models
from durak.web.errors import ApiError
from durak.web.event_stream import EventStream
from durak.web.json_route import JsonRoute
from durak.web.room_services import RoomServices
from durak.web.schemas import described, send
from durak.web.services import RequestHost

router = APIRouter(prefix="/api/rooms", route_class=JsonRoute)

MAX_NUMBER = 2**31 - 1
STATE = described(messages.RoomState)

# These only describe the header, which `_key` reads. One route's dependency defines the scheme.
KEY_SCHEME = HTTPBearer(scheme_name="key", description="A seat's key.", auto_error=False)
WITH_KEY = {"security": [{"key": list[str]()}]}
seat_route = partial(router.post, response_model=STATE, openapi_extra=WITH_KEY)


@seat_route("/{room}/moves")
async def room_move(room: str, body: room_models.RoomMove, request: Request) -> Response:
    """Makes a move. The same move at the same ply succeeds again, and changes nothing."""
    action = partial(turns.move, move=body.move, ply=body.ply, game_id=body.game)
    return await _act(request, room, action)


@router.post("", response_model=described(messages.Admission))
async def new_room(body: room_models.NewRoom, request: Request) -> Response:
    """Opens a room, and seats its host."""
    room = lobby.new_room(
        body.rules.chosen(), body.clock, fool_defends_first=body.fool_defends_first
    )
    rooms = await _rooms(request)
    return _send(rooms, await rooms.create(room, body.name, _client(request)))


@router.get(
    "/{room}",
    response_model=STATE,
    dependencies=[Depends(KEY_SCHEME)],
    openapi_extra={"security": [{}]},
)
async def look(room: str, request: Request) -> Response:
    """Who is seated, and with a key, that seat's view."""
    key = _key(request) if "authorization" in request.headers else None
    rooms = await _rooms(request)
    return _send(rooms, await rooms.look(room, key))


@router.get(
    "/{room}/events",
    response_class=EventStream,
    status_code=200,
    response_model=None,
    responses={200: {"model": described(messages.RoomUpdate), "description": "Each event's data."}},
    openapi_extra=WITH_KEY,
)
async def events(
    room: str,
    request: Request,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_NUMBER)] = None,
    seconds: Annotated[int | None, Query(ge=0, le=86_400, description="Then it ends.")] = None,
) -> Response:
    """The seat's updates as server-sent events, from the one after Last-Event-ID."""
    key, rooms = _key(request), await _rooms(request)
    following = follow(rooms, room, key, _client(request), last_event_id, seconds)
    return EventStream(following, _headers(rooms))


@router.post("/{room}/seats", response_model=described(messages.Admission))
async def sit(room: str, body: room_models.NewSeat, request: Request) -> Response:
    """Takes the first empty seat."""
    rooms = await _rooms(request)
    return _send(rooms, await rooms.sit(room, body.name, body.attempt))


@seat_route("/{room}/invitation", response_model=described(messages.Invitation))
async def invitation(room: str, body: room_models.LinkToShare, request: Request) -> Response:
    """The link to send to friends, who can reach it, and its QR code."""
    key, rooms = _key(request), await _rooms(request)
    await rooms.look(room, key)
    # The machine's address on its network is no business of anyone outside.
    is_local = request.client and invitations.is_this_machine(request.client.host)
    job = partial(invitations.invite, body.link, _services(request).open_port if is_local else None)
    return _send(rooms, await RequestHost(request).replay(job, Priority.MOVE))


@seat_route("/{room}/move-player")
async def move_player(room: str, body: room_models.PlayerToMove, request: Request) -> Response:
    """The host moves someone to a seat, changing places with whoever is there."""
    return await _act(request, room, partial(lobby.move_player, player=body.player, to=body.seat))


@seat_route("/{room}/remove-player")
async def remove_player(room: str, body: room_models.PlayerToRemove, request: Request) -> Response:
    """The host frees a guest's seat."""
    return await _act(request, room, partial(lobby.remove_player, player=body.player))


@seat_route("/{room}/start")
async def start(room: str, request: Request, body: room_models.RoomStart | None = None) -> Response:
    """The host deals, with computers in the empty seats."""
    level = (body or room_models.RoomStart()).level
    return await _act(request, room, partial(lobby.start, level=level))


@seat_route("/{room}/leave")
async def leave(room: str, request: Request) -> Response:
    """Frees the seat in the lobby. Later, a computer holds it until its owner returns."""
    return await _act(request, room, absence.leave)


@seat_route("/{room}/return")
async def come_back(room: str, request: Request) -> Response:
    """Takes the seat back from the computer that holds it."""
    return await _act(request, room, absence.come_back)


@seat_route("/{room}/hand-over")
async def hand_over(room: str, body: room_models.HandOver, request: Request) -> Response:
    """Stops waiting for a seat: a computer takes it, or in the lobby, the caller becomes host."""
    return await _act(request, room, partial(absence.hand_over, absent=body.seat))


@seat_route("/{room}/phrases")
async def say(room: str, body: room_models.NewPhrase, request: Request) -> Response:
    """Says a set phrase to the table."""
    return await _act(request, room, partial(phrases.say, phrase=body.phrase))


@seat_route("/{room}/rematch")
async def ask_rematch(
    room: str, request: Request, body: room_models.Rematch | None = None
) -> Response:
    """Asks for another game, which is dealt once everyone at the table has asked."""
    return await _act(request, room, partial(rematch.ask, game_id=body.game if body else None))


@router.get(
    "/{room}/games", response_model=described(messages.FinishedGames), openapi_extra=WITH_KEY
)
async def finished_games(
    room: str,
    request: Request,
    after: Annotated[int, Query(ge=0, le=MAX_NUMBER, description="A game's number.")] = 0,
) -> Response:
    """The finished games that the key's person took part in, also after the room has closed."""
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.finished_games(room, key, after))


@router.get("/{room}/games/{number}", response_model=STATE, openapi_extra=WITH_KEY)
async def finished_game(
    room: str, number: Annotated[int, Path(ge=1, le=MAX_NUMBER)], request: Request
) -> Response:
    """The room as it was when that game ended, for a player who missed the end."""
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.look_back(room, key, number))


async def _act(request: Request, room: str, action: Action) -> Response:
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.act(room, key, action))


def _services(request: Request) -> RoomServices:
    services: RoomServices = request.app.state.rooms.loaded
    return services


async def _rooms(request: Request) -> Rooms:
    return await _services(request).ready()


def _client(request: Request) -> str:
    return _services(request).client_name(request.client.host if request.client else "")


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        refusal = ApiError(401, "key_needed", "Send the seat's key as Authorization: Bearer KEY.")
        refusal.headers["WWW-Authenticate"] = "Bearer"
        raise refusal
    return key.strip()


def _headers(rooms: Rooms) -> dict[str, str]:
    return {"Cache-Control": "no-store", "Durak-Time": str(rooms.clock.now())}


def _send(rooms: Rooms, message: object) -> Response:
    response = send(message)
    response.headers.update(_headers(rooms))
    return response
