"""All that differs between SQLite and PostgreSQL: connecting, locking, the time, and news.

Storing an update is here too. It is done for every move, and through the driver alone, in as few
statements as each database allows, it takes a fraction of the CPU time.
"""

import contextlib
import itertools
import json
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

import sqlalchemy as sa

from .rows import News, StoreError, Update

PATIENCE_SECONDS = 3
POLL_SECONDS = 0.02
WRITES_A_CHECKPOINT = 100
CHANNEL = "durak_rooms"
# Any number that no other program locks. This one spells "durak".
MIGRATION_LOCK = 0x647572616B


class Database(Protocol):
    reader: sa.Engine
    writer: sa.Engine

    def lock_schema(self, connection: sa.Connection) -> None:
        """Keeps other servers out until the transaction ends."""

    def unix_time(self, connection: sa.Connection) -> float:
        """From one clock, whichever machine asks."""

    def advance(self, driver: Any, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        """Stores each update that follows its open room's latest, and says which those were.

        Other processes hear of them once the driver's connection commits.
        """

    def advance_and_commit(self, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        """In a transaction of its own."""

    def listen(self, writer: int) -> Iterator[News]:
        """What other processes write. It yields None first, and then at least every second."""


def _values(update: Update) -> dict[str, object]:
    return {
        "room": update.room,
        "number": update.number,
        "due": update.due,
        "expires": update.expires,
        "ends_game": update.ending and update.ending.game,
        "snapshot": update.snapshot,
    }


@contextlib.contextmanager
def _driver_of(engine: sa.Engine) -> Iterator[Any]:
    """One of the engine's connections, as the driver has it. After a fault it is not used again."""
    with contextlib.closing(engine.raw_connection()) as connection:
        try:
            yield connection.driver_connection
        except Exception:
            connection.invalidate()
            raise


class Sqlite:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds every hand. SQLite gives its other two files the same mode.
        with contextlib.suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
        self.reader = sa.create_engine(
            sa.URL.create("sqlite", database=str(path)),
            # The driver begins a transaction before the first write, and so none for a read.
            connect_args={"timeout": PATIENCE_SECONDS, "isolation_level": "IMMEDIATE"},
            hide_parameters=True,
        )
        sa.event.listen(self.reader, "connect", _prepare_sqlite)
        # The same connections, with an event of its own.
        self.writer: sa.Engine = self.reader.execution_options()
        self._writes = itertools.count(1)
        sa.event.listen(self.writer, "begin", self._checkpoint_if_due)

    def lock_schema(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def unix_time(self, connection: sa.Connection) -> float:
        return time.time()

    def advance(self, driver: Any, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        saved = []
        for each in batch:
            values = _values(each) | {"writer": writer, "now": now}
            saved.append(driver.execute(_SQLITE_ADVANCE, values).rowcount == 1)
            if saved[-1]:
                driver.execute(_SQLITE_APPEND, values)
        return saved

    def advance_and_commit(self, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        self._checkpoint_if_due(None)
        with _driver_of(self.writer) as driver, driver:
            return self.advance(driver, batch, writer, now)

    def listen(self, writer: int) -> Iterator[News]:
        with _driver_of(self.reader) as driver:
            [(seen,)] = driver.execute("SELECT coalesce(max(id), 0) FROM updates")
            yield None
            while True:
                # There is one writer at a time, so ids are committed in order.
                rows = driver.execute(_SQLITE_NEWER, [seen]).fetchall()
                seen = rows[-1][0] if rows else seen
                yield [(room, number) for _, by, room, number in rows if by != writer]
                time.sleep(POLL_SECONDS)

    def _checkpoint_if_due(self, _: object) -> None:
        """Copies the write-ahead log into the file, while no process can write.

        Before SQLite 3.51.3, a checkpoint that races another process's commit can lose data
        (its "WAL-reset bug"). Automatic checkpoints take no write lock, and the other kinds go on
        without it if it is busy, so one connection holds the lock while another checkpoints.
        """
        if next(self._writes) % WRITES_A_CHECKPOINT == 0:
            with self.reader.connect() as holder, self.reader.connect() as copier:
                holder.exec_driver_sql("BEGIN IMMEDIATE")
                copier.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()


_SQLITE_ADVANCE = """
    UPDATE rooms SET number = :number, due = :due, expires = coalesce(:expires, expires)
    WHERE name = :room AND number = :number - 1 AND expires > :now"""
_SQLITE_APPEND = """
    INSERT INTO updates (room, number, ends_game, writer, snapshot)
    VALUES (:room, :number, :ends_game, :writer, :snapshot)"""
_SQLITE_NEWER = "SELECT id, writer, room, number FROM updates WHERE id > ? ORDER BY id"


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # Changing the journal's mode does not wait for a lock, and servers may start together.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(POLL_SECONDS)
    # A move that was acknowledged must outlast a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute("PRAGMA foreign_keys = ON")


class Postgres:
    def __init__(self, url: str) -> None:
        engine = partial(
            sa.create_engine,
            "postgresql+psycopg://",
            connect_args=_POSTGRES_DEFAULTS | _parameters(url),
            hide_parameters=True,
        )
        self.writer, self.reader = engine(), engine(isolation_level="AUTOCOMMIT")
        for each in self.writer, self.reader:
            sa.event.listen(each, "connect", _prepare_postgres)

    def lock_schema(self, connection: sa.Connection) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    def unix_time(self, connection: sa.Connection) -> float:
        seconds = sa.extract("epoch", sa.func.clock_timestamp())
        return float(connection.execute(sa.select(seconds)).scalar_one())

    def advance(self, driver: Any, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        saved, untried = [False] * len(batch), list(range(len(batch)))
        while untried:
            # A statement can change a room only once, so it takes each room's first.
            first = {batch[at].room: at for at in reversed(untried)}
            given = json.dumps([_values(batch[at]) for at in first.values()])
            values = {"batch": given, "writer": writer, "now": now}
            for room in driver.execute(_POSTGRES_ADVANCE, values).fetchone()[0].split():
                saved[first[room]] = True
            untried = [at for at in untried if first[batch[at].room] != at]
        return saved

    def advance_and_commit(self, batch: Sequence[Update], writer: int, now: float) -> list[bool]:
        with _driver_of(self.reader) as driver:
            return self.advance(driver, batch, writer, now)

    def listen(self, writer: int) -> Iterator[News]:
        with self.reader.connect() as connection:
            try:
                connection.exec_driver_sql(f"LISTEN {CHANNEL}")
                driver: Any = connection.connection.driver_connection
                yield None
                while True:
                    yield []
                    for notice in driver.notifies(timeout=1):
                        sender, *words = notice.payload.split()
                        if sender != str(writer):
                            yield list(zip(words[::2], map(int, words[1::2]), strict=True))
            finally:
                # A connection that listens must not go back to the pool.
                connection.invalidate()


# Rooms are locked in one order on every server, so that two batches cannot deadlock.
_POSTGRES_ADVANCE = f"""
    WITH locked AS (
        SELECT given.* FROM (
            SELECT * FROM json_to_recordset(%(batch)s::json) AS (
                room text, number int, due float8, expires float8, ends_game int, snapshot text
            ) ORDER BY room
        ) AS given, LATERAL (SELECT FROM rooms WHERE name = given.room FOR NO KEY UPDATE) AS own
    ), advanced AS (
        UPDATE rooms
        SET number = locked.number, due = locked.due,
            expires = coalesce(locked.expires, rooms.expires)
        FROM locked
        WHERE name = ANY (ARRAY(SELECT room FROM locked)) AND name = locked.room
            AND rooms.number = locked.number - 1 AND rooms.expires > %(now)s
        RETURNING locked.*
    ), stored AS (
        INSERT INTO updates (room, number, ends_game, writer, snapshot)
        SELECT room, number, ends_game, %(writer)s, snapshot FROM advanced
        RETURNING room, room || ' ' || number AS news
    )
    SELECT coalesce(string_agg(room, ' '), ''),
        pg_notify('{CHANNEL}', concat_ws(' ', %(writer)s, string_agg(news, ' ')))
    FROM stored"""

_POSTGRES_DEFAULTS = {
    # So that a database that has vanished is noticed in seconds.
    "connect_timeout": str(PATIENCE_SECONDS),
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
    # Among several hosts, a standby is passed over.
    "target_session_attrs": "read-write",
}


def _parameters(url: str) -> dict[str, Any]:
    """As libpq reads the URL, except that it may name a driver, or have a slash in its password."""
    from psycopg import ProgrammingError, conninfo

    rest = url.partition("://")[2]
    rest = re.sub(r"^[^:/]*:[^@?]*(?=@)", lambda login: quote(login[0], safe=":%"), rest)
    try:
        return conninfo.conninfo_to_dict(f"postgresql://{rest}")
    except ProgrammingError:
        # Its message may quote the password.
        raise StoreError("DURAK_DATABASE_URL cannot be read as a URL.") from None


def _prepare_postgres(connection: Any, _: object) -> None:
    # A server that freezes in the middle of a write must not keep its locks from the others.
    connection.execute("SET idle_in_transaction_session_timeout = '10s'")
    # Whatever the database's default, a write that waited for a row must see it afresh.
    connection.execute("SET default_transaction_isolation = 'read committed'")
    connection.commit()
