"""How clients share a queue of jobs. Time passes only when a test ends a job."""

import asyncio
import contextlib
import random
from collections import Counter
from functools import partial
from types import SimpleNamespace

import pytest
from starlette.requests import ClientDisconnect

from durak.play.host import Priority
from durak.rules import STANDARD
from durak.web.jobs.queue import ALONE_SECONDS, CROWD, WAITING, JobQueue
from durak.web.rooms.services import RoomSearcher
from durak.web.services import RequestHost, Services
from durak.web.settings import Settings
from tests.web.test_pool import run_apart

MOVE, STUDY = Priority.MOVE, Priority.STUDY


class Server:
    """Real services, with workers that only pretend: a job is its name and its seconds."""

    def __init__(self, services, workers):
        self.services, self.now, self.running, self.begun = services, 0, [], []
        self.queue = JobQueue(workers, lambda: self.now)
        services.pool.queue, services.pool.check_ready = self.queue, lambda rules: None
        self.tasks = [asyncio.create_task(self.queue.serve(self._run)) for _ in range(workers)]

    async def _run(self, job):
        name, seconds = job()
        self.begun.append(name)
        self.running.append((self.now + seconds, len(self.begun), ended := asyncio.Event()))
        await ended.wait()
        return name

    def request(self, address, messages=None):
        app = SimpleNamespace(state=SimpleNamespace(services=self.services))
        client, receive = SimpleNamespace(host=address), (messages or asyncio.Queue()).get
        return RequestHost(SimpleNamespace(app=app, client=client, receive=receive))

    def room(self, address):
        return RoomSearcher(self.services.pool, self.services.client_name(address))

    async def ask(self, name, priority=MOVE, seconds=1, jobs=1, searcher=None):
        """A request from the client of that name."""
        searcher = searcher or self.request(name)

        async def one_after_another():
            for _ in range(jobs):
                await searcher.search(partial(tuple, (name, seconds)), STANDARD, priority)

        self.tasks.append(task := asyncio.create_task(one_after_another()))
        await settle()
        return task

    async def flood(self, name, priority, seconds=1):
        while not (task := await self.ask(name, priority, seconds)).done():
            pass
        return task.exception()

    async def end_jobs(self, count):
        for _ in range(count):
            self.running.sort()
            self.now, _, ended = self.running.pop(0)
            ended.set()
            await settle()


async def settle():
    for _ in range(6):
        await asyncio.sleep(0)


def with_server(scenario, workers=1, per_minute=10_000):
    async def run():
        settings = Settings(keys=("key",), warm_up=False, costly_per_minute=per_minute)
        async with contextlib.aclosing(Services(settings)) as services, asyncio.timeout(30):
            await scenario(Server(services, workers))

    run_apart(run())


@pytest.mark.parametrize("priority", Priority)
def test_a_client_that_is_turned_away_keeps_nobody_else_out_or_waiting(priority):
    async def scenario(server):
        for kind in Priority:
            refusal = await server.flood("greedy", kind)
            assert (refusal.code, refusal.details) == ("busy", {"seconds": 2})
        await server.end_jobs(5)
        await server.ask("other", priority)
        await server.end_jobs(2)
        assert "other" in server.begun[-2:]

    with_server(scenario)


def test_clients_get_equal_time_and_not_equal_numbers_of_jobs():
    async def scenario(server):
        await server.flood("long", MOVE, seconds=10)
        await server.ask("short", STUDY, jobs=100)
        await server.end_jobs(33)
        assert Counter(server.begun[:33]) == {"long": 3, "short": 30}

    with_server(scenario)


@pytest.mark.parametrize("seed", range(5))
def test_clients_that_keep_asking_are_never_more_than_a_job_apart(seed):
    async def scenario(server):
        rng = random.Random(seed)
        costs = {name: rng.randint(1, 9) for name in "abcd"}
        for name, seconds in costs.items():
            priority = rng.choice([MOVE, STUDY])
            for _ in range(rng.randint(1, 6)):
                await server.ask(name, priority, seconds, jobs=999)
        for _ in range(100):
            await server.end_jobs(1)
            used = [server.begun.count(name) * seconds for name, seconds in costs.items()]
            assert max(used) - min(used) <= max(costs.values())

    with_server(scenario)


