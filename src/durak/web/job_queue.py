"""Jobs that wait their turn: by priority, then by when their request first asked."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from durak.play.host import Priority
from durak.web.errors import TryLater

T = TypeVar("T")


@dataclass(order=True)
class Ticket:
    priority: Priority
    arrival: int
    job: Callable[[], Any] = field(compare=False)
    answer: asyncio.Future[Any] = field(compare=False)

    def succeed(self, result: object) -> None:
        if not self.answer.done():
            self.answer.set_result(result)

    def fail(self, error: Exception) -> None:
        if not self.answer.done():
            self.answer.set_exception(error)


class JobQueue:
    """`bounds` gives, for each priority, how many jobs may be waiting when one more is let in."""

    def __init__(self, bounds: Mapping[Priority, int]) -> None:
        self._bounds = bounds
        self._waiting: dict[asyncio.Future[Any], Ticket] = {}
        self._not_empty = asyncio.Event()

    def check_room(self, priority: Priority) -> None:
        if len(self._waiting) >= self._bounds[priority]:
            raise TryLater(503, "busy", "The server is busy with other games.", seconds=2)

    def put(self, job: Callable[[], T], priority: Priority, arrival: int) -> asyncio.Future[T]:
        """Cancelling the answer takes a job that has not begun out of the queue."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[answer] = Ticket(priority, arrival, job, answer)
        answer.add_done_callback(lambda _: self._waiting.pop(answer, None))
        self._not_empty.set()
        return answer

    async def take(self) -> Ticket:
        while not (live := [t for t in self._waiting.values() if not t.answer.done()]):
            self._not_empty.clear()
            await self._not_empty.wait()
        return self._waiting.pop(min(live).answer)

    def fail_all(self, error: Exception) -> None:
        for ticket in self._waiting.values():
            ticket.fail(error)
