"""The outermost layer: the limit on a body's size, and the headers that every response has."""

from collections.abc import Callable

from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from durak.rules import DurakError
from durak.web.api.responses import refuse

MAX_BODY_BYTES = 256 * 1024
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

_HEADERS = {
    b"content-security-policy": CONTENT_SECURITY_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"no-referrer",
}


class Guard:
    def __init__(self, app: ASGIApp, build_id: Callable[[], str]) -> None:
        self._app = RequestBodyLimitMiddleware(app, MAX_BODY_BYTES)
        self._build_id = build_id

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                usual = _HEADERS | {b"durak-build": self._build_id().encode()}
                for name, _ in message["headers"]:
                    usual.pop(name, None)
                message["headers"] = [*message["headers"], *usual.items()]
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
