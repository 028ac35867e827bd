"""A room's updates as server-sent events."""

import asyncio
import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager
from functools import partial
from types import FrameType
from typing import Any

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send
from uvicorn.server import HANDLED_SIGNALS

from durak.play.room.messages import RoomUpdate
from durak.rooms.feed import Feed
from durak.rules import DurakError

HEARTBEAT = b":\n\n"


class EventStream(Response):
    media_type = "text/event-stream"

    def __init__(
        self, following: AbstractAsyncContextManager[Feed], headers: dict[str, str]
    ) -> None:
        self._following = following
        self.status_code, self.background = 200, None
        # It tells nginx to pass each event on at once.
        self.init_headers(headers | {"X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        last = b""
        async with self._following as feed:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            watching = asyncio.create_task(_close_with_client(feed, receive))
            try:
                # A proxy may hold the headers back until there is a body.
                await send(_body(HEARTBEAT))
                while feed.open:
                    await send(_body(b"".join(map(_event, await feed.next())) or HEARTBEAT))
            except DurakError as error:
                refusal = {**error.details, "code": error.code, "message": error.message}
                last = b"event: refusal\ndata: %b\n\n" % to_json(refusal)
            finally:
                watching.cancel()
        await send({"type": "http.response.body", "body": last})


async def _close_with_client(feed: Feed, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    feed.close()


def _event(update: RoomUpdate) -> bytes:
    # Some clients split lines wherever Unicode does, so nothing but ASCII is sent.
    return b"id: %d\ndata: %b\n\n" % (update["update"], to_json(update, ensure_ascii=True))


def _body(chunk: bytes) -> dict[str, Any]:
    return {"type": "http.response.body", "body": chunk, "more_body": True}


@contextlib.contextmanager
def at_stop_signal(call: Callable[[], None]) -> Iterator[None]:
    """uvicorn waits for every response to end before it tells the app that it is stopping."""
    loop = asyncio.get_running_loop()

    def handle(usual: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(call)
        usual(number, frame)

    with contextlib.ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in HANDLED_SIGNALS:
                if callable(usual := signal.getsignal(number)):
                    signal.signal(number, partial(handle, usual))
                    restore.callback(signal.signal, number, usual)
        yield
