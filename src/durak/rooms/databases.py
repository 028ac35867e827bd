"""All that differs between SQLite and PostgreSQL: connecting, locking, the time, and news."""

import contextlib
import itertools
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
from .schema import updates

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

    def tell(self, connection: sa.Connection, writer: int, saved: Sequence[Update]) -> None:
        """Lets other processes hear of these once the transaction commits."""

    def listen(self, writer: int) -> Iterator[News]:
        """What other processes write. It yields None first, and then at least every second."""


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

    def tell(self, connection: sa.Connection, writer: int, saved: Sequence[Update]) -> None:
        """The others poll."""

    def listen(self, writer: int) -> Iterator[News]:
        columns = updates.c.id, updates.c.writer, updates.c.room, updates.c.number
        newer = sa.select(*columns).where(updates.c.id > sa.bindparam("seen"))
        with self.reader.connect() as connection:
            seen = connection.scalar(sa.select(sa.func.max(updates.c.id))) or 0
            yield None
            while True:
                # There is one writer at a time, so ids are committed in order.
                rows = connection.execute(newer, {"seen": seen}).all()
                seen = max((row.id for row in rows), default=seen)
                yield [(row.room, row.number) for row in rows if row.writer != writer]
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
        # Whatever the database's default, a write that waited for a row must see it afresh.
        self.writer = engine(isolation_level="READ COMMITTED")
        self.reader = engine(isolation_level="AUTOCOMMIT")
        sa.event.listen(self.writer, "connect", _prepare_postgres)

    def lock_schema(self, connection: sa.Connection) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))

    def unix_time(self, connection: sa.Connection) -> float:
        seconds = sa.extract("epoch", sa.func.clock_timestamp())
        return float(connection.execute(sa.select(seconds)).scalar_one())

    def tell(self, connection: sa.Connection, writer: int, saved: Sequence[Update]) -> None:
        text = " ".join([str(writer), *(f"{each.room} {each.number}" for each in saved)])
        connection.execute(_NOTIFY, {"text": text})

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


_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("text", type_=sa.Text)))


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
    connection.commit()
