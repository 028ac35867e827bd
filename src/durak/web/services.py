"""What the routes share, and the two ways in which they get costly work off the event loop."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fastapi import Request

from durak.web.pool import Priority, SearchPool
from durak.web.rations import Rations
from durak.web.replayer import Replayer
from durak.web.tokens import Tokens

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    tokens: Tokens
    pool: SearchPool
    rations: Rations
    replayer: Replayer


def services(request: Request) -> Services:
    found: Services = request.app.state.services
    return found


async def search(request: Request, job: Callable[[], T], priority: Priority = Priority.MOVE) -> T:
    """Run a job that needs the engine."""
    return await _rationed(request).pool.run(job, priority)


async def replaying(request: Request, job: Callable[[], T]) -> T:
    """Run a job that plays through a game."""
    return await _rationed(request).replayer.run(job)


def _rationed(request: Request) -> Services:
    found = services(request)
    found.rations.spend(request.client.host if request.client else "")
    return found
