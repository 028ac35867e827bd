"""One process's way to the rooms: load, change, commit, and only then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from ..play.fields import Bounds, Name
from ..play.host import Searcher
from ..play.room import keys, lobby, messages, present, snapshot, turns
from ..play.room.state import Room
from ..rules import STANDARD, DurakError, Rules
from . import endings
from .async_store import AsyncStore
from .clock import Clock
from .limits import Limits
from .rows import Update
from .streams import Streams

T = TypeVar("T")
# Given the room, the seat that acts, and the time.
Action = Callable[[Room, int, float], None]

log = logging.getLogger("uvicorn.error")

# How long a person counts as connected after a process last said that it had their stream.
LEASE_SECONDS = 10
# Once everyone has left, a room waits only so long for someone to think better of it.
DESERTED_SECONDS = 600
MAX_CLOCK_SECONDS = 600


class Rooms:
    def __init__(
        self, place: Path | str, limits: Limits, searcher_for: Callable[[str], Searcher]
    ) -> None:
        """`searcher_for` gives a searcher whose work comes out of that client's share."""
        self.store = AsyncStore(place)
        self.clock = Clock()
        self.streams = Streams(limits.streams_per_client, limits.streams_in_all)
        self._limits, self._searcher_for = limits, searcher_for
        self._tasks: set[asyncio.Task[None]] = set()
        self._searches: dict[str, asyncio.Task[None]] = {}

    async def create(
        self,
        client: str,
        /,
        name: Name,
        rules: Rules = STANDARD,
        clock: Annotated[int | None, Bounds(1, MAX_CLOCK_SECONDS), "Seconds for each move."] = None,
        *,
        fool_defends_first: Annotated[bool, "In a rematch."] = False,
    ) -> messages.Admission:
        """Opens a room, and seats its host."""
        room = lobby.new_room(rules, clock, fool_defends_first=fool_defends_first)
        room.begin_update()
        key, limits = lobby.sit(room, name, None, self.clock.now()), self._limits
        first = self._as_update(room, renews=True, arriving=keys.hash_key(key))
        most = {"per_client": limits.rooms_per_client, "in_all": limits.rooms_in_all}
        verdict = await self.store.write(lambda s: s.create(first, client, time.time(), **most))
        if verdict == "client_full":
            message = f"One address may have {limits.rooms_per_client} tables open at once."
            details = {"limit": limits.rooms_per_client, "seconds": 60}
            raise DurakError("too_many_rooms", message, details)
        if verdict == "server_full":
            message = "The server has as many tables as it can hold."
            raise DurakError("server_full", message, {"seconds": 60})
        return {"room": room.name, "key": key, "seat": room.host}

    async def sit(
        self,
        room: str,
        /,
        name: Name,
        attempt: Annotated[
            str | None,
            Bounds(pattern="^[A-Za-z0-9_-]{22,64}$"),
            "A random secret. A request that repeats it gets the same seat and key.",
        ] = None,
    ) -> messages.Admission:
        """Takes the first empty seat."""
        joined, key = await self.change(room, lambda it, now: lobby.sit(it, name, attempt, now))
        return {"room": room, "key": key, "seat": keys.seat_for(joined, keys.hash_key(key))}

    async def look(self, name: str, key: str | None) -> messages.RoomState:
        return _seen_with(await self.load(name), key)

    async def look_back(self, name: str, key: str, game: int) -> messages.RoomState:
        """The room as it was when that game ended."""
        _check_name(name)
        if (text := await self.store.read(lambda store: store.ending(name, game))) is None:
            keys.seat_for(await self.load(name), keys.hash_key(key))
            raise DurakError("no_such_game", "This room keeps no ending of that number.")
        return _seen_with(snapshot.load(text), key)

    async def finished_games(self, name: str, key: str, after: int) -> messages.FinishedGames:
        """Those that the key's person took part in, from after that game."""
        key_hash, unfinished, closed = keys.hash_key(key), False, False
        try:
            room = await self.load(name)
            unfinished = room.took_part(keys.seat_for(room, key_hash)) and not room.over
        except DurakError as error:
            if error.code not in ("room_expired", "room_damaged"):
                raise
            # A room that has expired may get one more ending when the keeper closes it.
            closed = await self.store.read(lambda store: store.client(name)) is None
        kept = await self.store.read(lambda store: store.endings(name, after))
        games = endings.own_games(kept, key_hash)
        return {"games": games, "unfinished": unfinished, "closed": closed}

    async def close_idle(self) -> None:
        most = self._limits.closed_per_client
        await self.store.write(lambda s: s.expire(time.time(), endings.ending_at_close, most))

    async def act(self, name: str, key: str, action: Action) -> messages.RoomState:
        key_hash = keys.hash_key(key)
        room, _ = await self.change(name, partial(_as_seat, key_hash, action))
        return present.state(room, room.seat_of(key_hash))

    async def load(self, name: str) -> Room:
        _check_name(name)
        if (text := await self.store.read(lambda s: s.latest(name, time.time()))) is not None:
            return snapshot.load(text)
        if await self.store.read(lambda store: store.existed(name)):
            raise DurakError("room_expired", "This table has closed. You can start a new one.")
        raise _no_such_room()

    async def change(
        self, name: str, change: Callable[[Room, float], T], *, renews: bool = True
    ) -> tuple[Room, T]:
        """Returns once the change is committed. If another came first, it is tried on that one.

        Only what people do `renews` a room, so that an open tab does not keep it for ever.
        """
        while True:
            room = await self.load(name)
            now, connected = self.clock.now(), _connected(room)
            room.begin_update()
            result = change(room, now)
            turns.play_quick_computers(room, now)
            if not room.changed:
                room.update -= 1
                return room, result
            arriving = next(iter(_connected(room) - connected), None)
            if await self.store.save(self._as_update(room, renews=renews, arriving=arriving)):
                self.streams.tell(name, room.update, room)
                self._search_if_needed(room)
                return room, result

    async def attend(self, name: str) -> None:
        """Does whatever is due in a room."""
        if not self._is_searching(name):
            room, _ = await self.change(name, turns.run_clock, renews=False)
            self._search_if_needed(room)

    def spawn(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[None]:
        """Work that no request waits for. What is refused now stays due, and is tried again."""
        task = asyncio.create_task(_unwatched(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # In case it is cancelled before it begins.
        task.add_done_callback(lambda _: work.close())
        return task

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.store.aclose()

    def _is_searching(self, name: str) -> bool:
        return name in self._searches and not self._searches[name].done()

    def _search_if_needed(self, room: Room) -> None:
        """A search for a game that has ended without it is given up."""
        name = room.name
        if not self._is_searching(name):
            if turns.needs_search(room):
                self._searches[name] = self.spawn(self._search(room))
                self._searches[name].add_done_callback(lambda _: self._forget_search(name))
        elif room.over and self._searches[name] is not asyncio.current_task():
            self._searches[name].cancel()

    def _forget_search(self, name: str) -> None:
        if not self._is_searching(name):
            self._searches.pop(name, None)

    async def _search(self, room: Room) -> None:
        """It is charged to the client that opened the room."""
        client = await self.store.read(lambda store: store.client(room.name))
        while client is not None and turns.needs_search(room):
            try:
                plan = await turns.search(self._searcher_for(client), room)
            except Exception as error:
                if not isinstance(error, DurakError):
                    log.exception("A search in a room failed, so Club makes the move.")
                elif "seconds" in error.details:
                    # The engine is only busy, and the search stays due.
                    raise
                plan = turns.plan_without_search(room)
            room, _ = await self.change(
                room.name, partial(turns.carry_out, plan=plan), renews=False
            )

    def _as_update(self, room: Room, *, renews: bool, arriving: str | None) -> Update:
        idle_seconds = self._limits.idle_seconds
        if room.deserted:
            idle_seconds = min(idle_seconds, DESERTED_SECONDS) if room.current else 0
        came_back = any(notice["type"] == "returned" for notice in room.notices)
        return Update(
            room.name,
            room.update,
            snapshot.dump(room),
            due=turns.due(room),
            expires=time.time() + idle_seconds if renews or came_back else None,
            ending=endings.ending_of(room),
            lease=(arriving, self.clock.now() + LEASE_SECONDS) if arriving else None,
        )


def _check_name(name: str) -> None:
    if not keys.could_be_room_name(name):
        raise _no_such_room()


def _no_such_room() -> DurakError:
    return DurakError("no_such_room", "There is no table at this link. Is it all there?")


def _seen_with(room: Room, key: str | None) -> messages.RoomState:
    return present.state(room, None if key is None else keys.seat_for(room, keys.hash_key(key)))


def _as_seat(key_hash: str, action: Action, room: Room, now: float) -> None:
    action(room, keys.seat_for(room, key_hash), now)


def _connected(room: Room) -> set[str]:
    return {person.key_hash for _, person in room.seated() if person.lost_since is None}


async def _unwatched(work: Coroutine[Any, Any, object]) -> None:
    try:
        await work
    except DurakError:
        pass
    except Exception:
        log.exception("A room's background work failed.")
