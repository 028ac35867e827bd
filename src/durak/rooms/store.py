"""The queries, the same for both databases. Each blocks, and raises only StoreError."""

import contextlib
import itertools
import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, cast

import sqlalchemy as sa

from ..play.room.messages import Standing
from .clock import Reading
from .databases import Database, Postgres, Sqlite
from .limits import DAYS_KEPT, Limits
from .migrations import migrate
from .rows import Ending, News, StoreError, Update
from .schema import clock, endings, expired, leases, rooms, standings, updates

# A room keeps about so many of its latest updates, and none from before its last finished game.
UPDATES_KEPT = 500
PRUNE_EVERY = 100
# A room's standings hold so many people: those who have played there most recently.
STANDINGS_KEPT = 50
EXPIRED_KEPT_SECONDS = DAYS_KEPT * 24 * 3600
# The most rows that one query takes on, so that none keeps the others waiting.
PAGE = 100
NAMES_A_QUERY = 500

# The most frequent queries are built once: building one costs more than running it.
_LAST = (
    sa.select(updates.c.snapshot)
    .join_from(
        rooms, updates, (updates.c.room == rooms.c.name) & (updates.c.number == rooms.c.number)
    )
    .where(rooms.c.name == sa.bindparam("room"))
)
_LATEST = _LAST.where(rooms.c.expires > sa.bindparam("now"))
_SINCE = (
    sa.select(updates.c.snapshot)
    .where(updates.c.room == sa.bindparam("room"), updates.c.number > sa.bindparam("after"))
    .order_by(updates.c.number)
    .limit(20)
)


