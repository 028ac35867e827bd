"""A route that looks a body over before it is parsed."""

import itertools
import re
import typing
from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError

from durak.web.errors import ApiError

MAX_NESTING = 8

_JSON = re.compile(r"\s*application/(?:[^;]*\+)?json\s*(?:;|$)", re.IGNORECASE)
_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


class JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        model = None if self.dependencies else _only_model(self.endpoint)

        async def check_and_handle(request: Request) -> Response:
            if body := await request.body():
                _check_type(request.headers.get("content-type", ""))
                _check_nesting(body)
            # FastAPI's way to the endpoint costs a sixth of a move. It still words any refusal.
            if model and (valid := _validated(model, body)):
                response: Response = await self.endpoint(body=valid, request=request)
                return response
            return await handle(request)

        return check_and_handle if self.body_field else handle


def _only_model(endpoint: Callable[..., Any]) -> type[BaseModel] | None:
    """The body's model, if the endpoint takes just that and the request, and makes its response."""
    hints = typing.get_type_hints(endpoint)
    model = hints.pop("body", None)
    plain = isinstance(model, type) and hints == {"request": Request, "return": Response}
    return model if plain else None


def _validated(model: type[BaseModel], body: bytes) -> BaseModel | None:
    try:
        return model.model_validate_json(body)
    except ValidationError:
        return None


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
