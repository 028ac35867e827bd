"""The ladder: ten levels that differ only in their settings. docs/ladder.md has their matches."""

from typing import Any, Literal, get_args

from ..engine import MASTER_BUDGET

Level = Literal[
    "novice",
    "beginner",
    "amateur",
    "club",
    "regular",
    "veteran",
    "expert",
    "candidate",
    "champion",
    "master",
]
LADDER: tuple[Level, ...] = get_args(Level)

# Those with a budget are the arguments of `SearchingPlayer`, and the rest those of `HabitPlayer`.
SETTINGS: dict[Level, dict[str, Any]] = {
    "novice": {"care": 0.1},
    "beginner": {"care": 0.5},
    "amateur": {"care": 0.75},
    "club": {"care": 1},
    "regular": {"budget": 2000, "horizon": 0, "memory": 0.75, "reads": False},
    "veteran": {"budget": 2000, "horizon": 12, "memory": 0.8, "reads": False},
    "expert": {"budget": 6000, "memory": 0.85, "reads": False},
    "candidate": {"budget": 2000, "memory": 0.97, "reads": False},
    "champion": {"budget": 2000, "memory": 1, "reads": True},
    "master": {"budget": MASTER_BUDGET, "memory": 1, "reads": True},
}
