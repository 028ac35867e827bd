"""How much the rooms may hold. Each is a setting."""

from dataclasses import dataclass

# How long the name and the endings of a closed room stay.
DAYS_KEPT = 30


@dataclass(frozen=True)
class Limits:
    rooms_per_client: int = 100
    rooms_in_all: int = 20_000
    streams_per_client: int = 100
    streams_in_all: int = 10_000
    idle_seconds: int = 24 * 3600
    # For a room that has been played at.
    played_idle_seconds: int = 90 * 24 * 3600

    @property
    def closed_per_client(self) -> int:
        """Closed rooms that keep their endings: all that a client may open, on each of the days."""
        return self.rooms_per_client * DAYS_KEPT

    def resting(self, now: float) -> tuple[float, float]:
        """A room that expires between these times has been played at, but not of late.

        It does not count as open, or a club's old tables would soon leave no room for a new one.
        """
        return now + self.idle_seconds, now + self.played_idle_seconds - self.idle_seconds
