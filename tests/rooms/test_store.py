"""Every test that takes `store` or `place` runs on SQLite and on PostgreSQL."""

import contextlib
import itertools
import shutil
import stat
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from durak.rooms import clock, migrations, schema
from durak.rooms import store as store_module
from durak.rooms.rows import Ending, StoreError, Update
from durak.rooms.store import Store

NOW, LATER = 1000.0, 2000.0


@pytest.fixture
def store(place):
    with contextlib.closing(Store(place)) as opened:
        yield opened


@pytest.fixture
def other(place, store):
    """As another process has it."""
    with contextlib.closing(Store(place)) as opened:
        yield opened


def create(store, name="a", client="home", expires=LATER, per_client=9, in_all=9, **fields):
    first = Update(name, 1, f"{name}1", expires=expires, **fields)
    return store.create(first, client, NOW, per_client=per_client, in_all=in_all)


def save(store, batch):
    return store.save(batch, NOW)


def update(number, name="a", **fields):
    return Update(name, number, f"{name}{number}", **fields)


def test_an_update_counts_only_if_it_follows_the_latest(store):
    create(store), create(store, "b")
    batch = [update(2, "b"), update(2), Update("a", 2, "rival"), update(4), update(2, "nowhere")]
    assert save(store, batch) == [True, True, False, False, False]
    assert (store.latest("a", NOW), store.since("a", 0)) == ("a2", ["a1", "a2"])
    assert store.numbers(["a", "b", "nowhere"], NOW) == {"a": 2, "b": 2}


def test_of_two_servers_that_race_for_each_number_exactly_one_wins(store, other):
    create(store), create(store, "b")
    together = threading.Barrier(2)

    def race(racer, names):
        wins = []
        for number in range(2, 20):
            together.wait()
            saved = save(racer, [update(number, name) for name in names])
            wins += [(name, number) for name in itertools.compress(names, saved)]
        return wins

    with ThreadPoolExecutor() as pool:
        wins = sorted(itertools.chain(*pool.map(race, (store, other), ("ab", "ba"))))
    assert wins == list(itertools.product("ab", range(2, 20)))
    assert store.since("a", 1) == [f"a{number}" for number in range(2, 20)]


def test_another_process_hears_of_what_is_committed_but_not_of_its_own(store, other):
    create(store), create(store, "b")
    with contextlib.closing(other.listen()) as news:
        assert next(news) is None
        save(other, [update(2, "b")])
        save(store, [update(2), update(9)])
        assert next(filter(None, itertools.islice(news, 200))) == [("a", 2)]


def test_the_largest_batch_fits_in_a_notification(store):
    from durak.rooms.async_store import MAX_BATCH

    names = [f"{number:026}" for number in range(MAX_BATCH)]
    for name in names:
        create(store, name, per_client=999, in_all=999)
    assert all(save(store, [update(2, name) for name in names]))


def ending(game, kept=range(99)):
    return Ending(game, f"end{game}", kept)


def test_old_updates_go_but_the_end_of_a_game_stays(store, monkeypatch):
    monkeypatch.setattr(store_module, "UPDATES_KEPT", 6)
    monkeypatch.setattr(store_module, "PRUNE_EVERY", 4)
    create(store)
    save(store, [update(n, ending=ending(1) if n == 3 else None) for n in range(2, 13)])
    assert store.since("a", 0) == ["a7", "a8", "a9", "a10", "a11", "a12"]
    assert (store.ending("a", 1), store.ending("a", 2)) == ("end1", None)


def test_the_end_of_a_game_clears_away_earlier_games_and_endings_that_are_not_kept(store):
    create(store)
    ends = {3: ending(1), 5: ending(2), 7: ending(3, kept={1, 3})}
    save(store, [update(number, ending=ends.get(number)) for number in range(2, 8)])
    assert store.since("a", 0) == ["a5", "a6", "a7"]
    assert store.endings("a", 0) == [(NOW, "end1"), (NOW, "end3")]
    assert store.endings("a", 1) == [(NOW, "end3")]


def test_endings_stay_for_thirty_days_after_their_room_closes(store):
    create(store), save(store, [update(2, ending=ending(1))])
    store.expire(LATER, conclude={"a2": ending(2)}.get)
    store.expire(LATER + 30 * 24 * 3600)
    assert (store.client("a"), store.endings("a", 0)) == (None, [(NOW, "end1"), (LATER, "end2")])
    store.expire(LATER + 30 * 24 * 3600 + 1)
    assert store.endings("a", 0) == []


def test_one_clients_closed_rooms_keep_only_so_many_endings_and_cost_another_none(store):
    create(store, "z", "away"), save(store, [update(2, "z", ending=ending(1))])
    for later, name in enumerate("abcd"):
        create(store, name)
        if name != "d":
            save(store, [update(2, name, ending=ending(1))])
        store.expire(LATER + later, per_client=2)
    assert [name for name in "abcdz" if store.endings(name, 0)] == ["b", "c", "z"]


def test_open_rooms_are_limited_for_a_client_and_in_all(store):
    create(store, "idle", expires=NOW - 1)
    limits = {"per_client": 2, "in_all": 3}
    assert [create(store, name, **limits) for name in "abc"] == [*["created"] * 2, "client_full"]
    assert create(store, "d", "away", **limits) == "created"
    assert create(store, "e", "abroad", **limits) == "server_full"
    assert not store.existed("c")


