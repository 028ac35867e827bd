"""Two servers in one event loop, on either database, with their waits shortened."""

import asyncio
import contextlib
import functools
from functools import partial

import pytest

from durak import DurakError, Rules
from durak.play.room import absence, hosting, phrases, turns
from durak.rooms import feed, keeper, service
from durak.rooms import store as store_module
from durak.rooms.keeper import Keeper
from durak.rooms.limits import Limits
from durak.rooms.service import Rooms
from tests.rooms.table import FirstMove, code_of

pytestmark = pytest.mark.slow

PATIENCE = 30
START = partial(hosting.start, level="club")
HELLO = partial(phrases.say, phrase="hello")


class Engine(FirstMove):
    """Stands in for the search pool: it plays the first legal move, or fails as it is told to."""

    def __init__(self, failure=None):
        self.failure, self.asked = failure, asyncio.Event()
        self.charged, self.given_up = set(), asyncio.Event()

    def charged_to(self, client):
        self.charged.add(client)
        return self

    async def search(self, job, rules, priority):
        self.asked.set()
        if self.failure == "hangs":
            try:
                await asyncio.Future()
            finally:
                self.given_up.set()
        if self.failure:
            raise self.failure
        return await super().search(job, rules, priority)


class Site(contextlib.AsyncExitStack):
    def __init__(self, place):
        super().__init__()
        self._place = place

    async def server(self, engine=None, **limits):
        rooms = Rooms(self._place, Limits(**limits), (engine or Engine()).charged_to)
        self.push_async_callback(rooms.aclose)
        await Keeper(rooms).ready()
        return rooms

    async def follow(self, rooms, name, key, after=None):
        return await self.enter_async_context(feed.follow(rooms, name, key, "home", after))


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(keeper, "BEAT_SECONDS", 0.05)
    monkeypatch.setattr(turns, "SECONDS_TO_SEARCH", 0.1)


def on_a_site(test):
    @functools.wraps(test)
    def run(place, monkeypatch):
        async def main():
            async with asyncio.timeout(PATIENCE), Site(place) as site:
                await test(site, monkeypatch)

        asyncio.run(main())

    del run.__wrapped__
    return run


async def table(rooms, people=2, seats=2, clock=None):
    """The room's name, and each seat's key."""
    host = await rooms.create("home", "Anna", Rules(seats=seats), clock)
    guests = [await rooms.sit(host["room"], "Boris", None) for _ in range(people - 1)]
    return host["room"], [each["key"] for each in (host, *guests)]


async def until(following, test):
    seen = []
    while not any(map(test, seen)):
        seen += await following.next()
    return seen


def has(kind, seat):
    return lambda update: (kind, seat) in [(n["type"], n["seat"]) for n in update["notices"]]


async def move(rooms, name, keys):
    game = (await rooms.load(name)).current.game
    action = partial(turns.move, move=str(game.legal_moves()[0]), ply=game.ply)
    return await rooms.act(name, keys[game.to_move], action)


@on_a_site
async def test_a_stream_resumes_anywhere_with_just_what_it_would_have_sent(site, monkeypatch):
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    following = await site.follow(one, name, keys[1], after=0)
    live = asyncio.create_task(until(following, lambda update: update["ending"]))
    state = await one.act(name, keys[0], START)
    while state["phase"] != "over":
        state = await move((one, other)[state["update"] % 3 == 0], name, keys)
    updates = await live
    assert [update["update"] for update in updates] == list(range(1, state["update"] + 1))
    assert all(update["continues"] for update in updates)
    for after in 0, 17, state["update"] - 1:
        resumed = await site.follow(other, name, keys[1], after)
        assert await until(resumed, lambda update: update["ending"]) == updates[after:]


@on_a_site
async def test_another_server_is_told_without_waiting_for_a_beat(site, monkeypatch):
    monkeypatch.setattr(keeper, "BEAT_SECONDS", 2 * PATIENCE)
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    following = await site.follow(other, name, keys[1])
    for _ in range(4):
        state = await one.act(name, keys[0], HELLO)
        await until(following, lambda update, said=state["update"]: update["update"] == said)


@on_a_site
async def test_a_room_at_hand_saves_a_read_and_is_never_believed_when_stale(site, monkeypatch):
    monkeypatch.setattr(keeper, "BEAT_SECONDS", 2 * PATIENCE)
    monkeypatch.setattr(Keeper, "_hear", lambda self, news: None)
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    async with feed.follow(one, name, keys[0], "home"):
        with monkeypatch.context() as patch:
            patch.setattr(one, "load", None)
            await one.act(name, keys[0], START)
        # To the stale room these are a refusal, a change that loses, and no change at all.
        await move(other, name, keys)
        assert (await move(one, name, keys))["game"]["ply"] == 2
        await move(other, name, keys)
        assert (await one.act(name, keys[1], HELLO))["game"]["ply"] == 3
        await other.act(name, keys[1], absence.leave)
        assert (await one.act(name, keys[1], absence.come_back))["players"][1]["away"] is None
    assert not one.streams.latest


