"""A client for the rooms' routes, written from docs/rooms.md."""

import contextlib
import json

from tests.support.api import Api


class Seat:
    """One person's requests. With no key, someone who has only the link."""

    def __init__(self, api: Api, room, key=None):
        self.api, self.room, self.key = api, room, key

    @classmethod
    def host(cls, api, name="Anna", **body):
        admitted = api.ask("rooms", name=name, **body)
        return cls(api, admitted["room"], admitted["key"])

    def invite(self, name="Boris", api=None):
        api = api or self.api
        return Seat(api, self.room, api.ask(f"rooms/{self.room}/seats", name=name)["key"])

    def through(self, api):
        """The same seat, at another server."""
        return Seat(api, self.room, self.key)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.key}"} if self.key else {}

    def get(self, route=""):
        return self.api.get(f"api/rooms/{self.room}/{route}".rstrip("/"), headers=self.headers)

    def post(self, route, **body):
        return self.api.post(f"api/rooms/{self.room}/{route}", json=body, headers=self.headers)

    def look(self, route=""):
        return succeeded(self.get(route))

    def ask(self, route, **body):
        return succeeded(self.post(route, **body))

    def refusal(self, route, **body):
        return refused(self.post(route, **body))

    def move(self):
        """Makes the first legal move, and gives the reply."""
        view = self.look()["view"]
        return self.ask("moves", move=view["legal_moves"][0], ply=len(view["history"]))

    @contextlib.contextmanager
    def stream(self, after=None, **params):
        """Yields an iterator of updates. A refusal that ends the stream is its last item."""
        headers = self.headers | ({} if after is None else {"Last-Event-ID": str(after)})
        route = f"api/rooms/{self.room}/events"
        with self.api.stream("GET", route, headers=headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield read_events(response.iter_lines())


def succeeded(response):
    assert response.status_code == 200, response.text
    return response.json()


def refused(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def read_events(lines, heartbeats=6):
    """Gives up after so many heartbeats in a row, so that a test fails instead of hanging."""
    fields, quiet = {}, 0
    for line in lines:
        if line == ":":
            quiet += 1
            assert quiet <= heartbeats, "The stream has nothing more to say."
        elif line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif fields:
            data = json.loads(fields["data"])
            assert fields.get("event") == "refusal" or int(fields["id"]) == data["update"]
            yield data
            fields, quiet = {}, 0


def until(updates, test):
    """The updates up to and including the first that passes the test."""
    seen = []
    for update in updates:
        seen.append(update)
        if test(update):
            return seen
    raise AssertionError(f"The stream ended after {seen[-1:]}.")


def mover(*seats):
    """Whichever of these is to move, or None."""
    return next((seat for seat in seats if seat.look()["view"]["legal_moves"]), None)


def play_out(*seats):
    while seat := mover(*seats):
        seat.move()
