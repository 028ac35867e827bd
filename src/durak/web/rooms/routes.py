"""The rooms' routes. Each docstring is that route's text in the API's description."""

import contextlib
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from durak.play.host import Priority
from durak.play.requests import Operation, wrong_request
from durak.play.room.messages import FinishedGames, RoomState, RoomUpdate, Standings
from durak.play.room.operations import ACTIONS
from durak.rooms.feed import follow
from durak.rooms.service import Rooms
from durak.rules import DurakError
from durak.web.api.description import replies, route_options
from durak.web.api.responses import body_for
from durak.web.api.shortcuts import Endpoint
from durak.web.rooms import invitations
from durak.web.rooms.events import EventStream, encoded
from durak.web.rooms.services import RoomServices
from durak.web.services import RequestHost

router = APIRouter(prefix="/api/rooms")

MAX_NUMBER = 2**31 - 1
MAX_SECONDS = 86_400
# The busiest routes read their own parameters, so FastAPI has to be told of them.
ROOM_IN_PATH = {"name": "room", "in": "path", "required": True, "schema": {"type": "string"}}
STREAM_PARAMETERS = [
    {
        "name": "seconds",
        "in": "query",
        "description": "Then it ends.",
        "schema": {"type": "integer", "minimum": 0, "maximum": MAX_SECONDS},
    },
    {
        "name": "once",
        "in": "query",
        "description": "It ends as soon as it has sent an update.",
        "schema": {"type": "boolean", "default": False},
    },
    {
        "name": "last-event-id",
        "in": "header",
        "schema": {"type": "integer", "minimum": 0, "maximum": MAX_NUMBER},
    },
]
KEY_SCHEME = {"key": {"type": "http", "scheme": "bearer", "description": "A person's key."}}
WITH_KEY = {"security": [{"key": list[str]()}]}
CREATE = Operation(Rooms.create, "NewRoom")
# The ways to get a key, by their path after the room's.
ENTRANCES = {
    "seats": Operation(Rooms.sit, "NewSeat"),
    "use-code": Operation(Rooms.use_code, "CodeToUse"),
    "claims": Operation(Rooms.claim, "NewClaim"),
}
OFFER_CODE = Operation(Rooms.offer_code)
INVITE = Operation(invitations.invite, "LinkToShare")


def _with_key(options: dict[str, Any]) -> dict[str, Any]:
    return options | {"openapi_extra": options["openapi_extra"] | WITH_KEY}


def _action(operation: Operation) -> Endpoint:
    async def act(request: Request) -> Response:
        action = partial(operation.use_case, **await _arguments(operation, request))
        key, rooms = _key(request), await _rooms(request)
        return _send(rooms, await rooms.act(request.path_params["room"], key, action))

    return act


def _entrance(operation: Operation) -> Callable[[str, Request], Awaitable[Response]]:
    async def enter(room: str, request: Request) -> Response:
        arguments, rooms = await _arguments(operation, request), await _rooms(request)
        return _send(rooms, await operation.use_case(rooms, room, **arguments))

    return enter


for name, operation in ENTRANCES.items():
    router.add_api_route(f"/{{room}}/{name}", _entrance(operation), **route_options(operation))
for name, operation in ACTIONS.items():
    options = _with_key(route_options(operation, RoomState))
    options["openapi_extra"]["parameters"] = [ROOM_IN_PATH]
    router.add_api_route(f"/{{room}}/{name}", _action(operation), **options)


@router.api_route("", **route_options(CREATE))
async def create(request: Request) -> Response:
    arguments, rooms = await _arguments(CREATE, request), await _rooms(request)
    return _send(rooms, await rooms.create(RequestHost(request).client, **arguments))


@router.api_route("/{room}/code", **_with_key(route_options(OFFER_CODE)))
async def offer_code(room: str, request: Request) -> Response:
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.offer_code(room, key))


