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
from ..play.room import devices, keys, lobby, messages, present, snapshot, turns
from ..play.room.messages import Attempt, Face, FoolDefendsFirst, PlayerId
from ..play.room.state import Person, Room, Setup
from ..rules import STANDARD, DurakError, Rules
from . import endings, standings
from .async_store import AsyncStore
from .clock import Clock
from .gathering import Gathering
from .limits import Limits
from .rows import Update
from .streams import Streams

T = TypeVar("T")
# Given the room, the person who acts, and the time.
Action = Callable[[Room, Person, float], None]

log = logging.getLogger("uvicorn.error")

# How long a person counts as connected after a process last said that it had their stream.
LEASE_SECONDS = 10
# Once everyone has left, a room that was never played at waits only so long for their return.
DESERTED_SECONDS = 600


class Rooms:
    def __init__(
        self, place: Path | str, limits: Limits, searcher_for: Callable[[str], Searcher]
    ) -> None:
        """`searcher_for` gives a searcher whose work comes out of that client's share."""
        self.store = AsyncStore(place)
        self.clock = Clock()
        self.streams = Streams(limits.streams_per_client, limits.streams_in_all)
        self._limits, self._searcher_for = limits, searcher_for
        self._gathering = Gathering()
        self._tasks: set[asyncio.Task[None]] = set()
        self._searches: dict[str, asyncio.Task[None]] = {}

    async def create(
        self,
        client: str,
        /,
        name: Name,
        rules: Rules = STANDARD,
        clock: messages.Clock = None,
        *,
        fool_defends_first: FoolDefendsFirst = False,
        face: Face | None = None,
    ) -> messages.Admission:
        """Opens a room, and seats its host."""
        room = lobby.new_room(Setup(rules, clock, fool_defends_first))
        room.begin_update()
        key, limits = lobby.sit(room, name, None, self.clock.now(), face), self._limits
        first = self._as_update(room, renews=True, arriving=keys.hash_key(key))
        verdict = await self.store.write(
            lambda store: store.create(
                first,
                client,
                time.time(),
                per_client=limits.rooms_per_client,
                in_all=limits.rooms_in_all,
                resting=limits.resting(time.time()),
            )
        )
        if verdict == "client_full":
            message = f"One address may have {limits.rooms_per_client} tables open at once."
            details = {"limit": limits.rooms_per_client, "seconds": 60}
            raise DurakError("too_many_rooms", message, details)
        if verdict == "server_full":
            message = "The server has as many tables as it can hold."
            raise DurakError("server_full", message, {"seconds": 60})
        return _admission(room, key)

    async def sit(
        self,
        room: str,
        /,
        name: Name,
        attempt: Attempt = None,
        *,
        face: Face | None = None,
        wait: Annotated[bool, "Whether to wait for a turn if the lobby's seats are taken."] = False,
    ) -> messages.Admission:
        """Takes the first empty seat. After the deal, watches until the next game."""
        return _admission(
            *await self.change(
                room, lambda it, now: lobby.sit(it, name, attempt, now, face, wait=wait)
            )
        )

    async def offer_code(self, name: str, key: str, /) -> messages.SeatCode:
        """Gives a code that moves the key's person to another device."""
        _, code = await self.change(
            name, partial(_as_person, keys.hash_key(key), devices.offer_code)
        )
        return {"code": code, "seconds": devices.CODE_SECONDS}

    async def use_code(
        self, room: str, /, code: Annotated[str, Bounds(most=40)], attempt: Attempt = None
    ) -> messages.Admission:
        """Moves the person whose code it is to the caller, and ends their old key."""
        return _admission(
            *await self.change(room, lambda it, now: devices.use_code(it, code, attempt, now))
        )

    async def claim(
        self, room: str, /, player: PlayerId, attempt: Attempt = None
    ) -> messages.MadeClaim:
        """Asks the host to be known as a person who has lost their key."""
        _, (key, made) = await self.change(
            room, lambda it, now: devices.claim(it, player, attempt, now), renews=False
        )
        return {"key": key, "number": made.number}

    async def look(self, name: str, key: str | None) -> messages.RoomState:
        room = await self.load(name)
        return present.state(room, None if key is None else self._person(room, key))

    async def look_back(self, name: str, key: str, game: int) -> messages.RoomState:
        """The room as it was when that game ended. Whoever came later sees it as an onlooker."""
        _check_name(name)
        if (text := await self.store.read(lambda store: store.ending(name, game))) is None:
            self._person(await self.load(name), key)
            raise DurakError("no_such_game", "This room keeps no ending of that number.")
        then = snapshot.load(text)
        person = self._person(await self._load_if_open(name) or then, key)
        return present.state(then, then.with_id(person.id) or person)

    async def finished_games(self, name: str, key: str, after: int) -> messages.FinishedGames:
        """Those that the key's person took part in, from after that game."""
        room, key_hash = await self._load_if_open(name), keys.hash_key(key)
        person = room.with_key(key_hash) if room else None
        # A room that has expired may get one more ending when the keeper closes it.
        closed = not room and await self.store.read(lambda store: store.client(name)) is None
        kept = await self.store.read(lambda store: store.endings(name, after))
        games = endings.own_games(kept, key_hash, person)
        if room and games and not person and key_hash in room.removed_key_hashes:
            # Someone whom the host has removed is still owed the games that they played.
            closed = True
        elif room:
            self._person(room, key)
        unfinished = room is not None and room.playing and room.took_part(room.seat_of(person))
        return {"games": games, "unfinished": unfinished, "closed": closed}

    async def standings(self, name: str, key: str) -> messages.Standings:
        self._person(room := await self.load(name), key)
        after = room.current.number - turns.GAMES_KEPT - room.playing if room.current else 0
        kept = await self.store.read(lambda s: (s.standings(name), s.endings(name, after)))
        return standings.table_of(room, *kept)

    async def close_idle(self) -> None:
        most = self._limits.closed_per_client
        await self.store.write(lambda s: s.expire(time.time(), endings.ending_at_close, most))

    async def act(self, name: str, key: str, action: Action) -> messages.RoomState:
        key_hash = keys.hash_key(key)
        room, _ = await self.change(name, partial(_as_person, key_hash, action))
        return present.state(room, room.with_key(key_hash))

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
        await self._gathering.join(name)
        # A room that is at hand may be out of date, so nothing but a commit is believed of it.
        at_hand = self.streams.latest.get(name)
        while True:
            room = at_hand.copy() if at_hand else await self.load(name)
            is_fresh, at_hand = at_hand is None, None
            now, connected = self.clock.now(), _connected(room)
            room.begin_update()
            try:
                result = change(room, now)
            except DurakError:
                if is_fresh:
                    raise
                continue
            turns.play_on(room, now)
            if room.changed:
                arriving = next(iter(_connected(room) - connected), None)
                if await self.store.save(self._as_update(room, renews=renews, arriving=arriving)):
                    self.streams.tell(name, room.update, room)
                    self._search_if_needed(room)
                    return room, result
            elif is_fresh:
                room.update -= 1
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

    async def _load_if_open(self, name: str) -> Room | None:
        try:
            return await self.load(name)
        except DurakError as error:
            if error.code not in ("room_expired", "room_damaged"):
                raise
            return None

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
        renews = renews or room.has_announced("returned")
        return Update(
            room.name,
            room.update,
            snapshot.dump(room),
            due=turns.due(room),
            expires=time.time() + self._idle_seconds(room) if renews else None,
            ending=endings.ending_of(room),
            lease=(arriving, self.clock.now() + LEASE_SECONDS) if arriving else None,
        )

    def _idle_seconds(self, room: Room) -> int:
        if room.has_announced("closed") or not room.people:
            return 0
        if room.played_at:
            return self._limits.played_idle_seconds
        if room.deserted:
            return min(self._limits.idle_seconds, DESERTED_SECONDS)
        return self._limits.idle_seconds

    def _person(self, room: Room, key: str) -> Person:
        return keys.person_for(room, keys.hash_key(key), self.clock.now())


def _check_name(name: str) -> None:
    if not keys.could_be_room_name(name):
        raise _no_such_room()


def _no_such_room() -> DurakError:
    return DurakError("no_such_room", "There is no table at this link. Is it all there?")


def _admission(room: Room, key: str) -> messages.Admission:
    return {"room": room.name, "key": key, "seat": room.seat_of(room.with_key(keys.hash_key(key)))}


def _as_person(
    key_hash: str, action: Callable[[Room, Person, float], T], room: Room, now: float
) -> T:
    return action(room, keys.person_for(room, key_hash, now), now)


def _connected(room: Room) -> set[str]:
    return {person.key_hash for person in room.people if person.lost_since is None}


async def _unwatched(work: Coroutine[Any, Any, object]) -> None:
    try:
        await work
    except DurakError:
        pass
    except Exception:
        log.exception("A room's background work failed.")
