"""The outermost layer: refuses oversized bodies unparsed, and adds the security headers."""

import itertools
import re

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.web.errors import ApiError

MAX_BODY_BYTES = 256 * 1024
MAX_NESTING = 8
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


class Guard:
    def __init__(self, app: ASGIApp, build: str) -> None:
        self._app = app
        self._headers = [
            (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
            (b"x-content-type-options", b"nosniff"),
            (b"referrer-policy", b"no-referrer"),
            (b"durak-build", build.encode()),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *self._headers]
            await send(message)

        try:
            unread = [await _read_body(receive)] if scope["method"] == "POST" else []
        except ApiError as error:
            await error.response()(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send_with_headers)


async def _read_body(receive: Receive) -> Message:
    """The whole body as one message, or the message that says the client has left."""
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            sentence = f"A request may hold at most {MAX_BODY_BYTES} bytes."
            raise ApiError(413, "too_large", sentence, limit=MAX_BODY_BYTES)
        if not message.get("more_body"):
            _check_nesting(body)
            return {"type": "http.request", "body": bytes(body)}
    return message


def _check_nesting(body: bytearray) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", body))
    if any(depth > MAX_NESTING for depth in itertools.accumulate(steps)):
        sentence = f"A request may nest at most {MAX_NESTING} levels deep."
        raise ApiError(422, "too_deep", sentence, limit=MAX_NESTING)