@on_a_site
async def test_an_update_that_nobody_was_told_of_still_arrives(site, monkeypatch):
    monkeypatch.setattr(Keeper, "_hear", lambda self, news: None)
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    following = await site.follow(other, name, keys[1], after=2)
    await one.act(name, keys[0], HELLO)
    await until(following, has("phrase", 0))


@on_a_site
async def test_a_server_that_is_behind_neither_refuses_nor_answers_from_memory(site, monkeypatch):
    monkeypatch.setattr(Keeper, "_hear", lambda self, news: None)
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    await other.act(name, keys[0], START)
    await move(one, name, keys)
    latest = (await move(other, name, keys))["update"]
    assert (await one.act(name, keys[0], absence.come_back))["update"] == latest


@on_a_site
async def test_a_stream_that_cannot_continue_starts_afresh_and_says_so(site, monkeypatch):
    monkeypatch.setattr(store_module, "UPDATES_KEPT", 2)
    monkeypatch.setattr(store_module, "PRUNE_EVERY", 1)
    rooms = await site.server()
    name, keys = await table(rooms)
    await rooms.act(name, keys[0], START)
    for _ in range(3):
        state = await move(rooms, name, keys)
    for after in None, 2, 99:
        [first] = await (await site.follow(rooms, name, keys[state["seat"]], after)).next()
        assert first == state | {"events": [], "notices": [], "continues": False}


@on_a_site
async def test_of_all_the_moves_for_one_ply_exactly_one_counts(site, monkeypatch):
    servers = await site.server(), await site.server()
    name, keys = await table(servers[0])
    await servers[0].act(name, keys[0], START)
    game = (await servers[0].load(name)).current.game
    tried = [(rooms, str(each)) for each in game.legal_moves() for rooms in servers]
    key = keys[game.to_move]
    attempts = (rooms.act(name, key, partial(turns.move, move=m, ply=0)) for rooms, m in tried)
    answers = await asyncio.gather(*attempts, return_exceptions=True)
    [made] = (await servers[1].look(name, key))["view"]["history"]
    codes = [getattr(answer, "code", "made") for answer in answers]
    assert codes == ["made" if each == made else "stale_move" for _, each in tried]


@on_a_site
async def test_of_those_who_race_for_the_last_seats_only_so_many_sit(site, monkeypatch):
    servers = await site.server(), await site.server()
    name, _ = await table(servers[0], people=1, seats=3)
    attempts = (rooms.sit(name, "Guest", None) for rooms in servers * 4)
    answers = await asyncio.gather(*attempts, return_exceptions=True)
    results = [getattr(answer, "code", None) or str(answer["seat"]) for answer in answers]
    assert sorted(results) == ["1", "2", *["room_full"] * 6]


@on_a_site
async def test_each_timeout_counts_once_however_many_servers_watch_the_clock(site, monkeypatch):
    one, other = await site.server(), await site.server()
    name, keys = await table(one, people=1, clock=0.2)
    following = await site.follow(other, name, keys[0])
    await one.act(name, keys[0], START)
    updates = await until(following, lambda update: update["ending"])
    notices = [notice["type"] for update in updates for notice in update["notices"]]
    assert notices == ["timeout", "timeout", "away"]


@on_a_site
async def test_presence_is_seen_from_any_server_and_ends_with_the_one_that_had_it(site, patch):
    for module in service, keeper:
        patch.setattr(module, "LEASE_SECONDS", 1)
    one, other = await site.server(), await site.server()
    name, keys = await table(one)
    following = await site.follow(one, name, keys[0])
    await site.follow(other, name, keys[1])
    await one.act(name, keys[0], START)
    await one.act(name, keys[1], absence.leave)
    await asyncio.sleep(1.5)
    assert (await one.look(name, None))["update"] == 4
    await other.aclose()
    *_, lost = await until(following, has("lost", 1))
    assert [player["connected"] for player in lost["players"]] == [True, False]
    await site.follow(one, name, keys[1])
    *_, back = await until(following, has("connected", 1))
    assert (back["players"][1]["connected"], back["players"][1]["away"]) == (True, None)


