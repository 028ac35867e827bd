"""Fits the rooms into a web process: their start and stop, their searches, and their clients."""

import asyncio
import contextlib
import functools
import gc
import signal
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Self, TypeVar

from uvicorn.server import HANDLED_SIGNALS

from durak.play.host import Priority
from durak.rooms.keeper import Keeper
from durak.rooms.service import Rooms
from durak.rules import Rules
from durak.web.jobs.pool import SearchPool
from durak.web.jobs.queue import Errand
from durak.web.services import Services
from durak.web.settings import Settings

T = TypeVar("T")

# macOS refuses more than the second.
OPEN_FILES = 65_536, 10_240
# The page and the first move come first.
OPEN_AFTER_SECONDS = 1.5


class RoomServices:
    def __init__(self, settings: Settings, services: Services) -> None:
        self.rooms = Rooms(
            settings.database, settings.room_limits, functools.partial(RoomSearcher, services.pool)
        )
        self.open_port, self.public_url = settings.open_port, settings.public_url
        self._database = settings.database
        self._keeper = Keeper(self.rooms)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        _allow_many_files()
        async with contextlib.aclosing(self.rooms):
            self.rooms.spawn(self._open_soon())
            with _at_stop_signal(self.rooms.streams.close_all):
                yield self

    async def ready(self) -> Rooms:
        await self._keeper.ready()
        _shorten_collections()
        return self.rooms

    async def _open_soon(self) -> None:
        """To migrate, and run the clocks. A server that has never had a room has nothing to do."""
        await asyncio.sleep(OPEN_AFTER_SECONDS)
        with contextlib.suppress(OSError):
            if not isinstance(self._database, Path) or self._database.exists():
                await self.ready()


@contextlib.contextmanager
def _at_stop_signal(call: Callable[[], None]) -> Iterator[None]:
    """uvicorn waits for every response to end before it tells the app that it is stopping."""
    loop = asyncio.get_running_loop()

    def handle(usual: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(call)
        usual(number, frame)

    with contextlib.ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in HANDLED_SIGNALS:
                if callable(usual := signal.getsignal(number)):
                    signal.signal(number, functools.partial(handle, usual))
                    restore.callback(signal.signal, number, usual)
        yield


@functools.cache
def _shorten_collections() -> None:
    """A full garbage collection stops every room, and streams that come and go cause many.

    Once the libraries are loaded, they are set aside: they were over half of each collection.
    """
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 100)


def _allow_many_files() -> None:
    """Each stream is an open file, and the usual limit of 1,024 is under 300 rooms."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in OPEN_FILES:
            with contextlib.suppress(ValueError, OSError):
                if 0 <= now < (allowed := wanted if most < 0 else min(wanted, most)):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
                return


class RoomSearcher:
    """A room's computers belong to no request, so no client can cancel their searches."""

    def __init__(self, pool: SearchPool, client: str) -> None:
        self._pool, self._errand = pool, Errand(client)

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        self._pool.check_ready(rules)
        return await self._errand.put(self._pool.queue, job, priority)
