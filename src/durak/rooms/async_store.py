"""The store for an event loop: opened when needed, never waited on for long, written in batches."""

import asyncio
import logging
import threading
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..rules import DurakError
from .rows import News, StoreError, Update
from .threads import Threads, call_in_loop, settle

if TYPE_CHECKING:
    from .store import Store

T = TypeVar("T")

log = logging.getLogger("uvicorn.error")

PATIENCE_SECONDS = 5
RETRY_SECONDS = 2
LOG_EVERY_SECONDS = 60
# Their names and numbers fit in one of PostgreSQL's notifications, which holds 8,000 bytes.
MAX_BATCH = 100


class AsyncStore:
    """Whatever goes wrong with the database comes out as the DurakError `rooms_unavailable`."""

    def __init__(self, place: Path | str) -> None:
        self._place = place
        self._store: Store | None = None
        self._opening = threading.Lock()
        self._closed = threading.Event()
        self._readers, self._writer = Threads(2), Threads(1)
        self._unsaved: deque[tuple[Update, asyncio.Future[bool]]] = deque()
        self._is_commit_due = False
        self._logged_at = -float("inf")

    async def read(self, query: Callable[["Store"], T]) -> T:
        return await self._wait(self._readers.run(partial(self._ask, query)))

    async def write(self, query: Callable[["Store"], T]) -> T:
        return await self._wait(self._writer.run(partial(self._ask, query)))

    async def save(self, update: Update) -> bool:
        """Whether it is committed. Those that come together, or during a commit, share one."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[bool] = loop.create_future()
        self._unsaved.append((update, answer))
        if not self._is_commit_due:
            self._is_commit_due = True
            loop.call_soon(self._commit)
        return await self._wait(answer)

    def listen(self, hear: Callable[[News], None], wanted: threading.Event) -> None:
        """From now on, while `wanted` is set, passes on what other processes save."""
        loop = asyncio.get_running_loop()

        def pass_on(store: "Store") -> None:
            for news in store.listen():
                if self._closed.is_set() or not wanted.is_set():
                    return
                if news is None or news:
                    call_in_loop(loop, hear, news)

        def keep_listening() -> None:
            while wanted.wait() and not self._closed.is_set():
                try:
                    self._ask(pass_on)
                except StoreError:
                    self._closed.wait(1)

        threading.Thread(target=keep_listening, name="rooms", daemon=True).start()

    async def aclose(self) -> None:
        self._closed.set()
        if self._store:
            await asyncio.wait([self._writer.run(self._store.close)], timeout=1)
        self._readers.close()
        self._writer.close()

    def _ask(self, query: Callable[["Store"], T]) -> T:
        if self._store is None:
            with self._opening:
                # It takes a good part of a second to load, which a game alone should not pay.
                from .store import Store

                self._store = self._store or Store(self._place)
        return query(self._store)

    def _commit(self) -> None:
        self._is_commit_due = False
        for _ in range(0, len(self._unsaved), MAX_BATCH):
            self._writer.start(self._save_some)

    def _save_some(self) -> None:
        """On the writer's thread. An update that nobody waits for any more is not saved."""
        taken = [self._unsaved.popleft() for _ in range(min(len(self._unsaved), MAX_BATCH))]
        if batch := {answer: update for update, answer in taken if not answer.done()}:
            results, failure = [False] * len(batch), None
            try:
                results = self._ask(lambda store: store.save(list(batch.values()), time.time()))
            except Exception as error:
                failure = error
            call_in_loop(taken[0][1].get_loop(), _settle_all, list(batch), results, failure)

    async def _wait(self, answer: Awaitable[T]) -> T:
        # Opening includes loading the libraries, which is slow on a small or busy machine.
        patience = PATIENCE_SECONDS if self._store else 2 * PATIENCE_SECONDS
        try:
            async with asyncio.timeout(patience):
                return await answer
        except (StoreError, TimeoutError) as error:
            if time.monotonic() > self._logged_at + LOG_EVERY_SECONDS:
                self._logged_at = time.monotonic()
                cause = str(error) or f"No answer in {patience} seconds."
                log.warning("The rooms' database cannot be used. %s", cause)
            message = (
                "Games with friends are paused: the server cannot reach or write to its database. "
                "Play against the computer still works."
            )
            raise DurakError("rooms_unavailable", message, {"seconds": RETRY_SECONDS}) from None


def _settle_all(
    answers: list[asyncio.Future[bool]], results: list[bool], failure: Exception | None
) -> None:
    for answer, saved in zip(answers, results, strict=True):
        settle(answer, saved, failure)
