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

    @property
    def closed_per_client(self) -> int:
        """Closed rooms that keep their endings: all that a client may open, on each of the days."""
        return self.rooms_per_client * DAYS_KEPT
