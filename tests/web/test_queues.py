"""How requests share a queue of jobs, with a stand-in for each request's connection."""

import asyncio
import contextlib
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect

from durak.play.host import Priority
from durak.web.errors import TryLater
from durak.web.job_queue import JobQueue
from durak.web.services import RequestHost, Services
from durak.web.settings import Settings
from tests.web.test_pool import run_apart

MOVE, STUDY = Priority.MOVE, Priority.STUDY
BOUNDS = {MOVE: 4, STUDY: 2}


class Client:
    """A request to a server whose queue is served only when the test says."""

    def __init__(self, services):
        self.messages = asyncio.Queue()
        app = SimpleNamespace(state=SimpleNamespace(services=services))
        self.host = RequestHost(SimpleNamespace(app=app, client=None, receive=self.messages.get))

    async def ask(self, name, priority=MOVE):
        task = asyncio.create_task(self.host.replay(lambda: name, priority))
        await settle()
        return task


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


async def serve(queue, count):
    served = []
    for _ in range(count):
        ticket = await queue.take()
        ticket.succeed(ticket.job())
        served.append(ticket.answer.result())
    await settle()
    return served


def with_queue(scenario, per_minute=100):
    async def run():
        settings = Settings(keys=("key",), warm_up=False, costly_per_minute=per_minute)
        async with contextlib.aclosing(Services(settings)) as services, asyncio.timeout(30):
            await settle()
            services.replay_thread.queue = queue = JobQueue(BOUNDS)
            await scenario(lambda: Client(services), queue)

    run_apart(run())


def test_moves_overtake_study_which_is_also_turned_away_first():
    async def scenario(client, queue):
        asked = [STUDY] * 3 + [MOVE] * 3
        tasks = [await client().ask(number, priority) for number, priority in enumerate(asked)]
        assert await serve(queue, 4) == [3, 4, 0, 1]
        refusals = [tasks[number].exception() for number in (2, 5)]
        assert {(e.status, e.body["code"], *e.headers) for e in refusals} == {
            (503, "busy", "Retry-After")
        }

    with_queue(scenario)


def test_the_job_of_a_client_that_has_gone_is_dropped_and_frees_its_place():
    async def scenario(client, queue):
        gone = client()
        dropped, _ = await gone.ask("gone", STUDY), await client().ask("stays", STUDY)
        gone.messages.put_nowait({"type": "http.disconnect"})
        with pytest.raises(ClientDisconnect):
            await dropped
        await settle()
        await client().ask("next", STUDY)
        assert await serve(queue, 2) == ["stays", "next"]

    with_queue(scenario)


def test_a_request_of_many_jobs_is_counted_once_and_keeps_its_place_in_a_full_queue():
    async def scenario(client, queue):
        early = client()
        await early.ask("first")
        assert await serve(queue, 1) == ["first"]
        for number in range(BOUNDS[MOVE]):
            await client().ask(number)
        await early.ask("second")
        assert await serve(queue, 2) == ["second", 0]
        with pytest.raises(TryLater, match="such requests a minute"):
            await (await client().ask("one too many"))

    with_queue(scenario, per_minute=1 + BOUNDS[MOVE])
