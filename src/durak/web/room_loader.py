"""Loads the rooms only when they are wanted, so that a game alone starts no slower for them."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fastapi import FastAPI
from starlette.types import Receive, Scope, Send

from durak.rules import DurakError
from durak.web.services import Services
from durak.web.settings import Settings

if TYPE_CHECKING:
    from durak.web.room_services import RoomServices

# The page and the first move come first.
OPEN_AFTER_SECONDS = 1.5


def add_room_routes(app: FastAPI) -> None:
    """They are built at the first request for one, or for the API's description."""
    fallback, describe, added = app.router.default, app.openapi, False

    def add() -> None:
        nonlocal added
        if not added:
            from durak.web.routes import rooms

            app.include_router(rooms.router)
            added = True

    async def unrouted(scope: Scope, receive: Receive, send: Send) -> None:
        if not added and "/api/rooms" in scope["path"]:
            add()
            await app.router(scope, receive, send)
        else:
            await fallback(scope, receive, send)

    def describe_all() -> dict[str, Any]:
        add()
        return describe()

    app.router.default = unrouted
    app.openapi = describe_all  # type: ignore[method-assign]


class RoomLoader:
    def __init__(self, settings: Settings, services: Services) -> None:
        self._settings, self._services = settings, services
        self._stack = contextlib.AsyncExitStack()

    @cached_property
    def loaded(self) -> "RoomServices":
        from durak.web.room_services import RoomServices

        return RoomServices(self._settings, self._services, self._stack)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator["RoomLoader"]:
        async with self._stack:
            opening = asyncio.create_task(self._open_soon())
            try:
                yield self
            finally:
                opening.cancel()

    async def _open_soon(self) -> None:
        """To migrate, and run the clocks. A server that has never had a room has nothing to do."""
        await asyncio.sleep(OPEN_AFTER_SECONDS)
        # The cause is logged, and the keeper goes on trying.
        with contextlib.suppress(DurakError, OSError):
            if not isinstance(database := self._settings.database, Path) or database.exists():
                await self.loaded.ready()
