"""One person's updates, each once and in order."""

import contextlib
import math
import time
from collections.abc import AsyncIterator
from functools import partial

from ..play.room import absence, keys, present, snapshot
from ..play.room.messages import RoomUpdate
from ..play.room.state import Person, Room
from .service import Rooms
from .streams import Stream

HEARTBEAT_SECONDS = 10
# Before anything is sent, if the client has nothing to continue from.
_NOTHING = -1


@contextlib.asynccontextmanager
async def follow(
    rooms: Rooms,
    name: str,
    key: str,
    client: str,
    after: int | None = None,
    seconds: float | None = None,
    *,
    once: bool = False,
) -> AsyncIterator["Feed"]:
    """The updates that follow `after`, for so many `seconds`, or only until there is one.

    Whatever is refused raises here.
    """
    with rooms.streams.open(name, keys.hash_key(key), client) as stream:
        feed = Feed(rooms, stream, math.inf if seconds is None else seconds, once)
        await feed.begin(after)
        yield feed


class Feed:
    def __init__(self, rooms: Rooms, stream: Stream, seconds: float, once: bool) -> None:
        self._rooms, self._stream, self._once = rooms, stream, once
        self._ends = time.monotonic() + seconds
        self._sent = _NOTHING
        # Who the key's person is, as of which update. Before it they may have had another key.
        self._player, self._known_at = 0, 0
        self._gone_from: Room | None = None

    async def begin(self, after: int | None) -> None:
        room = self._rooms.streams.latest.get(self._stream.room)
        # A stream that only goes on where it ended needs no look at the database: if there is
        # more, it will hear of it as the room's other streams do.
        lasts = self._ends > time.monotonic()
        if not (lasts and room and room.update == after and room.with_key(self._stream.key_hash)):
            room = await self._rooms.load(self._stream.room)
        person = keys.person_for(room, self._stream.key_hash, self._rooms.clock.now())
        self._player, self._known_at = person.id, room.update
        self._rooms.streams.newcomers.add(self._stream.key_hash)
        self._rooms.streams.tell(room.name, room.update, room)
        if after is not None and after <= room.update:
            self._sent = after
        await self._connect(room)

    @property
    def open(self) -> bool:
        """Until its time is up and it has sent all that there is."""
        is_behind = self._sent < self._stream.known
        return not self._stream.closed and (is_behind or time.monotonic() < self._ends)

    def close(self) -> None:
        self._stream.close()

    async def next(self) -> list[RoomUpdate]:
        """The next updates, or none when a heartbeat is due or the feed is no longer open."""
        stream = self._stream
        if self._gone_from:
            keys.person_for(self._gone_from, stream.key_hash)
        if self._sent >= stream.known and self.open:
            stream.at_hand = None
            await stream.wait(min(self._ends - time.monotonic(), HEARTBEAT_SECONDS))
        if self._sent >= stream.known or not (unsent := await self._unsent()):
            return []
        updates = list(map(self._as_update, unsent))
        if self._once:
            self._ends = 0
        if self._sent >= stream.known:
            await self._connect(unsent[-1])
        return updates

    def _as_update(self, room: Room) -> RoomUpdate:
        continues, self._sent = room.update == self._sent + 1, room.update
        return present.update(room, self._person_in(room), continues=continues)

    def _person_in(self, room: Room) -> Person | None:
        if room.update <= self._known_at:
            return room.with_id(self._player)
        return room.with_key(self._stream.key_hash)

    async def _unsent(self) -> list[Room]:
        """Some that follow the last one sent, or if those are not kept, the room as it stands."""
        stream, sent = self._stream, self._sent
        if stream.at_hand and sent in (_NOTHING, stream.at_hand.update - 1):
            return [stream.at_hand]
        if sent != _NOTHING:
            texts = await self._rooms.store.read(lambda store: store.since(stream.room, sent))
            kept = list(filter(None, map(snapshot.load_if_whole, texts)))
            if kept and kept[-1].update == sent + len(kept):
                return kept
        known = stream.known
        room = await self._rooms.load(stream.room)
        if room.update < known:
            # The database has less than was heard of, as after a restore. Begin again.
            self._rooms.streams.latest.pop(stream.room, None)
            stream.close()
            return []
        return [room]

    async def _connect(self, room: Room) -> None:
        """Whoever has a stream is connected, whatever some process has concluded."""
        key_hash = self._stream.key_hash
        if (person := room.with_key(key_hash)) is None:
            self._gone_from = room
        elif person.lost_since is not None and not self._stream.closed:
            back = partial(absence.regain_connection, key_hash=key_hash)
            await self._rooms.change(room.name, back, renews=False)
