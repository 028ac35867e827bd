"""Puts the server together."""

import contextlib
from collections.abc import AsyncIterator
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Response
from starlette.types import ASGIApp, Lifespan

from durak.web.api import reference, routes
from durak.web.api.description import SCHEMAS, refusals
from durak.web.api.responses import answer_errors
from durak.web.api.shortcuts import Shortcuts
from durak.web.assets import Assets
from durak.web.guard import Guard
from durak.web.pages import SitePage, WrittenPage
from durak.web.rooms import routes as room_routes
from durak.web.rooms.services import RoomServices
from durak.web.services import Services
from durak.web.settings import Settings


def create_app(settings: Settings | None = None) -> ASGIApp:
    settings = settings or Settings.from_environment()

    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with contextlib.aclosing(Services(settings)) as services:
            app.state.services = services
            async with RoomServices(settings, services).running() as app.state.rooms:
                yield

    told = settings.bot.name if settings.bot else None, settings.public_url
    page = SitePage(settings.site, *told) if settings.site else WrittenPage(*told)
    app = _api(lifespan)
    # Not a mount at "/", which would turn a wrong method on a route into "not found".
    app.router.default = Assets(page)
    return Guard(Shortcuts(app, room_routes.BUSIEST), page.build, settings.framed_by)


def describe_api() -> dict[str, Any]:
    """The OpenAPI description, with no server started."""
    return _api(None).openapi()


class _Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The routes refer to bodies that `play` declares, which FastAPI knows nothing of."""
        schemas = dict(sorted(SCHEMAS.items()))
        components = {"schemas": schemas, "securitySchemes": room_routes.KEY_SCHEME}
        return super().openapi() | {"components": components}


def _api(lifespan: Lifespan[FastAPI] | None) -> FastAPI:
    app = _Api(
        title="Durak API",
        description=(
            "A game against computers travels with its player as a token. "
            "A game between people is kept in a room."
        ),
        version=version("durak-table"),
        # Relative, so that it holds under a path prefix.
        servers=[{"url": "."}],
        # Left on, it would record requests that fail validation, tokens and all.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifespan,
    )

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", responses=refusals())
    async def health() -> dict[str, bool]:
        """Answers as long as the server can play at Club."""
        return {"ok": True}

    routes.add_routes(app)
    app.include_router(room_routes.router)

    @app.get("/docs", include_in_schema=False)
    async def docs() -> Response:
        return Response(reference.page(app.openapi()), media_type="text/html")

    @app.get("/docs.css", include_in_schema=False)
    async def docs_style() -> Response:
        return Response(reference.STYLE, media_type="text/css")

    answer_errors(app)
    return app