class Store:
    def __init__(self, place: Path | str) -> None:
        """Opens a SQLite file or a PostgreSQL URL, and brings its schema up to date."""
        self._writer = secrets.randbits(31)
        try:
            self._database: Database = Sqlite(place) if isinstance(place, Path) else Postgres(place)
        except OSError as error:
            raise StoreError(f"{place}: {error.strerror}") from error
        except ImportError as error:
            raise StoreError("PostgreSQL needs Durak's `postgres` extra.") from error
        try:
            with self._writing() as connection:
                self._database.lock_schema(connection)
                migrate(connection)
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._database.reader.dispose()
        self._database.writer.dispose()

    def create(
        self,
        first: Update,
        client: str,
        now: float,
        *,
        per_client: int,
        in_all: int,
        resting: tuple[float, float] = (0, 0),
    ) -> Literal["created", "client_full", "server_full"]:
        """Rooms that expire between the `resting` times count towards neither limit."""
        is_open = sa.select(sa.func.count()).where(
            rooms.c.expires > now, ~rooms.c.expires.between(*resting)
        )
        with self._writing() as connection:
            if connection.scalars(is_open.where(rooms.c.client == client)).one() >= per_client:
                return "client_full"
            if connection.scalars(is_open).one() >= in_all:
                return "server_full"
            row = {"name": first.room, "number": first.number, "client": client}
            connection.execute(rooms.insert(), row | {"due": first.due, "expires": first.expires})
            row = {"room": first.room, "number": first.number, "snapshot": first.snapshot}
            connection.execute(updates.insert(), row | {"writer": self._writer})
            _do_the_rest(connection, first, now)
        return "created"

    def save(self, batch: Sequence[Update], now: float) -> list[bool]:
        """Commits each update that follows its open room's latest, and says which those were."""
        if not any(map(_needs_more, batch)):
            with self._translating():
                return self._database.advance_and_commit(batch, self._writer, now)
        with self._writing() as connection:
            driver = connection.connection.driver_connection
            saved = self._database.advance(driver, batch, self._writer, now)
            for each in itertools.compress(batch, saved):
                _do_the_rest(connection, each, now)
        return saved

    def latest(self, room: str, now: float) -> str | None:
        """The room's snapshot, if it is open."""
        with self._reading() as connection:
            return connection.scalars(_LATEST, {"room": room, "now": now}).first()

    def client(self, room: str) -> str | None:
        """Who opened the room. None once it has been closed."""
        with self._reading() as connection:
            return connection.scalars(sa.select(rooms.c.client).where(rooms.c.name == room)).first()

    def existed(self, room: str) -> bool:
        either = sa.union_all(
            *(sa.select(t.c.name).where(t.c.name == room) for t in (rooms, expired))
        )
        with self._reading() as connection:
            return connection.execute(either).first() is not None

    def since(self, room: str, after: int) -> Sequence[str]:
        """The first few snapshots that are kept from after that update."""
        with self._reading() as connection:
            return connection.scalars(_SINCE, {"room": room, "after": after}).all()

    def ending(self, room: str, game: int) -> str | None:
        query = sa.select(endings.c.snapshot).where(endings.c.room == room, endings.c.game == game)
        with self._reading() as connection:
            return connection.scalars(query).first()

    def endings(self, room: str, after: int) -> list[tuple[float | None, str]]:
        """The time and the snapshot of each that is kept from after that game, in order."""
        query = sa.select(endings.c.ended_at, endings.c.snapshot).order_by(endings.c.game)
        with self._reading() as connection:
            rows = connection.execute(query.where(endings.c.room == room, endings.c.game > after))
            return [(ended_at, snapshot) for ended_at, snapshot in rows]

    def standings(self, room: str) -> list[Standing]:
        columns = (standings.c[name] for name in Standing.__annotations__)
        with self._reading() as connection:
            rows = connection.execute(sa.select(*columns).where(standings.c.room == room))
            return [cast(Standing, dict(row)) for row in rows.mappings()]

    def numbers(self, names: Collection[str], now: float) -> dict[str, int]:
        """The latest update of each of these rooms that is open."""
        query = sa.select(rooms.c.name, rooms.c.number).where(rooms.c.expires > now)
        with self._reading() as connection:
            return {
                name: number
                for some in _in_parts(names)
                for name, number in connection.execute(query.where(rooms.c.name.in_(some)))
            }

    def due(self, by: float) -> list[tuple[str, float]]:
        query = sa.select(rooms.c.name, rooms.c.due).where(rooms.c.due <= by)
        with self._reading() as connection:
            return [(name, due) for name, due in connection.execute(query)]

    def beat(self) -> tuple[float, float]:
        """Advances the rooms' clock. Gives its seconds, and how long it will now stand still."""
        with self._writing() as connection:
            # A write comes first, because that takes the lock in either database.
            connection.execute(clock.update().values(id=clock.c.id))
            last = Reading(*connection.execute(sa.select(clock.c.seconds, clock.c.as_of)).one())
            now = self._database.unix_time(connection)
            reading = last.at(now)
            connection.execute(clock.update(), reading._asdict())
        return reading.seconds, (reading.as_of or now) - now

    def renew(self, key_hashes: Collection[str], until: float) -> None:
        with self._writing() as connection:
            for some in _in_parts(key_hashes):
                # A locked one is being renewed by another server, and waiting could deadlock.
                free = sa.select(leases.c.key_hash).where(leases.c.key_hash.in_(some))
                chosen = leases.c.key_hash.in_(free.with_for_update(skip_locked=True))
                connection.execute(leases.update().where(chosen).values(until=until))

    def lapsed(self, now: float) -> list[tuple[str, str]]:
        """Some rooms and key hashes whose leases have run out."""
        query = sa.select(leases.c.room, leases.c.key_hash).where(leases.c.until < now).limit(PAGE)
        with self._reading() as connection:
            return [(room, key_hash) for room, key_hash in connection.execute(query)]

    def release(self, key_hashes: Collection[str], now: float) -> None:
        """Forgets those leases, unless they have been renewed since."""
        free = sa.select(leases.c.key_hash).where(leases.c.key_hash.in_(key_hashes))
        free = free.where(leases.c.until < now).with_for_update(skip_locked=True)
        with self._writing() as connection:
            connection.execute(leases.delete().where(leases.c.key_hash.in_(free)))

    def expire(
        self,
        now: float,
        conclude: Callable[[str], Ending | None] = lambda _: None,
        per_client: int = Limits().closed_per_client,
    ) -> None:
        """Closes a few idle rooms, keeping their names and endings, and forgets old ones.

        Given a room's last snapshot, `conclude` may add an ending.
        """
        idle = sa.select(rooms.c.name, rooms.c.client).where(rooms.c.expires <= now).limit(10)
        old = expired.c.since < now - EXPIRED_KEPT_SECONDS
        with self._writing() as connection:
            # As in `beat`, the write comes first.
            _forget_closed(connection, sa.select(expired.c.name).where(old))
            for name, client in connection.execute(idle.with_for_update(skip_locked=True)).all():
                last = connection.scalars(_LAST, {"room": name}).first()
                if last is not None and (ending := conclude(last)):
                    _keep_ending(connection, name, ending, now)
                connection.execute(rooms.delete().where(rooms.c.name == name))
                has_any = connection.scalar(sa.select(sa.exists().where(endings.c.room == name)))
                row = {"name": name, "since": now, "client": client if has_any else None}
                connection.execute(expired.insert(), row)
                own = sa.select(expired.c.name).where(expired.c.client == client)
                excess = own.order_by(expired.c.since.desc()).offset(per_client).limit(PAGE)
                _forget_closed(connection, connection.scalars(excess).all())

    def listen(self) -> Iterator[News]:
        with self._translating():
            yield from self._database.listen(self._writer)

    @contextlib.contextmanager
    def _reading(self) -> Iterator[sa.Connection]:
        with self._translating(), self._database.reader.connect() as connection:
            yield connection

    @contextlib.contextmanager
    def _writing(self) -> Iterator[sa.Connection]:
        with self._translating(), self._database.writer.begin() as connection:
            yield connection

    @contextlib.contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.SQLAlchemyError, self._database.reader.dialect.loaded_dbapi.Error) as error:
            # Only the first line: PostgreSQL's details can quote a row.
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise StoreError(cause) from None


