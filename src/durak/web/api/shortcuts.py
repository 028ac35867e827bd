"""Hands the busiest requests straight to their routes' functions.

FastAPI's routing and its layers of middleware were a quarter of the CPU time of a move in a room.
The routes are declared to FastAPI all the same, which describes them and refuses other methods.
"""

from collections.abc import Awaitable, Callable, Iterable

from fastapi import FastAPI, Request, Response
from starlette.routing import compile_path
from starlette.types import Receive, Scope, Send

from durak.web.api.responses import answer_error, is_foreseen

Endpoint = Callable[[Request], Awaitable[Response]]


class Shortcuts:
    def __init__(self, app: FastAPI, routes: Iterable[tuple[str, str, Endpoint]]) -> None:
        """Each route is a method, a path, and a function that takes only the request."""
        self._app = app
        self._routes = [(method, compile_path(path)[0], call) for method, path, call in routes]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for method, pattern, endpoint in self._routes:
            if scope.get("method") == method and (found := pattern.match(scope["path"])):
                scope.update(app=self._app, path_params=found.groupdict())
                return await _serve(endpoint, scope, receive, send)
        return await self._app(scope, receive, send)


async def _serve(endpoint: Endpoint, scope: Scope, receive: Receive, send: Send) -> None:
    request = Request(scope, receive)
    try:
        response = await endpoint(request)
    except Exception as error:
        await (await answer_error(request, error))(scope, receive, send)
        if not is_foreseen(error):
            raise
    else:
        await response(scope, receive, send)
