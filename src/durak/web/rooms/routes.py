"""The rooms' routes. Each docstring is that route's text in the API's description."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from durak.play.answers import refusal, reply, to_json
from durak.play.host import Priority
from durak.play.requests import Operation
from durak.play.room.messages import FinishedGames, RoomState, RoomUpdate, Standings
from durak.play.room.operations import ACTIONS
from durak.rooms.feed import Feed, follow
from durak.rooms.service import Rooms
from durak.rules import DurakError
from durak.web.api.description import replies, route_options
from durak.web.api.responses import body_for, respond
from durak.web.rooms import invitations
from durak.web.rooms.services import RoomServices
from durak.web.services import RequestHost

router = APIRouter(prefix="/api/rooms")

EVENTS = "text/event-stream"
HEARTBEAT = ":\n\n"
MAX_NUMBER = 2**31 - 1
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


def _action(operation: Operation) -> Callable[[str, Request], Awaitable[Response]]:
    async def act(room: str, request: Request) -> Response:
        action = partial(operation.use_case, **await _arguments(operation, request))
        key, rooms = _key(request), await _rooms(request)
        return _send(rooms, await rooms.act(room, key, action))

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


async def _feed(
    room: str,
    request: Request,
    last_event_id: Annotated[int | None, Header(ge=0, le=MAX_NUMBER)] = None,
    seconds: Annotated[int | None, Query(ge=0, le=86_400, description="Then it ends.")] = None,
    once: Annotated[bool, Query(description="It ends as soon as it has sent an update.")] = False,
) -> AsyncIterator[Feed]:
    """A dependency, so that whatever is refused is refused before the stream begins."""
    key, rooms, client = _key(request), await _rooms(request), RequestHost(request).client
    async with follow(rooms, room, key, client, last_event_id, seconds, once=once) as feed:
        yield feed


@router.get(
    "/{room}/events",
    response_class=StreamingResponse,
    responses=replies(RoomUpdate, EVENTS),
    openapi_extra=WITH_KEY,
)
async def events(request: Request, feed: Annotated[Feed, Depends(_feed)]) -> Response:
    """The person's updates as server-sent events, from the one after Last-Event-ID."""
    # It tells nginx to pass each event on at once.
    headers = _headers(_services(request).rooms) | {"X-Accel-Buffering": "no"}
    return StreamingResponse(_as_events(feed), headers=headers, media_type=EVENTS)


async def _as_events(feed: Feed) -> AsyncIterator[str]:
    # A proxy may hold the headers back until there is a body.
    yield HEARTBEAT
    try:
        while feed.open:
            updates = await feed.next()
            texts = [f"id: {each['update']}\ndata: {to_json(each)}\n\n" for each in updates]
            yield "".join(texts) or HEARTBEAT
    except DurakError as error:
        yield f"event: refusal\ndata: {refusal(error).body}\n\n"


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
    response = respond(reply(message))
    response.headers.update(_headers(rooms))
    return response
