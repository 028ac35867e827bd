"""The kind of table: its seats, its pack and its house rules."""

from dataclasses import dataclass, fields

from .cards import PACKS, Cards
from .errors import DurakError

HAND_SIZE = 6
MIN_SEATS, MAX_SEATS = 2, 6
TEAM_SEATS = 4


def pack_of(size: int) -> Cards:
    if not isinstance(size, int) or size not in PACKS:
        raise DurakError("bad_pack", f"A pack has 24, 36 or 52 cards, not {size!r}.")
    return PACKS[size]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """By default two seats, 36 cards and no house rule. What cannot be dealt raises."""

    transfer: bool = False
    first_bout_five: bool = False
    seats: int = 2
    pack: int = 36
    first_bout_no_transfer: bool = False
    neighbours_only: bool = False
    teams: bool = False

    def __post_init__(self) -> None:
        if not isinstance(self.seats, int) or not MIN_SEATS <= self.seats <= MAX_SEATS:
            message = f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {self.seats!r}."
            raise DurakError("bad_seats", message)
        if self.seats * HAND_SIZE > len(pack_of(self.pack)):
            message = f"A pack of {self.pack} has too few cards to deal six to {self.seats} seats."
            raise DurakError("pack_too_small", message, {"pack": self.pack, "seats": self.seats})
        if self.teams and self.seats != TEAM_SEATS:
            message = f"Teams need {TEAM_SEATS} seats, not {self.seats}."
            raise DurakError("teams_need_four", message, {"seats": self.seats})

    @property
    def cards(self) -> Cards:
        """The pack in use, in order."""
        return PACKS[self.pack]


STANDARD = Rules()
# The options that are on or off.
SWITCHES = tuple(field.name for field in fields(Rules) if field.type is bool)