@router.api_route("/{room}/invitation", **_with_key(route_options(INVITE)))
async def invite(room: str, request: Request) -> Response:
    arguments = await _arguments(INVITE, request)
    key, rooms, asker = _key(request), await _rooms(request), RequestHost(request)
    await rooms.look(room, key)
    # The machine's address on its network is no business of anyone outside.
    services, is_here = _services(request), invitations.is_this_machine(asker.address)
    port = services.open_port if is_here else None
    job = partial(invitations.invite, services.public_url, port, **arguments)
    return _send(rooms, await asker.replay(job, Priority.MOVE))


@router.get(
    "/{room}", responses=replies(RoomState), openapi_extra={"security": [*WITH_KEY["security"], {}]}
)
async def look(room: str, request: Request) -> Response:
    """Who is at the table, and with a key, what that person may see."""
    key = _key(request) if "authorization" in request.headers else None
    rooms = await _rooms(request)
    return _send(rooms, await rooms.look(room, key))


@router.get(
    "/{room}/events",
    response_class=StreamingResponse,
    responses=replies(RoomUpdate, EventStream.media_type),
    openapi_extra=WITH_KEY | {"parameters": [ROOM_IN_PATH, *STREAM_PARAMETERS]},
)
async def events(request: Request) -> Response:
    """The person's updates as server-sent events, from the one after Last-Event-ID."""
    query, name = request.query_params, request.path_params["room"]
    after = _number(request.headers, "last-event-id", MAX_NUMBER)
    seconds = _number(query, "seconds", MAX_SECONDS)
    if (once := query.get("once", "false")) not in ("true", "false"):
        raise wrong_request("must be true or false", "once")
    key, rooms, client = _key(request), await _rooms(request), RequestHost(request).client
    following = follow(rooms, name, key, client, after, seconds, once=once == "true")
    # Entered here, so that whatever is refused is refused before the stream begins.
    holding = contextlib.AsyncExitStack()
    return EventStream(await holding.enter_async_context(following), holding, _headers(rooms))


_PLAYING = "moves", "answers"
BUSIEST = [
    *(("POST", f"{router.prefix}/{{room}}/{name}", _action(ACTIONS[name])) for name in _PLAYING),
    ("GET", f"{router.prefix}/{{room}}/events", events),
]


@router.get("/{room}/standings", responses=replies(Standings), openapi_extra=WITH_KEY)
async def standings(room: str, request: Request) -> Response:
    """The table's standings, and its latest games."""
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.standings(room, key))


@router.get("/{room}/games", responses=replies(FinishedGames), openapi_extra=WITH_KEY)
async def finished_games(
    room: str,
    request: Request,
    after: Annotated[int, Query(ge=0, le=MAX_NUMBER, description="A game's number.")] = 0,
) -> Response:
    """The finished games that the key's person took part in, also after the room has closed."""
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.finished_games(room, key, after))


@router.get("/{room}/games/{number}", responses=replies(RoomState), openapi_extra=WITH_KEY)
async def finished_game(
    room: str, number: Annotated[int, Path(ge=1, le=MAX_NUMBER)], request: Request
) -> Response:
    """The room as it was when that game ended, for a player who missed the end."""
    key, rooms = _key(request), await _rooms(request)
    return _send(rooms, await rooms.look_back(room, key, number))


async def _arguments(operation: Operation, request: Request) -> dict[str, Any]:
    return operation.arguments(await body_for(operation, request))


def _number(given: Mapping[str, str], name: str, most: int) -> int | None:
    if (text := given.get(name)) is None:
        return None
    if not (re.fullmatch(r"[0-9]{1,12}(\.0*)?", text) and float(text) <= most):
        raise wrong_request(f"must be a whole number from 0 to {most}", name)
    return int(float(text))


def _services(request: Request) -> RoomServices:
    services: RoomServices = request.app.state.rooms
    return services


async def _rooms(request: Request) -> Rooms:
    return await _services(request).ready()


def _key(request: Request) -> str:
    scheme, _, key = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not key.strip():
        raise DurakError("key_needed", "Send the seat's key as Authorization: Bearer KEY.")
    return key.strip()


def _headers(rooms: Rooms) -> dict[str, str]:
    return {"Cache-Control": "no-store", "Durak-Time": str(rooms.clock.now())}


def _send(rooms: Rooms, message: object) -> Response:
    return Response(encoded(message), headers=_headers(rooms), media_type="application/json")
