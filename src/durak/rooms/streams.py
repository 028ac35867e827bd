"""The streams that are open in this process, and waking them.

A stream has no queue. It knows the last update that it sent and the latest that there is, and
reads any between them from the store, so a slow reader costs no memory.
"""

import asyncio
import contextlib
import threading
from collections import Counter
from collections.abc import Iterator

from ..play.room.state import Room
from ..rules import DurakError

RETRY_SECONDS = 5


class Stream:
    def __init__(self, room: str, key_hash: str) -> None:
        self.room, self.key_hash = room, key_hash
        self.closed = False
        # The latest update that is known of, and the room after it if this process has that.
        self.known = 0
        self.at_hand: Room | None = None
        self._woken = asyncio.Event()

    def hear(self, number: int, room: Room | None = None) -> None:
        if number > self.known:
            self.known, self.at_hand = number, room
            self._woken.set()

    def close(self) -> None:
        self.closed = True
        self._woken.set()

    async def wait(self, seconds: float) -> None:
        """Until there is news, or the stream is closed, or the time has passed."""
        self._woken.clear()
        timer = asyncio.get_running_loop().call_later(seconds, self._woken.set)
        try:
            await self._woken.wait()
        finally:
            timer.cancel()


class Streams:
    def __init__(self, per_client: int, in_all: int) -> None:
        self._per_client, self._in_all = per_client, in_all
        self.by_room: dict[str, set[Stream]] = {}
        # Each of those rooms as it stood when this process last changed or read it, unless it
        # has since heard of a later update. Nobody changes one: they change a copy.
        self.latest: dict[str, Room] = {}
        self.any_open = threading.Event()
        # The key hashes of streams opened since the keeper last took them.
        self.newcomers: set[str] = set()
        self._by_client: Counter[str] = Counter()
        self._closing = False

    def __iter__(self) -> Iterator[Stream]:
        return (stream for streams in self.by_room.values() for stream in streams)

    @contextlib.contextmanager
    def open(self, room: str, key_hash: str, client: str) -> Iterator[Stream]:
        self._check_limits(client)
        stream = Stream(room, key_hash)
        stream.closed = self._closing
        self.by_room.setdefault(room, set()).add(stream)
        self._by_client[client] += 1
        self.any_open.set()
        try:
            yield stream
        finally:
            self.by_room[room].remove(stream)
            self._by_client[client] -= 1
            if not self.by_room[room]:
                del self.by_room[room]
                self.latest.pop(room, None)
            if not self._by_client[client]:
                del self._by_client[client]
            if not self.by_room:
                self.any_open.clear()

    def tell(self, name: str, number: int, room: Room | None = None) -> None:
        streams = self.by_room.get(name, ())
        if name in self.latest and self.latest[name].update < number:
            del self.latest[name]
        if room and streams and all(stream.known <= number for stream in streams):
            self.latest[name] = room
        for stream in streams:
            stream.hear(number, room)

    def tell_expired(self, name: str) -> None:
        """Each will look for one more update, and be refused."""
        self.latest.pop(name, None)
        for stream in self.by_room.get(name, ()):
            stream.hear(stream.known + 1)

    def close_all(self) -> None:
        """And any that open later, so that the server can stop."""
        self._closing = True
        for stream in self:
            stream.close()

    def _check_limits(self, client: str) -> None:
        if self._by_client[client] >= self._per_client:
            message = f"One address may follow {self._per_client} tables at once. Close a tab."
            details = {"limit": self._per_client, "seconds": RETRY_SECONDS}
            raise DurakError("too_many_streams", message, details)
        if self._by_client.total() >= self._in_all:
            message = "The server has as many players as it can hold."
            raise DurakError("server_full", message, {"seconds": RETRY_SECONDS})
