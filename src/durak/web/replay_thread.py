"""Plays through games on a thread, since a long record would hold up the event loop."""

import asyncio
import contextlib

from durak.play.host import Priority
from durak.web.job_queue import JobQueue

# Records are turned away first, which leaves room for an undo.
QUEUE_BOUND = {Priority.MOVE: 48, Priority.STUDY: 32}


class ReplayThread:
    """One job at a time: each busy thread takes its share of the interpreter from the loop."""

    def __init__(self) -> None:
        self.queue = JobQueue(QUEUE_BOUND)
        self._task = asyncio.create_task(self._work())

    async def aclose(self) -> None:
        self._task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._task

    async def _work(self) -> None:
        while True:
            await self._serve_one()

    async def _serve_one(self) -> None:
        ticket = await self.queue.take()
        try:
            ticket.succeed(await asyncio.to_thread(ticket.job))
        except Exception as error:
            ticket.fail(error)
