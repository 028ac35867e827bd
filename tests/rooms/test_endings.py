"""No game is lost to a player who was not there for its end, and no room grows without bound."""

import asyncio
import contextlib
import functools
import json
import time
from functools import partial

import pytest
import sqlalchemy as sa

from durak import DurakError, Game, Rules
from durak.play.room import absence, hosting, rematch, snapshot, turns
from durak.rooms import endings, feed, schema
from durak.rooms.limits import Limits
from durak.rooms.service import Rooms
from tests.rooms.table import SAMPLES, FirstMove, Table, code_of

DAY = 24 * 3600
# Seat 0 goes out with the first bout.
FIRST_OUT = "6s | 7s 8c 9d | Js Jc Jd | | h | 0"


class Site:
    """One room at a server with no keeper, so that nothing happens unasked."""

    def __init__(self, rooms):
        self.rooms = rooms

    async def open(self, people=2, seats=2, position=None):
        host = await self.rooms.create("home", "Anna", Rules(seats=seats))
        self.name, self.keys = host["room"], [host["key"]]
        for name in ["Boris", "Vera"][: people - 1]:
            self.keys.append((await self.rooms.sit(self.name, name, None))["key"])

        def start(room, seat, now):
            hosting.start(room, seat, now, level="club")
            if position:
                room.current.game = Game.from_position(position, room.rules)

        await self.act(0, start)

    async def act(self, seat, action, **arguments):
        return await self.rooms.act(self.name, self.keys[seat], partial(action, **arguments))

    async def play_until(self, test):
        while not test(room := await self.rooms.load(self.name)):
            game = room.current.game
            await self.act(game.to_move, turns.move, move=str(game.legal_moves()[0]), ply=game.ply)

    async def collect(self, seat, after=0):
        found = await self.rooms.finished_games(self.name, self.keys[seat], after)
        return found | {"numbers": [each["room"]["game"]["number"] for each in found["games"]]}

    async def wait(self, seconds):
        then = time.time() + seconds
        await self.rooms.store.write(lambda store: store.expire(then, endings.ending_at_close))

    async def sql(self, statement):
        def run(store):
            with store._writing() as connection:
                result = connection.execute(statement)
                return result.scalar() if result.returns_rows else None

        return await self.rooms.store.write(run)

    async def size(self):
        kept = schema.updates, schema.endings
        return sum([await self.sql(sa.func.sum(sa.func.length(t.c.snapshot))) for t in kept])


def at_a_site(test):
    @functools.wraps(test)
    def run(place, monkeypatch):
        async def main():
            async with contextlib.aclosing(Rooms(place, Limits(), FirstMove)) as rooms:
                await asyncio.wait_for(test(Site(rooms), monkeypatch), 60)

        asyncio.run(main())

    del run.__wrapped__
    return run


@at_a_site
async def test_someone_who_went_out_finds_the_game_for_thirty_days_after_the_room_closes(site, _):
    await site.open(3, 3, FIRST_OUT)
    await site.play_until(lambda room: room.gone_out)
    found = await site.collect(0)
    assert (found["numbers"], found["unfinished"], found["closed"]) == ([], True, False)
    began = time.time()
    await site.play_until(lambda room: room.over)
    ending = (await site.act(1, absence.leave))["ending"]
    await site.wait(90 * DAY + 1)
    await site.wait(120 * DAY - 60)
    found = await site.collect(0)
    [game] = found["games"]
    assert (game["room"]["ending"], game["room"]["seat"], found["closed"]) == (ending, 0, True)
    assert began <= game["ended_at"] <= time.time()
    assert (await site.rooms.look_back(site.name, site.keys[0], 1)) == game["room"]
    assert (await site.collect(0, after=1))["games"] == []

    assert (await site.rooms.finished_games(site.name, "a guess", 0))["games"] == []
    assert await code_of(site.rooms.look_back(site.name, "a guess", 1)) == "bad_key"
    await site.wait(120 * DAY + 60)
    assert await code_of(site.collect(0)) == "no_such_room"


