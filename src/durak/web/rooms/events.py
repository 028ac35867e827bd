"""A feed as server-sent events."""

import asyncio
import contextlib
from collections.abc import Awaitable, Mapping

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from durak.play.answers import refusal
from durak.play.room.messages import RoomUpdate
from durak.rooms.feed import Feed
from durak.rules import DurakError

HEARTBEAT = b":\n\n"


def encoded(message: object) -> bytes:
    """As `play` would write it, in a third of the time."""
    return to_json(message, ensure_ascii=True)


class EventStream(Response):
    """Starlette's own streaming response costs a task group for each, and streams are many."""

    media_type = "text/event-stream"

    def __init__(
        self, feed: Feed, holding: contextlib.AsyncExitStack, headers: Mapping[str, str]
    ) -> None:
        """`holding` keeps the feed open, and is closed with the stream."""
        self._feed, self._holding = feed, holding
        self.status_code, self.background = 200, None
        # It tells a proxy that buffers, such as nginx, to pass each event on at once.
        self.init_headers({**headers, "X-Accel-Buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        feed = self._feed

        def write(text: bytes, *, more: bool = True) -> Awaitable[None]:
            return send({"type": "http.response.body", "body": text, "more_body": more})

        async with self._holding:
            self._holding.callback(asyncio.create_task(self._close_when_gone(receive)).cancel)
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            # A proxy may hold the headers back until there is a body.
            text = HEARTBEAT
            try:
                while feed.open:
                    await write(text)
                    text = b"".join(map(_event, await feed.next())) or HEARTBEAT
            except DurakError as error:
                text = f"event: refusal\ndata: {refusal(error).body}\n\n".encode()
        await write(text, more=False)

    async def _close_when_gone(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self._feed.close()


def _event(update: RoomUpdate) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (update["update"], encoded(update))
