"""The outermost layer: the limit on a body's size, and the headers that every response has."""

from collections.abc import Callable, Sequence

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.device.site.manifest import PAGE_POLICY
from durak.rules import DurakError
from durak.web.api.responses import refuse

MAX_BODY_BYTES = 256 * 1024

_POLICY = b"content-security-policy"
_HEADERS = {
    _POLICY: PAGE_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
}


class Guard:
    def __init__(
        self, app: ASGIApp, build_id: Callable[[], str], framed_by: Sequence[str] = ()
    ) -> None:
        """`framed_by` names the sites that may show the page in a frame."""
        self._app = RequestBodyLimitMiddleware(app, MAX_BODY_BYTES)
        self._build_id = build_id
        self._framing = b"; frame-ancestors " + (" ".join(framed_by) or "'none'").encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                usual = _HEADERS | {b"durak-build": self._build_id().encode()}
                for name, _ in message["headers"]:
                    usual.pop(name, None)
                message["headers"] = [
                    (name, value + self._framing if name == _POLICY else value)
                    for name, value in (*message["headers"], *usual.items())
                ]
            await send(message)

        async def send_unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large = too_large or message.get("status") == 413
            if not too_large:
                await send_with_headers(message)

        await self._app(scope, receive, send_unless_too_large)
        # Starlette's own refusal is plain text, with no code.
        if too_large:
            sentence = f"A request may hold at most {MAX_BODY_BYTES} bytes."
            refusal = DurakError("too_large", sentence, {"limit": MAX_BODY_BYTES})
            await refuse(refusal)(scope, receive, send_with_headers)
