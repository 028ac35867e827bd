"""Fits the rooms into a web process: their start and stop, their searches, and their clients."""

import contextlib
import functools
import gc
import logging
import sys
from collections.abc import Callable
from typing import TypeVar

from durak.play.host import Priority
from durak.rooms.keeper import Keeper
from durak.rooms.service import EngineBrokenError, EngineBusyError, Rooms
from durak.rules import Rules
from durak.web.errors import ApiError, TryLater
from durak.web.event_stream import at_stop_signal
from durak.web.job_queue import Errand
from durak.web.services import Services
from durak.web.settings import Settings

T = TypeVar("T")

log = logging.getLogger("uvicorn.error")

# macOS refuses more than the second.
OPEN_FILES = 65_536, 10_240


class RoomServices:
    def __init__(
        self, settings: Settings, services: Services, stack: contextlib.AsyncExitStack
    ) -> None:
        """Closing the stack stops the rooms."""
        _allow_many_files()
        self.rooms = Rooms(settings.database, settings.room_limits, RoomSearcher(services))
        self.open_port = settings.open_port
        self._keeper = Keeper(self.rooms)
        self.client_name = services.client_name
        stack.push_async_callback(self.rooms.aclose)
        stack.enter_context(at_stop_signal(self.rooms.streams.close_all))

    async def ready(self) -> Rooms:
        await self._keeper.ready()
        _shorten_collections()
        return self.rooms


@functools.cache
def _shorten_collections() -> None:
    """A full garbage collection stops every table, and streams that come and go cause many.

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

    def __init__(self, services: Services, client: str = "") -> None:
        self._services, self._errand = services, Errand(client)

    def charged_to(self, client: str) -> "RoomSearcher":
        return RoomSearcher(self._services, client)

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        pool = self._services.pool(rules)
        try:
            pool.check_ready()
            return await self._errand.put(pool.queue, job, priority)
        except TryLater as error:
            raise EngineBusyError from error
        except ApiError as error:
            raise EngineBrokenError from error
        except Exception as error:
            log.exception("A search in a room failed, so Club makes the move.")
            raise EngineBrokenError from error
