"""What the server's requests share, and how one request uses it."""

import asyncio
import hmac
from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from durak.engine import warm_up
from durak.play.host import Priority
from durak.rules import Move, Rules, View
from durak.web.jobs.bot import BotRunner
from durak.web.jobs.pool import SearchPool
from durak.web.jobs.queue import Errand, JobQueue, ThreadQueue, fail
from durak.web.jobs.rate_limiter import RateLimiter, client_of
from durak.web.settings import Settings
from durak.web.tokens import Tokens

T = TypeVar("T")

# The second is for others while one client's long record plays. More would slow the event loop,
# since each busy thread takes its share of the interpreter.
REPLAY_THREADS = 2


class Services:
    def __init__(self, settings: Settings) -> None:
        self.tokens = Tokens(settings.keys)
        self.rate_limiter = RateLimiter(settings.costly_per_minute)
        self.replays = ThreadQueue(REPLAY_THREADS)
        self._secret = settings.keys[0].encode(errors="surrogateescape")
        self.bot = BotRunner(settings.bot) if settings.bot else None
        self.pool = SearchPool(settings.search_workers, warm_up)
        if settings.warm_up:
            self.pool.start()

    def client_name(self, address: str) -> str:
        """Whom work is charged to. A room keeps this name, so it must not give the address away."""
        return hmac.digest(self._secret, client_of(address).encode(), "sha256")[:12].hex()

    async def aclose(self) -> None:
        await self.replays.aclose()
        await self.pool.aclose()
        if self.bot:
            await self.bot.aclose()


class RequestHost:
    """The `Host` of one request. It is charged against the rate once, at its first job."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self.services: Services = request.app.state.services
        self.address = request.client.host if request.client else ""
        self._cost = 1

    @property
    def client(self) -> str:
        return self.services.client_name(self.address)

    @property
    def bot(self) -> str | None:
        return self.services.bot.name if self.services.bot else None

    async def ask_bot(self, view: View, seed: int) -> Move:
        bot = self.services.bot
        assert bot
        return await self._run(bot.queue, partial(bot.choose, view, seed), Priority.MOVE)

    def engine_ready(self) -> bool:
        self.services.pool.start()
        return self.services.pool.ready

    def charge(self, cost: int) -> None:
        self._cost = cost

    def seal(self, snapshot: bytes) -> str:
        return self.services.tokens.seal(snapshot)

    def unseal(self, token: str) -> bytes:
        return self.services.tokens.unseal(token)

    async def search(self, job: Callable[[], T], rules: Rules, priority: Priority) -> T:
        self.services.pool.check_ready(rules)
        return await self._run(self.services.pool.queue, job, priority)

    async def replay(self, job: Callable[[], T], priority: Priority) -> T:
        return await self._run(self.services.replays, job, priority)

    @cached_property
    def _errand(self) -> Errand:
        self.services.rate_limiter.spend(self.address, self._cost)
        return Errand(self.client)

    async def _run(self, queue: JobQueue, job: Callable[[], T], priority: Priority) -> T:
        answer = self._errand.put(queue, job, priority)
        watching = asyncio.create_task(self._fail_when_gone(answer))
        try:
            return await answer
        finally:
            watching.cancel()

    async def _fail_when_gone(self, answer: asyncio.Future[T]) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass
        fail(answer, ClientDisconnect())