@at_a_site
async def test_so_they_do_if_the_others_never_finish_it(site, _):
    await site.open(3, 3, FIRST_OUT)
    await site.play_until(lambda room: room.gone_out)
    await site.wait(90 * DAY + 1)
    [mine], [theirs] = [(await site.collect(seat))["games"] for seat in (0, 1)]
    assert Game.from_record(mine["room"]["ending"]["record"]).state.out[0] == 0
    assert mine["room"]["stood_in_plies"] == [] != theirs["room"]["stood_in_plies"]


@at_a_site
async def test_a_game_that_was_dropped_with_nobody_out_gets_no_result(site, _):
    await site.open()
    await site.play_until(lambda room: room.took_part(0))
    await site.wait(90 * DAY + 1)
    found = await site.collect(0)
    assert (found["games"], found["unfinished"], found["closed"]) == ([], False, True)


@at_a_site
async def test_a_room_is_not_called_closed_while_it_may_get_one_more_ending(site, _):
    await site.open(3, 3, FIRST_OUT)
    await site.play_until(lambda room: room.gone_out)
    await site.sql(schema.rooms.update().values(expires=1))
    assert not (await site.collect(0))["closed"]
    await site.rooms.close_idle()
    found = await site.collect(0)
    assert (found["numbers"], found["closed"]) == ([1], True)


@at_a_site
async def test_rematches_do_not_grow_a_room_nor_push_out_an_absent_players_game(site, monkeypatch):
    monkeypatch.setattr(turns, "GAMES_KEPT", 3)
    await site.open()
    await site.play_until(lambda room: room.took_part(0))
    await site.act(0, absence.leave)
    sizes = []
    for _ in range(16):
        await site.play_until(lambda room: room.took_part(1))
        await site.act(1, absence.leave)
        sizes.append(await site.size())
        await site.act(1, rematch.ask)
    assert sizes[-1] < 1.3 * sizes[4]
    assert [(await site.collect(seat))["numbers"] for seat in (0, 1)] == [[1], [1, 14, 15, 16]]
    assert await code_of(site.rooms.look_back(site.name, site.keys[1], 2)) == "no_such_game"


@at_a_site
async def test_a_damaged_row_costs_only_what_it_held(site, _):
    await site.open()
    for game in 1, 2:
        await site.play_until(lambda room: room.took_part(0) and room.took_part(1))
        for action in absence.leave, absence.come_back, rematch.ask:
            state = [await site.act(seat, action) for seat in (0, 1)][-1]
        assert state["game"]["number"] == game + 1
    updates, latest = schema.updates, state["update"]

    await site.sql(updates.update().where(updates.c.number == latest - 1).values(snapshot="{"))
    async with feed.follow(site.rooms, site.name, site.keys[1], "home", latest - 3) as following:
        assert await following.next() == [state | {"events": [], "notices": [], "continues": False}]
    await site.sql(schema.endings.update().where(schema.endings.c.game == 1).values(snapshot=""))
    assert await code_of(site.rooms.look_back(site.name, site.keys[0], 1)) == "room_damaged"
    await site.sql(updates.update().where(updates.c.number == latest).values(snapshot=""))
    assert await code_of(site.rooms.look(site.name, None)) == "room_damaged"
    assert (await site.collect(0))["numbers"] == [2]
    await site.wait(90 * DAY + 1)
    found = await site.collect(0)
    assert (found["numbers"], found["closed"]) == ([2], True)


@at_a_site
async def test_a_table_that_was_played_at_stays_ninety_days_with_its_standings(site, monkeypatch):
    monkeypatch.setattr(turns, "GAMES_KEPT", 2)
    unused = await site.rooms.create("home", "Anna")
    await site.open()
    for fool in 1, 1, 0, 1:
        await site.play_until(lambda room: room.took_part(0) and room.took_part(1))
        await site.act(fool, turns.give_up)
        for seat in 0, 1:
            await site.act(seat, rematch.ask)
    for seat in 0, 1:
        await site.act(seat, absence.leave)
    await site.wait(90 * DAY - 60)
    assert await code_of(site.rooms.look(unused["room"], None)) == "room_expired"
    await site.act(0, hosting.remove_player, player=2)
    table = await site.rooms.standings(site.name, site.keys[0])
    rows = [(each["name"], each["games"], each["fools"]) for each in table["standings"]]
    assert rows == [("Anna", 4, 1), ("Boris", 4, 3)]
    games = [(game["number"], game["names"]) for game in table["games"]]
    assert games == [(5, [None, None]), (4, ["Anna", "Boris"])]
    found = await site.collect(1)
    assert (found["numbers"], found["closed"]) == ([3, 4], True)
    await site.wait(90 * DAY + 60)
    assert await code_of(site.rooms.look(site.name, None)) == "room_expired"
    assert await site.sql(sa.select(sa.func.count()).select_from(schema.standings)) == 0


