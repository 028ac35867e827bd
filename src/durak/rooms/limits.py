"""How much the rooms may hold. A host can change each."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    rooms_per_client: int = 100
    rooms_in_all: int = 20_000
    streams_per_client: int = 100
    streams_in_all: int = 10_000
    idle_seconds: int = 24 * 3600
