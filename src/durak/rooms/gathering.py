"""Lets the changes to a busy server's rooms be made together, instead of as each comes.

They then share one commit, and run while their code is in the processor's cache.
"""

import asyncio

# Too short for a player to notice.
GATHER_SECONDS = 0.035


class Gathering:
    def __init__(self) -> None:
        self._over: asyncio.Event | None = None
        self._last_room, self._last_ended = "", 0.0

    async def join(self, room: str) -> None:
        """Returns at once on a quiet server, and to a room that has the server to itself."""
        loop = asyncio.get_running_loop()
        is_alone, self._last_room = room == self._last_room, room
        if self._over is None:
            if is_alone or loop.time() >= self._last_ended + GATHER_SECONDS:
                self._last_ended = loop.time()
                return
            self._over = asyncio.Event()
            loop.call_at(self._last_ended + GATHER_SECONDS, self._end, self._over)
        await self._over.wait()

    def _end(self, over: asyncio.Event) -> None:
        self._over, self._last_ended = None, asyncio.get_running_loop().time()
        over.set()
