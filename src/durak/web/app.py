"""Puts the server together."""

import contextlib
from collections.abc import AsyncIterator
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Response
from starlette.types import ASGIApp, Lifespan

from durak.web import reference
from durak.web.assets import Assets, build_id
from durak.web.errors import answer_errors
from durak.web.guard import Guard
from durak.web.room_loader import RoomLoader, add_room_routes
from durak.web.routes import analysis, coaching, games, puzzles, replays
from durak.web.schemas import REFUSALS
from durak.web.services import Services
from durak.web.settings import Settings


def create_app(settings: Settings | None = None) -> ASGIApp:
    settings = settings or Settings.from_environment()

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with contextlib.aclosing(Services(settings)) as services:
            app.state.services = services
            async with RoomLoader(settings, services).running() as app.state.rooms:
                yield

    return Guard(_api(lifespan), build_id)


def describe_api() -> dict[str, Any]:
    """The OpenAPI description, with no server started."""
    return _api(None).openapi()


def _api(lifespan: Lifespan[FastAPI] | None) -> FastAPI:
    app = FastAPI(
        title="Durak API",
        description=(
            "A game against computers travels with its player as a token. "
            "A game between people is kept in a room."
        ),
        version=version("durak-table"),
        # Relative, so that it holds under a path prefix.
        servers=[{"url": "."}],
        responses=REFUSALS,
        # Left on, it would record requests that fail validation, tokens and all.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        """Answers as long as the server can play at Club."""
        return {"ok": True}

    # Not through include_router, which matches every request twice: moves are the most common.
    app.router.routes += games.router.routes
    for routes in replays, coaching, analysis, puzzles:
        app.include_router(routes.router)

    @app.get("/docs", include_in_schema=False)
    async def docs() -> Response:
        return Response(reference.page(app.openapi()), media_type="text/html")

    @app.get("/docs.css", include_in_schema=False)
    async def docs_style() -> Response:
        return Response(reference.STYLE, media_type="text/css")

    # Not a mount at "/", which would turn a wrong method on a route into "not found".
    app.router.default = Assets()
    add_room_routes(app)
    answer_errors(app)
    return app