def test_nobody_saves_time_up_by_staying_away():
    async def scenario(server):
        await server.ask("early", jobs=99)
        await server.end_jobs(50)
        await server.flood("late", MOVE)
        await server.end_jobs(6)
        assert Counter(server.begun[-6:]) == {"early": 3, "late": 3}

    with_server(scenario)


def test_a_client_that_is_alone_may_have_the_last_worker_but_only_for_a_move():
    async def scenario(server):
        await server.ask("long gone")
        await server.end_jobs(1)
        server.now += ALONE_SECONDS
        await server.flood("study", STUDY)
        await server.ask("move", searcher=server.request("study"))
        assert server.begun == ["long gone", "study", "move"]

    with_server(scenario, workers=2)


def test_beside_the_greediest_client_every_job_of_another_begins_at_once():
    async def scenario(server):
        await server.ask("other")
        await server.end_jobs(1)
        for priority in Priority:
            await server.flood("greedy", priority, seconds=5)
        for priority in [MOVE, STUDY] * 5:
            asked = await server.ask("other", priority, seconds=2)
            assert server.begun[-1] == "other"
            while not asked.done():
                await server.end_jobs(1)
        assert server.begun.count("greedy") >= 4

    with_server(scenario, workers=2)


def test_among_equals_a_move_goes_before_study():
    async def scenario(server):
        for name, priority in {"first": MOVE, "review": STUDY, "move": MOVE}.items():
            await server.ask(name, priority)
        await server.end_jobs(2)
        assert server.begun == ["first", "move", "review"]

    with_server(scenario)


def test_rooms_are_charged_to_the_same_client_as_its_requests():
    async def scenario(server):
        rooms = [await server.ask("room", searcher=server.room("greedy")) for _ in range(100)]
        refused = [room.exception() for room in rooms if room.done()]
        assert len(refused) == 100 - 1 - WAITING[MOVE]
        assert all(error.code == "busy" for error in refused)
        assert (await server.ask("greedy")).exception().code == "busy"
        await server.ask("other's room", searcher=server.room("other"))
        await server.end_jobs(1)
        assert server.begun == ["room", "other's room"]

    with_server(scenario)


def test_a_crowd_is_bounded_too_and_its_study_is_turned_away_first():
    async def scenario(server):
        asked = [await server.ask(str(n), STUDY) for n in range(2 + CROWD * WAITING[STUDY])]
        assert [task for task in asked if task.done()] == asked[-1:]
        assert asked[-1].exception().code == "busy"
        assert not (await server.ask("move")).done()

    with_server(scenario)


def test_a_client_that_goes_drops_its_waiting_job_and_still_pays_for_one_that_has_begun():
    async def scenario(server):
        for name in "begun", "waiting":
            messages = asyncio.Queue()
            gone = await server.ask(name, seconds=9, searcher=server.request("a", messages))
            messages.put_nowait({"type": "http.disconnect"})
            with pytest.raises(ClientDisconnect):
                await gone
        await server.ask("a")
        await server.ask("b", jobs=3)
        await server.end_jobs(4)
        assert server.begun == ["begun", "b", "b", "b", "a"]

    with_server(scenario)


def test_a_request_of_many_jobs_is_counted_once_and_keeps_its_place_in_a_full_queue():
    async def scenario(server):
        await server.ask("early", jobs=2, searcher=server.request("a"))
        assert (await server.flood("a", MOVE)).code == "busy"
        await server.end_jobs(2)
        assert server.begun == ["early", "early", "a"]
        assert (await server.ask("a")).exception().code == "too_many_requests"

    with_server(scenario, per_minute=2 + WAITING[MOVE])
