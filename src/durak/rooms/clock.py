"""The rooms' clock, which stands still whenever no server can reach the database.

Deadlines and leases are kept in its seconds, so downtime costs nobody their move or their seat.
Every process beats about once a second, and a beat adds the time since anyone's last.
"""

import math
import time
from typing import NamedTuple

BEAT_SECONDS = 1.0
# A longer silence than this is downtime.
LONGEST_GAP = 3.0
# After downtime the clock stands for this much longer, while pages find the server again.
PAUSE = 3.0


class Reading(NamedTuple):
    seconds: float
    # Unix time. It lies ahead during a pause, and is None before the first beat.
    as_of: float | None

    def at(self, now: float) -> "Reading":
        gap = 0.0 if self.as_of is None else now - self.as_of
        if -PAUSE <= gap < 0:
            return self
        if 0 <= gap <= LONGEST_GAP:
            return Reading(self.seconds + gap, now)
        # Downtime, or the machine's time has been set back.
        return Reading(self.seconds, now + PAUSE)


class Clock:
    """Runs on from the last beat, though never for longer than a beat would count."""

    def __init__(self) -> None:
        self._seconds, self._runs_from = 0.0, -math.inf

    @property
    def is_set(self) -> bool:
        """Without a recent beat it may be far behind the clock that other servers have kept."""
        return time.monotonic() - self._runs_from <= LONGEST_GAP

    def set(self, seconds: float, pause: float) -> None:
        self._seconds, self._runs_from = seconds, time.monotonic() + pause

    def now(self) -> float:
        run = min(max(time.monotonic() - self._runs_from, 0.0), LONGEST_GAP)
        return round(self._seconds + run, 3)
