"""A route that looks a body over before it is parsed."""

import itertools
import re
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from durak.web.errors import ApiError

MAX_NESTING = 8

_JSON = re.compile(r"\s*application/(?:[^;]*\+)?json\s*(?:;|$)", re.IGNORECASE)
_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


class JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def check_and_handle(request: Request) -> Response:
            if body := await request.body():
                _check_type(request.headers.get("content-type", ""))
                _check_nesting(body)
            return await handle(request)

        return check_and_handle if self.body_field else handle


def _check_type(content_type: str) -> None:
    if not _JSON.match(content_type):
        sentence = "A request's body needs the header Content-Type: application/json."
        raise ApiError(422, "bad_request", sentence)


def _check_nesting(body: bytes) -> None:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return
    steps = (1 if bracket in b"[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub(b"", body))
    if any(depth > MAX_NESTING for depth in itertools.accumulate(steps)):
        sentence = f"A request may nest at most {MAX_NESTING} levels deep."
        raise ApiError(422, "too_deep", sentence, limit=MAX_NESTING)
