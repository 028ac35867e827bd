"""Limits how often one client may ask for costly work."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

from durak.rules import DurakError

MAX_CLIENTS = 20_000


class RateLimiter:
    """A token bucket for each recent client: it holds a minute's requests and refills evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str, cost: int = 1) -> None:
        cost = min(cost, self._per_minute)
        client, now, per_second = client_of(address), self._clock(), self._per_minute / 60
        left, then = self._buckets.get(client, (self._per_minute, now))
        left = min(self._per_minute, left + (now - then) * per_second)
        if left < cost:
            sentence = f"One address may make {self._per_minute} such requests a minute."
            wait = math.ceil((cost - left) / per_second)
            raise DurakError("too_many_requests", sentence, {"seconds": wait})
        self._buckets[client] = (left - cost, now)
        self._buckets.move_to_end(client)
        if len(self._buckets) > MAX_CLIENTS:
            self._buckets.popitem(last=False)


def client_of(address: str) -> str:
    """An IPv6 subscriber has a whole /64 to choose from, so that counts as one client."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
