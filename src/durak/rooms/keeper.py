"""What every process does for the rooms once a second, whoever's they are.

Nothing here belongs to one process. All of it is found in the database, and a change that two
of them try is committed once, so any that is alive finishes what a dead one left.
"""

import asyncio
import itertools
import time
from functools import partial

from ..play.room import absence
from ..rules import DurakError
from .clock import BEAT_SECONDS
from .rows import News
from .service import LEASE_SECONDS, Rooms

RENEW_EVERY = 3


class Keeper:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._started = False
        self._beating: asyncio.Task[None] | None = None
        self._attending: set[str] = set()
        self._releasing = False

    async def ready(self) -> None:
        """Returns once the database is open and the clock is set. The first call starts it all."""
        if not self._started:
            self._started = True
            self._rooms.spawn(self._keep())
            self._rooms.store.listen(self._hear, self._rooms.streams.any_open)
        if not self._rooms.clock.is_set:
            await self._beat()

    async def _keep(self) -> None:
        for beat in itertools.count():
            await asyncio.sleep(BEAT_SECONDS)
            await self._rooms.spawn(self._chores(beat % RENEW_EVERY))

    async def _chores(self, turn: int) -> None:
        await self._beat()
        await self._find_due()
        await self._renew(everyone=turn == 0)
        if not self._releasing:
            self._rooms.spawn(self._release())
        await self._rooms.close_idle()
        if turn == 1:
            await self._catch_up()

    async def _beat(self) -> None:
        """Those who need one at the same time share it."""

        async def beat() -> None:
            self._rooms.clock.set(*await self._rooms.store.write(lambda store: store.beat()))

        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(beat())
        await self._beating

    async def _find_due(self) -> None:
        soon = self._rooms.clock.now() + BEAT_SECONDS
        for name, due in await self._rooms.store.read(lambda store: store.due(soon)):
            if name not in self._attending:
                self._attending.add(name)
                self._rooms.spawn(self._attend(name, due))

    async def _attend(self, name: str, due: float) -> None:
        try:
            await asyncio.sleep(due - self._rooms.clock.now() + 0.01)
            await self._rooms.attend(name)
        finally:
            self._attending.discard(name)

    async def _renew(self, *, everyone: bool) -> None:
        streams, until = self._rooms.streams, self._rooms.clock.now() + LEASE_SECONDS
        held, streams.newcomers = streams.newcomers, set()
        if everyone:
            held |= {stream.key_hash for stream in streams}
        if held:
            await self._rooms.store.write(lambda store: store.renew(held, until))

    async def _release(self) -> None:
        """A lease goes only after its room says so, in case this process dies in between."""
        self._releasing = True
        try:
            now = self._rooms.clock.now()
            if lapsed := await self._rooms.store.read(lambda store: store.lapsed(now)):
                for name, key_hash in lapsed:
                    await self._lose(name, key_hash)
                key_hashes = [key_hash for _, key_hash in lapsed]
                await self._rooms.store.write(lambda store: store.release(key_hashes, now))
        finally:
            self._releasing = False

    async def _lose(self, name: str, key_hash: str) -> None:
        lose = partial(absence.lose_connection, key_hash=key_hash)
        try:
            await self._rooms.change(name, lose, renews=False)
        except DurakError as error:
            if error.code == "rooms_unavailable":
                raise

    def _hear(self, news: News) -> None:
        if news is None:
            self._rooms.spawn(self._catch_up())
        for name, number in news or ():
            self._rooms.streams.tell(name, number)

    async def _catch_up(self) -> None:
        """Finds any update that no notification told of, and any room that has expired."""
        streams = self._rooms.streams
        if names := list(streams.by_room):
            numbers = await self._rooms.store.read(lambda store: store.numbers(names, time.time()))
            for name in names:
                if name in numbers:
                    streams.tell(name, numbers[name])
                else:
                    streams.tell_expired(name)
