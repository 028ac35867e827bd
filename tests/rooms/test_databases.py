"""What the store needs of each database, whatever that database's own defaults are."""

import contextlib
import os
import re
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import psycopg
import pytest
import sqlalchemy as sa

from durak.rooms.databases import WRITES_A_CHECKPOINT, Postgres, Sqlite
from durak.rooms.rows import StoreError, Update
from durak.rooms.store import Store
from tests.support.postgres import _environment, postgres_folder
from tests.support.programs import ROOT


def test_sqlite_writes_through_to_the_disk_and_never_checkpoints_by_itself(tmp_path):
    database = Sqlite(tmp_path / "rooms.db")
    with database.writer.connect() as connection:
        names = "synchronous", "fullfsync", "wal_autocheckpoint"
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == [
            2,
            1,
            0,
        ]
    database.writer.dispose()


def test_no_other_writer_can_commit_during_a_checkpoint_and_the_log_stays_short(tmp_path):
    path, met, sizes = tmp_path / "rooms.db", [], []

    def try_to_write(connection, cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with contextlib.closing(sqlite3.connect(path, timeout=0)) as other:
                with pytest.raises(sqlite3.OperationalError, match="locked"):
                    other.execute("BEGIN IMMEDIATE")
                met.append(statement)

    with contextlib.closing(Store(path)) as store:
        for event in "before_cursor_execute", "after_cursor_execute":
            sa.event.listen(store._database.reader, event, try_to_write)
        for _ in range(3):
            for _ in range(WRITES_A_CHECKPOINT // 2):
                store.beat()
                store.save([Update("none", 1, "")], 0)
            sizes.append(path.with_name("rooms.db-wal").stat().st_size)
    assert len(met) == 2 * 3
    assert sizes[-1] == sizes[0]


@pytest.mark.slow
def test_servers_write_at_once_to_a_postgres_whose_default_is_serializable(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        setting = "default_transaction_isolation = 'serializable'"
        connection.execute(f"ALTER DATABASE {connection.info.dbname} SET {setting}")

    def serve(_):
        with contextlib.closing(Store(url)) as store:
            return len([store.beat() for _ in range(50)])

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(serve, range(2))) == [50, 50]


@pytest.mark.slow
def test_a_url_with_several_hosts_uses_the_first_that_answers(postgres):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = postgres.new_database().replace("@", f"@127.0.0.1:{closed.getsockname()[1]},")
        with contextlib.closing(Store(url + "?connect_timeout=2")) as store:
            assert store.due(0) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scheme", "typed"), [("postgres", "a/b+c="), ("postgresql+x", "a%2Fb+c=")]
)
def test_a_password_may_be_typed_as_it_is_or_escaped(postgres, scheme, typed):
    url, role = postgres.new_database(), scheme.replace("+", "_") + "_user"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'a/b+c='")
    database = Postgres(f"{scheme}://{role}:{typed}@{url.partition('@')[2]}")
    with database.reader.connect() as connection:
        assert connection.exec_driver_sql("SELECT current_user").scalar() == role
    database.reader.dispose()


def test_a_url_that_cannot_be_read_is_not_quoted():
    with pytest.raises(StoreError, match="cannot be read") as raised:
        Postgres("postgresql://durak:hunter2%zz@here/durak")
    assert "hunter2" not in str(raised.value)


@pytest.mark.slow
def test_the_manuals_backup_works_in_a_shell_that_has_no_settings(postgres, tmp_path):
    url = postgres.new_database() + "?sslmode=disable&connect_timeout=9"
    Store(url).close()
    (tmp_path / "durak.env").write_text(f"DURAK_SECRET_KEY=key\nDURAK_DATABASE_URL={url}\n")
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    script = re.search(r"# PostgreSQL\n(.*?)```", manual, re.DOTALL)[1].replace("/etc/", "./")
    folder = postgres_folder()
    # A command that loses the URL then finds no database at all.
    env = _environment(folder) | {"PATH": f"{folder}:{os.defpath}", "PGHOST": str(tmp_path)}
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, env=env, check=True)
    dump = (tmp_path / "rooms.dump").read_bytes()
    assert urlsplit(url).path[1:].encode() in dump
    assert b"CREATE TABLE public.rooms" in dump