def test_an_idle_room_leaves_only_its_name_and_then_nothing(store):
    create(store, due=5, lease=("hash", 5)), create(store, "b")
    save(store, [update(2, due=5), update(2, "b", expires=LATER + 1)])
    assert (store.latest("a", LATER), store.latest("b", LATER)) == (None, "b2")
    assert store.save([update(3, expires=2 * LATER)], LATER) == [False]
    store.expire(LATER)
    assert (store.since("a", 0), store.due(9), store.lapsed(9)) == ([], [], [])
    assert (store.existed("a"), save(store, [update(3)]), store.since("b", 1)) == (1, [0], ["b2"])
    store.expire(LATER + store_module.EXPIRED_KEPT_SECONDS + 1)
    assert not store.existed("a")


def test_what_is_due_is_found_until_it_is_done(store):
    create(store, due=10), create(store, "b", due=20), create(store, "c")
    assert store.due(15) == [("a", 10)]
    save(store, [update(2)])
    assert store.due(99) == [("b", 20)]


def test_a_lease_lapses_unless_any_server_renews_it(store, other):
    create(store, lease=("anna", 10))
    save(store, [update(2, lease=("boris", 10))])
    other.renew(["anna", "nobody"], 20)
    assert store.lapsed(15) == [("a", "boris")]
    # He is back before the lapse has been dealt with.
    save(other, [update(3, lease=("boris", 30))])
    store.release(["boris"], 15)
    store.release(["anna"], 25)
    assert store.lapsed(99) == [("a", "boris")]


def test_the_clock_counts_the_time_once_however_many_beat_and_not_downtime(store, other):
    def beat(which, at):
        which._database.unix_time = lambda _: at
        return which.beat()

    beats = [(store, 100), (other, 100.5), (store, 101), (other, 500), (store, 502), (store, 504)]
    assert [beat(*each) for each in beats] == [(0, 0), (0.5, 0), (1, 0), (1, 3), (1, 1), (2, 0)]
    # The machine's time is set back.
    assert [beat(store, 7), beat(store, 11)] == [(2, clock.PAUSE), (3, 0)]


def test_the_clock_runs_by_the_databases_own_time(store):
    first, _ = store.beat()
    assert first < store.beat()[0] <= clock.LONGEST_GAP


def test_the_migrations_make_the_schema_that_the_queries_use(store):
    with store._reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.slow
def test_servers_that_start_together_migrate_once(place):
    opening = f"Store({'Path' * isinstance(place, Path)}({str(place)!r})).beat()"
    program = f"from durak.rooms.store import *; print(flush=True); input(); {opening}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with contextlib.ExitStack() as stack:
        command = [sys.executable, "-c", program]
        servers = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for server in servers:
            server.stdout.readline()
        for server in servers:
            server.stdin.write(b"\n")
            server.stdin.flush()
        assert [server.wait() for server in servers] == [0, 0, 0]


def with_migration(monkeypatch, tmp_path, statements):
    folder = shutil.copytree(Path(migrations.__file__).parent, tmp_path / "migrations")
    body = "".join(f"    op.execute({statement!r})\n" for statement in statements)
    head = 'from alembic import op\nrevision, down_revision = "next", "2"\ndef upgrade():\n'
    (folder / "versions" / "next.py").write_text(head + body)
    monkeypatch.setattr(migrations, "__file__", str(folder / "__init__.py"))


def test_an_older_server_refuses_a_newer_schema(store, place, monkeypatch, tmp_path):
    create(store)
    with_migration(monkeypatch, tmp_path, ["ALTER TABLE rooms ADD COLUMN title TEXT"])
    with contextlib.closing(Store(place)) as newer:
        assert newer.latest("a", NOW) == "a1"
    monkeypatch.undo()
    with pytest.raises(StoreError, match="version next, which only a newer Durak"):
        Store(place)


def test_a_migration_that_fails_changes_nothing(store, place, monkeypatch, tmp_path):
    with_migration(monkeypatch, tmp_path, ["DROP TABLE leases", "DROP TABLE nothing_of_the_kind"])
    with pytest.raises(StoreError, match="nothing_of_the_kind"):
        Store(place)
    monkeypatch.undo()
    with contextlib.closing(Store(place)) as again:
        assert again.lapsed(NOW) == []


@pytest.mark.skipif(sys.platform == "win32", reason="It has no modes.")
def test_only_its_owner_can_read_the_hands_in_a_sqlite_file(tmp_path):
    with contextlib.closing(Store(tmp_path / "rooms.db")) as store:
        create(store)
        assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600] * 3


def test_a_full_disk_loses_no_part_of_what_was_committed(tmp_path):
    with contextlib.closing(Store(tmp_path / "rooms.db")) as store:
        create(store)
        limit = "PRAGMA max_page_count = {}".format
        with store._reading() as connection:
            connection.exec_driver_sql(limit(1))
        with pytest.raises(StoreError, match="disk is full"):
            save(store, [Update("a", 2, "long" * 10_000)])
        assert save(store, [update(2)]) == [True]


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    (path := tmp_path / "rooms.db").write_text("my notes " * 50)
    with pytest.raises(StoreError, match="not a database"):
        Store(path)
    assert path.read_text() == "my notes " * 50
    with pytest.raises(StoreError, match="under a file"):
        Store(path / "under a file" / "rooms.db")


@pytest.mark.slow
def test_no_error_repeats_the_password(postgres):
    wrong = sa.make_url(postgres.url("postgres")).set(password="hunter2")
    for url in wrong.render_as_string(hide_password=False), "postgresql://me:hunter2@here:there":
        with pytest.raises(StoreError) as raised:
            Store(url)
        assert "hunter2" not in str(raised.value)
