"""A route for each operation."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response

from durak.play.operations import OPERATIONS, answer, operation_named
from durak.web.api.description import route_options
from durak.web.api.responses import body_for, respond
from durak.web.services import RequestHost


def add_routes(app: FastAPI) -> None:
    for name in OPERATIONS:
        app.add_api_route(f"/api/{name}", _endpoint(name), **route_options(operation_named(name)))


def _endpoint(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        body = await body_for(operation_named(name), request)
        return respond(await answer(RequestHost(request), name, body))

    return endpoint
