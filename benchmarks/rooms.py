"""Two-person rooms on one web process: python -m benchmarks.rooms

Everything is on 127.0.0.1, with a server and a PostgreSQL that it starts itself. Each person has
a stream and reopens it as the page does. A move's latency runs from when the move was due until
the other seat has its update, so a server that falls behind is charged for it.
"""

import argparse
import asyncio
import contextlib
import json
import os
import random
import resource
import statistics
import tempfile
import time
from collections import Counter

import psutil

from tests.support.postgres import Postgres
from tests.support.server import Server

MOVE_SECONDS = 3
STREAM_SECONDS = 25
# Under the server's five, so that no connection is reused just as it closes.
KEEP_ALIVE_SECONDS = 4
AT_ONCE = 20
# A database on a slow disk can take several times longer, but no run goes on for ever.
MOST_SECONDS = 900
MOST_FILES = 65_536
# One address plays for everyone.
LIMITS = {
    f"DURAK_{what}_{who}": "100000"
    for what in ("ROOMS", "STREAMS")
    for who in ("PER_CLIENT", "IN_ALL")
}


class RefusedError(Exception):
    pass


class Connection:
    """Just enough HTTP, since the load shares the machine with the server."""

    def __init__(self, port):
        self._port, self.reader, self._writer = port, None, None
        self._used_at = 0.0

    async def send(self, method, path, headers, body=b""):
        """The length of the reply's body, if it states one."""
        idle, self._used_at = time.monotonic() - self._used_at, time.monotonic()
        if self.reader is None or self.reader.at_eof() or idle > KEEP_ALIVE_SECONDS:
            self.close()
            self.reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self._writer.write(
            f"{method} /api/{path} HTTP/1.1\r\nHost: a\r\n{lines}\r\n".encode() + body
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        if head[9:12] != b"200":
            self.close()
            raise RefusedError(head[9:12].decode())
        return int(head.partition(b"content-length: ")[2].partition(b"\r")[0] or 0)

    async def post(self, path, key="", **fields):
        body = json.dumps(fields).encode()
        headers = {"Content-Type": "application/json", "Content-Length": len(body)}
        length = await self.send("POST", path, headers | {"Authorization": f"Bearer {key}"}, body)
        return await self.reader.readexactly(length)

    async def chunks(self):
        while size := int(await self.reader.readline(), 16):
            yield await self.reader.readexactly(size + 2)
        await self.reader.readline()
        self._used_at = time.monotonic()

    def close(self):
        if self._writer:
            self._writer.close()
        self.reader = self._writer = None


class Person:
    def __init__(self, port, room, key, rng):
        self.key, self.latest, self.heard_at = key, {"update": 0}, 0.0
        self._news = asyncio.Event()
        self._task = asyncio.create_task(self._follow(Connection(port), room, rng))

    async def _follow(self, connection, room, rng):
        # People did not all arrive in the same second.
        seconds = rng.randint(1, STREAM_SECONDS)
        with contextlib.closing(connection):
            while True:
                headers = {"Authorization": f"Bearer {self.key}"}
                headers["Last-Event-ID"] = self.latest["update"] or 2
                try:
                    await connection.send("GET", f"rooms/{room}/events?seconds={seconds}", headers)
                    async for chunk in connection.chunks():
                        self._hear(chunk)
                except (RefusedError, OSError, EOFError, ValueError):
                    connection.close()
                    await asyncio.sleep(1)
                seconds = STREAM_SECONDS

    def _hear(self, chunk):
        for event in chunk.split(b"\n\n"):
            if event.startswith(b"id: "):
                self.heard_at, update = time.monotonic(), json.loads(event.partition(b"data: ")[2])
                assert update["update"] == (self.latest["update"] or 2) + 1, "Missed or repeated."
                self.latest = update
                self._news.set()

    async def see(self, ply):
        while not self.latest.get("game") or self.latest["game"]["ply"] < ply:
            self._news.clear()
            await self._news.wait()

    def close(self):
        if self._task.done():
            self._task.result()
        self._task.cancel()


class Table:
    def __init__(self, port, rng):
        self._port, self._rng, self._connection, self._people = port, rng, Connection(port), []

    async def open(self):
        host = json.loads(await self._connection.post("rooms", name="Anna"))
        self._path = f"rooms/{host['room']}"
        guest = json.loads(await self._connection.post(f"{self._path}/seats", name="Boris"))
        await self._connection.post(f"{self._path}/start", host["key"])
        self._people = [
            Person(self._port, host["room"], p["key"], self._rng) for p in (host, guest)
        ]
        for person in self._people:
            await person.see(0)

    async def move(self):
        """When the other seat heard of it. After the last move, two more people take the table."""
        seat = self._people[0].latest["view"]["to_move"]
        mover, other = self._people[seat], self._people[1 - seat]
        view, ply = mover.latest["view"], mover.latest["game"]["ply"]
        await self._connection.post(
            f"{self._path}/moves", mover.key, move=view["legal_moves"][0], ply=ply
        )
        await other.see(ply + 1)
        heard_at = other.heard_at
        await mover.see(ply + 1)
        if mover.latest["ending"]:
            await self.replace()
        return heard_at

    async def replace(self):
        self.close()
        for person in self._people:
            await self._connection.post(f"{self._path}/leave", person.key)
        await self.open()

    def close(self):
        self._connection.close()
        for person in self._people:
            person.close()


async def for_each(tables, work):
    waiting = iter(tables)

    async def worker():
        for table in waiting:
            await work(table)

    await asyncio.gather(*(worker() for _ in range(AT_ONCE)))


async def play(tables, seconds, rng):
    """The latency of each move, and the failures that stopped any tables."""
    latencies, failures, begins = [], Counter(), time.monotonic()

    async def keep_moving(table):
        due = begins + rng.uniform(0, MOVE_SECONDS)
        while max(due, time.monotonic()) < begins + seconds:
            await asyncio.sleep(due - time.monotonic())
            try:
                latencies.append(await table.move() - due)
            except (RefusedError, OSError, EOFError) as error:
                failures[repr(error) if isinstance(error, RefusedError) else "dropped"] += 1
                return
            due += MOVE_SECONDS

    await asyncio.gather(*map(keep_moving, tables))
    return latencies, dict(failures)


def cpu_seconds(process):
    """PostgreSQL works in its children. The load's are the server and PostgreSQL."""
    family = [process] if process.pid == os.getpid() else [process, *process.children()]
    return sum(each.cpu_times().user + each.cpu_times().system for each in family)


def megabytes(process):
    return f"{process.memory_info().rss / 1e6:.1f}"


async def open_tables(port, count, plies, rng):
    """Each is some way into its game, by at most so many plies."""
    tables = [Table(port, rng) for _ in range(count)]

    async def open_patiently(table):
        """With far too many rooms, the server is overloaded before the last one opens."""
        while True:
            with contextlib.suppress(RefusedError, OSError, EOFError):
                return await table.open()
            table.close()
            await asyncio.sleep(1)

    async def into_the_game(table):
        for _ in range(rng.randint(0, plies)):
            await table.move()

    await for_each(tables, open_patiently)
    await for_each(tables, into_the_game)
    return tables


async def measure(server, database, options):
    rng, web = random.Random(1), psutil.Process(server.process.pid)
    watched = {"web process": web, "load": psutil.Process()} | database
    tables = await open_tables(server.port, options.rooms, options.plies, rng)
    before, begins = {name: cpu_seconds(each) for name, each in watched.items()}, time.monotonic()
    latencies, stopped = await play(tables, options.seconds, rng)
    took, moves = time.monotonic() - begins, len(latencies)
    cuts = statistics.quantiles(latencies, n=100)
    wanted = options.rooms / MOVE_SECONDS
    print(f"  {moves} moves, {moves / took:.0f} a second of {wanted:.0f}; failed: {stopped or 0}")
    print(f"  to the other seat: median {cuts[49] * 1e3:.1f} ms, p99 {cuts[98] * 1e3:.1f} ms, "
          f"most {max(latencies) * 1e3:.0f} ms")  # fmt: skip
    for name, process in watched.items():
        used = cpu_seconds(process) - before[name]
        print(
            f"  CPU of the {name}: {used / moves * 1e3:.2f} ms a move, {used / took:.0%} of a core"
        )
    memory = [megabytes(web)]
    for _ in range(0 if stopped else options.rounds):
        await for_each(tables, Table.replace)
        memory.append(megabytes(web))
    print(f"  MB, then after each replacement of every room: {', '.join(memory)}")
    print(f"  load average: {os.getloadavg()[0]:.1f}", flush=True)
    for table in tables:
        table.close()


@contextlib.contextmanager
def serving(kind, **env):
    """A server on a new database of that kind, and any database process, by name."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, MOST_FILES), most))
    with contextlib.ExitStack() as stack:
        database = {}
        if kind == "postgres":
            postgres = stack.enter_context(Postgres(durable=True))
            env["DURAK_DATABASE_URL"] = postgres.new_database()
            database = {"database": psutil.Process(postgres.process.pid)}
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        yield stack.enter_context(Server(folder, env=LIMITS | env)), database


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=40, help="of timed play")
    parser.add_argument("--plies", type=int, default=30, help="the most that a room starts at")
    parser.add_argument("--rounds", type=int, default=3, help="of replacing every room")
    parser.add_argument("--database", choices=["sqlite", "postgres"], help="by default, both")
    options = parser.parse_args()
    for kind in [options.database] if options.database else ["sqlite", "postgres"]:
        with serving(kind) as (server, database):
            print(f"{kind}, {options.rooms} rooms", flush=True)
            asyncio.run(asyncio.wait_for(measure(server, database, options), MOST_SECONDS))


if __name__ == "__main__":
    main()
