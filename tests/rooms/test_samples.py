"""A database of each version opens, and its games go on. The samples are never edited."""

import asyncio
import contextlib
import json
import sqlite3
from functools import partial
from pathlib import Path

import psycopg
import pytest

from durak import DurakError
from durak.play.room import rematch, snapshot, turns
from durak.rooms import feed
from durak.rooms.limits import Limits
from durak.rooms.service import Rooms
from durak.rooms.store import Store
from tests.rooms.table import SAMPLES, FirstMove, Table
from tests.support.postgres import run_client


def restore(place, version):
    """Gives what the host's seat was shown when the sample was made."""
    stem = SAMPLES / f"{version}-{'sqlite' if isinstance(place, Path) else 'postgres'}"
    script = stem.with_suffix(".sql").read_text(encoding="utf-8")
    if isinstance(place, Path):
        place.parent.mkdir()
        with contextlib.closing(sqlite3.connect(place)) as connection:
            connection.executescript(script)
    else:
        with psycopg.connect(place) as connection:
            connection.execute(script)
    # An ending's record is written afresh, and so in the newest version.
    shown = stem.with_suffix(".json").read_text(encoding="utf-8")
    return json.loads(shown.replace("Durak record 2", "Durak record 3"))


async def check(rooms, was):
    name, keys = was["room"], was["keys"]
    state = await rooms.look(name, keys[0])
    assert (state["view"]["hand"], state["view"]["history"]) == (was["hand"], was["history"])
    assert was["game"].items() <= state["game"].items()
    for then, now in zip(was["players"], state["players"], strict=True):
        assert then.items() <= now.items()
    assert (await rooms.look_back(name, keys[1], 1))["ending"] == was["ending"]
    async with feed.follow(rooms, name, keys[0], "home", after=0) as following:
        numbers = []
        while len(numbers) < was["update"]:
            numbers += [update["update"] for update in await following.next()]
    assert numbers == list(range(1, was["update"] + 1))
    while (game := (await rooms.load(name)).current.game).outcome is None:
        move = partial(turns.move, move=str(game.legal_moves()[0]), ply=game.ply)
        await rooms.act(name, keys[game.to_move], move)
    assert (await rooms.look_back(name, keys[0], 2))["ending"]["deal"]
    # It is a standing table from here on, and its earlier game counts.
    late = (await rooms.sit(name, "Late"))["key"]
    table = await rooms.standings(name, late)
    assert [each["games"] for each in table["standings"]] == [2, 2]
    assert [game["number"] for game in table["games"]] == [2, 1]
    for key in keys:
        await rooms.act(name, key, rematch.ask)
    assert (await rooms.look(name, late))["seat"] is not None


def go_on(place, was):
    async def main():
        async with contextlib.aclosing(Rooms(place, Limits(), FirstMove)) as rooms:
            await asyncio.wait_for(check(rooms, was), 60)

    asyncio.run(main())


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_each_version_goes_on(place, version):
    go_on(place, restore(place, version))


def collect(place, name, key, *, close=False):
    async def main():
        async with contextlib.aclosing(Rooms(place, Limits(), FirstMove)) as rooms:
            if close:
                await rooms.store.write(lambda store: store.expire(1e12))
            return await rooms.finished_games(name, key, 0)

    return asyncio.run(main())


def test_an_ending_from_version_1_outlives_its_room(place):
    was = restore(place, "v1")
    found = collect(place, was["room"], was["keys"][0], close=True)
    [game] = found["games"]
    assert (found["closed"], game["ended_at"]) == (True, None)
    assert game["room"]["ending"] == was["ending"]


def test_a_closed_room_of_version_2_gives_up_its_ending(place):
    was = restore(place, "v2")["closed"]
    [game] = collect(place, was["room"], was["key"])["games"]
    assert game["ended_at"] == pytest.approx(was["ended_at"], abs=0.001)
    for field in "ending", "stood_in_plies":
        assert game["room"][field] == was[field]


def test_a_backup_of_a_database_in_use_restores_as_the_hosting_page_says(place, tmp_path):
    was, copy = restore(place, "v1"), tmp_path / "backup"
    with contextlib.closing(Store(place)) as store:
        if isinstance(place, Path):
            # What the shell's `.backup` calls.
            with (
                contextlib.closing(sqlite3.connect(place)) as live,
                contextlib.closing(sqlite3.connect(copy)) as backup,
            ):
                live.backup(backup)
        else:
            run_client("pg_dump", "--format=custom", f"--file={copy}", place)
        store.expire(1e12)
        assert store.latest(was["room"], 0) is None
    if isinstance(place, Path):
        copy.replace(place)
    else:
        run_client("pg_restore", "--clean", "--if-exists", f"--dbname={place}", copy)
    go_on(place, was)


def test_a_room_from_a_newer_server_is_refused():
    fields = json.loads(snapshot.dump(Table().room)) | {"version": snapshot.VERSION + 1}
    with pytest.raises(DurakError, match="newer version"):
        snapshot.load(json.dumps(fields))


@pytest.mark.parametrize(("version", "tally"), [("v1", [0, 2]), ("v2", [0, 2]), ("v3", [2, 0])])
def test_a_room_of_any_version_has_the_epaulettes_of_its_last_game(version, tally):
    table = Table()
    table.room = snapshot.load((SAMPLES / f"{version}-snapshot.txt").read_text().strip())
    end = table.seen()["events"][-1]
    assert (end["epaulettes"], end["epaulettes_on"]) == (2, tally.index(2))
    assert table.players("epaulettes") == tally