@at_a_site
async def test_the_standings_hold_only_those_who_played_last(site, monkeypatch):
    monkeypatch.setattr("durak.rooms.store.STANDINGS_KEPT", 2)
    await site.open()
    for name in "Vera", "Gleb", "Dasha", "Egor":
        guest = (await site.act(1, turns.give_up))["player"]
        await site.act(0, hosting.remove_player, player=guest)
        site.keys[1] = (await site.rooms.sit(site.name, name))["key"]
        await site.act(0, rematch.ask)
    table = await site.rooms.standings(site.name, site.keys[0])
    assert [each["name"] for each in table["standings"]] == ["Gleb", "Dasha"]


@at_a_site
async def test_a_table_at_rest_makes_way_for_new_ones_and_the_host_can_close_it(site, monkeypatch):
    monkeypatch.setattr(site.rooms, "_limits", Limits(rooms_per_client=1))
    await site.open()
    await site.act(1, turns.give_up)
    assert await code_of(site.rooms.create("home", "Anna")) == "too_many_rooms"
    await site.sql(schema.rooms.update().values(expires=schema.rooms.c.expires - DAY - 1))
    await site.rooms.create("home", "Anna")
    assert await code_of(site.act(1, hosting.close)) == "host_only"
    await site.act(0, hosting.close)
    assert await code_of(site.rooms.look(site.name, site.keys[1])) == "room_expired"
    assert (await site.collect(1))["numbers"] == [1]


@at_a_site
async def test_a_seat_that_moves_takes_its_games_along_and_its_old_stream_sees_no_more(site, _):
    await site.open()
    await site.act(1, turns.give_up)
    rooms, old = site.rooms, site.keys[1]
    async with feed.follow(rooms, site.name, old, "home") as following:
        await following.next()
        code = (await rooms.offer_code(site.name, old))["code"]
        site.keys[1] = (await rooms.use_code(site.name, code))["key"]
        for seat in 0, 1:
            await site.act(seat, rematch.ask)
        before, *after = await following.next()
        assert before["seat"] == 1 and after[-1]["phase"] == "playing"
        assert [(each["view"], each["events"]) for each in after] == [(None, [])] * 3
        assert await code_of(following.next()) == "seat_moved"
    assert (await site.collect(1))["numbers"] == [1]
    assert (await rooms.look_back(site.name, site.keys[1], 1))["seat"] == 1
    for asked in rooms.look_back(site.name, old, 1), rooms.finished_games(site.name, old, 0):
        assert await code_of(asked) == "seat_moved"


def test_no_damage_to_a_snapshot_passes_for_a_room():
    text = snapshot.dump(Table().start().move().room)
    cut = [text[:end] for end in range(0, len(text), 7)]
    altered = [text[:at] + chr(ord(text[at]) ^ 2) + text[at + 1 :] for at in range(len(text))]
    old = json.loads(text) | {"version": 1}
    others = ["null", "[]", "7", '{"version": "2"}', '{"version": 1}', json.dumps(old), b"\xff"]
    for damaged in [*cut, *altered, *others]:
        with pytest.raises(DurakError, match="damaged"):
            snapshot.load(damaged)


@pytest.mark.parametrize("damage", [{"fools": []}, {"events": None}, {"people": [7]}])
def test_nor_does_a_snapshot_of_version_1_that_cannot_be_shown(damage):
    fields = json.loads((SAMPLES / "v1-snapshot.txt").read_text())
    assert snapshot.load(json.dumps(fields)).person(1).name == "Boris"
    with pytest.raises(DurakError, match="damaged"):
        snapshot.load(json.dumps(fields | damage))