def _needs_more(update: Update) -> bool:
    return bool(update.lease or update.ending or _prunes(update))


def _prunes(update: Update) -> bool:
    return update.number > UPDATES_KEPT and update.number % PRUNE_EVERY == 0


def _do_the_rest(connection: sa.Connection, update: Update, now: float) -> None:
    if update.lease:
        key_hash, until = update.lease
        connection.execute(leases.delete().where(leases.c.key_hash == key_hash))
        connection.execute(
            leases.insert(), {"key_hash": key_hash, "room": update.room, "until": until}
        )
    if _prunes(update):
        old = updates.c.number <= update.number - UPDATES_KEPT
        connection.execute(updates.delete().where(updates.c.room == update.room, old))
    if update.ending:
        _keep_ending(connection, update.room, update.ending, now)
        _keep_standings(connection, update.room, update.ending)
        _forget_updates_before(connection, update.room, update.ending.game)


def _keep_ending(connection: sa.Connection, room: str, ending: Ending, now: float) -> None:
    row = {"room": room, "game": ending.game, "ended_at": now, "snapshot": ending.snapshot}
    connection.execute(endings.insert(), row)
    here = endings.c.room == room
    for game in {*connection.scalars(sa.select(endings.c.game).where(here))} - {*ending.kept}:
        connection.execute(endings.delete().where(here, endings.c.game == game))


def _keep_standings(connection: sa.Connection, room: str, ending: Ending) -> None:
    here = standings.c.room == room
    for standing in ending.standings:
        row = {**standing, "last_game": ending.game}
        own = standings.update().where(here, standings.c.id == standing["id"])
        if not connection.execute(own.values(row | {"games": standings.c.games + 1})).rowcount:
            connection.execute(standings.insert(), row | {"room": room})
    latest = sa.select(standings.c.id).where(here).order_by(standings.c.last_game.desc())
    if excess := connection.scalars(latest.offset(STANDINGS_KEPT)).all():
        connection.execute(standings.delete().where(here, standings.c.id.in_(excess)))


def _forget_updates_before(connection: sa.Connection, room: str, game: int) -> None:
    here = updates.c.room == room
    previous = sa.select(updates.c.number).where(here, updates.c.ends_game == game - 1)
    if (number := connection.scalars(previous).first()) is not None:
        connection.execute(updates.delete().where(here, updates.c.number < number))


def _forget_closed(connection: sa.Connection, names: sa.Select[Any] | Sequence[str]) -> None:
    connection.execute(endings.delete().where(endings.c.room.in_(names)))
    connection.execute(expired.delete().where(expired.c.name.in_(names)))


def _in_parts(items: Collection[str]) -> Iterator[list[str]]:
    listed = list(items)
    return (listed[at : at + NAMES_A_QUERY] for at in range(0, len(listed), NAMES_A_QUERY))
