"""What the server's requests share, and how one request uses it."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from durak.engine import needs_general_kernel, warm_up
from durak.play.host import Priority
from durak.rules import Move, Rules, View
from durak.web.bot import BotRunner
from durak.web.job_queue import JobQueue
from durak.web.pool import SearchPool
from durak.web.rate_limiter import RateLimiter
from durak.web.replay_thread import ReplayThread
from durak.web.settings import Settings
from durak.web.tokens import Tokens

T = TypeVar("T")


class Services:
    def __init__(self, settings: Settings) -> None:
        self.tokens = Tokens(settings.keys)
        self.rate_limiter = RateLimiter(settings.costly_per_minute)
        self.replay_thread = ReplayThread()
        self.bot = BotRunner(settings.bot) if settings.bot else None
        self._head_to_head = SearchPool(settings.search_workers, warm_up)
        # Started when first needed. Being apart, its compile and its long replies delay no others.
        self._general = SearchPool(settings.search_workers, partial(warm_up, Rules(seats=3)))
        if settings.warm_up:
            self._head_to_head.start()

    def pool(self, rules: Rules) -> SearchPool:
        return self._general if needs_general_kernel(rules) else self._head_to_head

    async def aclose(self) -> None:
        await self.replay_thread.aclose()
        await self._head_to_head.aclose()
        await self._general.aclose()
        if self.bot:
            await self.bot.aclose()


class RequestHost:
    """The `Host` of one request.

    However many jobs the request has, it counts once against its client's rate, and a queue that
    has let it in takes the rest of them, each at the place that the request first had.
    """

    def __init__(self, request: Request) -> None:
        self._request = request
        self.services: Services = request.app.state.services
        self._arrival = time.monotonic_ns()
        self._admitted: set[JobQueue] = set()

    @property
    def bot(self) -> str | None:
        return self.services.bot.name if self.services.bot else None

    async def ask_bot(self, view: View, seed: int) -> Move:
        bot = self.services.bot
        assert bot
        return await self._run(bot.thread.queue, partial(bot.choose, view, seed), Priority.MOVE)

    def seal(self, snapshot: bytes) -> str:
        return self.services.tokens.seal(snapshot)

    def unseal(self, token: str) -> bytes:
        return self.services.tokens.unseal(token)

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        pool = self.services.pool(rules)
        pool.check_ready()
        return await self._run(pool.queue, job, priority)

    async def replay(self, job: Callable[[], T], priority: Priority) -> T:
        return await self._run(self.services.replay_thread.queue, job, priority)

    async def _run(self, queue: JobQueue, job: Callable[[], T], priority: Priority) -> T:
        if not self._admitted:
            client = self._request.client
            self.services.rate_limiter.spend(client.host if client else "")
        if queue not in self._admitted:
            queue.check_room(priority)
            self._admitted.add(queue)
        answer = queue.put(job, priority, self._arrival)
        gone: asyncio.Future[Any] = asyncio.create_task(self._client_gone())
        try:
            await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise ClientDisconnect
            return answer.result()
        finally:
            answer.cancel()
            gone.cancel()

    async def _client_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
