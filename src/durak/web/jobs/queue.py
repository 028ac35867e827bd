"""Jobs that wait for a worker, which clients share by the time that their jobs take.

Say one client has sent thirty jobs of a second each, and another sends one. The second client has
used less, so its job is the next to begin. Each client has an account for moves and one for study,
which hold the seconds used. This is start-time fair queueing.
"""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from durak.child import ChildLostError
from durak.play.host import Priority
from durak.rules import DurakError

T = TypeVar("T")

# The jobs that one client may have waiting, for each worker.
WAITING = {Priority.MOVE: 16, Priority.STUDY: 8}
# All clients together may have so many times that. Study is turned away first.
CROWD = 8
# A client counts as alone once nobody else has asked for so long.
ALONE_SECONDS = 300


class Account(NamedTuple):
    client: str
    priority: Priority


class Ticket(NamedTuple):
    account: Account
    arrival: int
    job: Callable[[], Any]


class JobQueue:
    def __init__(self, workers: int, timer: Callable[[], float] = time.monotonic) -> None:
        self._workers, self._timer = workers, timer
        self._waiting: dict[asyncio.Future[Any], Ticket] = {}
        self._running = Counter[Account]()
        # The floor is what the latest job's account had used. Any other counts as at least that,
        # so that nobody saves time up by staying away.
        self._floor, self._used = 0.0, dict[Account, float]()
        self._changed = asyncio.Event()
        # The last client to ask and when, and when the last one before it did.
        self._latest, self._latest_at, self._other_at = "", -math.inf, -math.inf

    def check_space(self, account: Account) -> None:
        most = self._workers * WAITING[account.priority]
        own = sum(ticket.account == account for ticket in self._waiting.values())
        if own >= most or len(self._waiting) >= CROWD * most:
            raise DurakError("busy", "The server is busy with other games.", {"seconds": 2})

    def put(self, ticket: Ticket) -> asyncio.Future[Any]:
        """Settling or cancelling the answer takes a job that has not begun out of the queue."""
        answer = asyncio.get_running_loop().create_future()
        self._waiting[answer] = ticket
        answer.add_done_callback(lambda _: self._waiting.pop(answer, None))
        if ticket.account.client != self._latest:
            self._latest, self._other_at = ticket.account.client, self._latest_at
        self._latest_at = self._timer()
        self._changed.set()
        return answer

    def fail_all(self, error: Exception) -> None:
        for answer in self._waiting:
            fail(answer, error)

    async def serve(self, run: Callable[[Callable[[], Any]], Awaitable[Any]]) -> None:
        """Be one of the workers, until cancelled or until its process is lost."""
        while True:
            answer, ticket = await self._take()
            began = self._timer()
            try:
                result = await run(ticket.job)
                if not answer.done():
                    answer.set_result(result)
            except ChildLostError:
                return
            except Exception as error:
                fail(answer, error)
            finally:
                # This does nothing to a job that has its answer.
                sentence = "The computer was interrupted. Ask again."
                fail(answer, DurakError("engine_failed", sentence, {"seconds": 1}))
                self._charge(ticket.account, self._timer() - began)
            # Whoever has that answer may have a next job, which should not miss this turn.
            await asyncio.sleep(0)

    async def _take(self) -> tuple[asyncio.Future[Any], Ticket]:
        while not (ready := [each for each in self._waiting if self._may_begin(each)]):
            if not self._running.total():
                self._used.clear()
            self._changed.clear()
            await self._changed.wait()
        answer = min(ready, key=self._place)
        ticket = self._waiting.pop(answer)
        self._floor = self._used_by(ticket.account)
        self._used = {account: used for account, used in self._used.items() if used > self._floor}
        self._running[ticket.account] += 1
        return answer, ticket

    def _may_begin(self, answer: asyncio.Future[Any]) -> bool:
        """No job can be interrupted, so one client leaves the last worker for the others.

        A client that is alone may have that too, but for a move, since study has the long jobs.
        """
        client, priority = self._waiting[answer].account
        alone = client == self._latest and self._timer() - self._other_at > ALONE_SECONDS
        if alone and priority is Priority.MOVE:
            return not answer.done()
        held = sum(self._running[Account(client, each)] for each in Priority)
        return not answer.done() and held < max(1, self._workers - 1)

    def _place(self, answer: asyncio.Future[Any]) -> tuple[float, int, Priority, int]:
        account, arrival, _ = self._waiting[answer]
        return self._used_by(account), self._running[account], account.priority, arrival

    def _used_by(self, account: Account) -> float:
        return self._used.get(account, self._floor)

    def _charge(self, account: Account, seconds: float) -> None:
        self._used[account] = self._used_by(account) + seconds
        self._running -= Counter([account])
        self._changed.set()


@dataclass
class Errand:
    """The jobs of one request, or of one room's computers, which come one after another.

    A queue that has let one of them in takes the rest, each at the place that the first had.
    """

    client: str
    arrival: int = field(default_factory=time.monotonic_ns)
    admitted: set[JobQueue] = field(default_factory=set)

    def put(self, queue: JobQueue, job: Callable[[], T], priority: Priority) -> asyncio.Future[T]:
        account = Account(self.client, priority)
        if queue not in self.admitted:
            queue.check_space(account)
            self.admitted.add(queue)
        return queue.put(Ticket(account, self.arrival, job))


class ThreadQueue(JobQueue):
    """Its workers are threads, for jobs that would hold up the event loop."""

    def __init__(self, workers: int) -> None:
        super().__init__(workers)
        self._tasks = [asyncio.create_task(self.serve(asyncio.to_thread)) for _ in range(workers)]

    async def aclose(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)


def fail(answer: asyncio.Future[Any], error: Exception) -> None:
    if not answer.done():
        answer.set_exception(error)