@on_a_site
async def test_someone_who_is_wrongly_taken_for_lost_is_put_right(site, monkeypatch):
    rooms = await site.server()
    name, keys = await table(rooms)
    following = await site.follow(rooms, name, keys[1], after=2)
    key_hash = (await rooms.load(name)).person(1).key_hash
    await rooms.change(name, partial(absence.lose_connection, key_hash=key_hash))
    await until(following, has("connected", 1))


async def wait_for_master(rooms, engine):
    """A room in which the engine has been asked for a move."""
    name, keys = await table(rooms, people=1)
    await rooms.act(name, keys[0], partial(hosting.start, level="master"))
    while not engine.asked.is_set():
        await (
            move(rooms, name, keys) if (await rooms.load(name)).to_move == 0 else asyncio.sleep(0)
        )
    return name, keys


def has_moves(update):
    return update["view"]["legal_moves"]


@on_a_site
async def test_a_computers_turn_is_finished_when_its_process_has_died(site, monkeypatch):
    dying = await site.server(engine := Engine("hangs"))
    name, keys = await wait_for_master(dying, engine)
    assert (await dying.look(name, keys[0]))["view"]["to_move"] == 1
    await dying.aclose()
    await until(await site.follow(await site.server(), name, keys[0]), has_moves)


@on_a_site
async def test_a_search_is_charged_to_the_rooms_opener_and_given_up_when_all_leave(site, patch):
    rooms = await site.server(engine := Engine("hangs"))
    name, keys = await wait_for_master(rooms, engine)
    assert (await rooms.act(name, keys[0], absence.leave))["phase"] == "over"
    await engine.given_up.wait()
    assert engine.charged == {"home"}


@on_a_site
async def test_a_stream_of_no_seconds_sends_what_is_new_and_shows_who_is_there(site, patch):
    rooms = await site.server()
    name, keys = await table(rooms)
    key_hash = (await rooms.load(name)).person(1).key_hash
    await rooms.change(name, partial(absence.lose_connection, key_hash=key_hash))
    for after, expected in (3, [4]), (1, [2, 3, 4]), (4, []):
        async with feed.follow(rooms, name, keys[1], "home", after, seconds=0) as following:
            sent = []
            while following.open:
                sent += [update["update"] for update in await following.next()]
        assert sent == expected
    assert (await rooms.look(name, None))["players"][1]["connected"]


@on_a_site
async def test_a_table_waits_for_a_busy_engine_but_not_for_a_broken_one(site, monkeypatch):
    rooms = await site.server(engine := Engine(DurakError("busy", "Later.", {"seconds": 1})))
    name, keys = await wait_for_master(rooms, engine)
    engine.asked.clear()
    await engine.asked.wait()
    assert (await rooms.look(name, keys[0]))["view"]["to_move"] == 1
    engine.failure = DurakError("engine_broken", "Never.")
    await until(await site.follow(rooms, name, keys[0]), has_moves)


@on_a_site
async def test_an_idle_room_expires_under_an_open_stream(site, monkeypatch):
    rooms = await site.server(idle_seconds=1)
    name, keys = await table(rooms)
    following = await site.follow(rooms, name, keys[0])
    assert await code_of(until(following, lambda update: False)) == "room_expired"
    assert await code_of(rooms.sit(name, "Vera", None)) == "room_expired"
    assert await code_of(rooms.sit(name[::-1], "Vera", None)) == "no_such_room"


@on_a_site
async def test_a_room_that_everyone_has_left_soon_makes_way_for_another(site, monkeypatch):
    monkeypatch.setattr(service, "DESERTED_SECONDS", 0)
    rooms = await site.server(rooms_per_client=1)
    for started in False, True:
        name, keys = await table(rooms)
        if started:
            await rooms.act(name, keys[0], START)
        await rooms.act(name, keys[0], absence.leave)
        assert await code_of(table(rooms)) == "too_many_rooms"
        await rooms.act(name, keys[1], absence.leave)
        assert await code_of(rooms.look(name, None)) == "room_expired"


@on_a_site
async def test_streams_are_limited_and_leave_nothing_behind(site, monkeypatch):
    rooms = await site.server(streams_per_client=1, streams_in_all=2)
    name, [key, _] = await table(rooms)

    async def try_from(client, key=key):
        async with feed.follow(rooms, name, key, client):
            pass

    async with feed.follow(rooms, name, key, "home"):
        assert await code_of(try_from("home")) == "too_many_streams"
        assert await code_of(try_from("away", "no key")) == "bad_key"
        async with feed.follow(rooms, name, key, "away"):
            assert await code_of(try_from("abroad")) == "server_full"
    await try_from("home")
    assert not (rooms.streams.by_room or rooms.streams.any_open.is_set())
