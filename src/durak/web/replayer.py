"""Plays through games on a thread, since a long record would hold up the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from durak.web.errors import busy

T = TypeVar("T")

QUEUE_BOUND = 32


class Replayer:
    def __init__(self) -> None:
        # One at a time: each busy thread takes its share of the interpreter from the event loop.
        self._turn = asyncio.Lock()
        self._admitted = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._admitted >= QUEUE_BOUND:
            raise busy()
        self._admitted += 1
        try:
            async with self._turn:
                return await asyncio.to_thread(job)
        finally:
            self._admitted -= 1
