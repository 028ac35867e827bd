"""The kind of table: its seats, its pack and its house rules."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

from .cards import PACKS, Cards
from .errors import DurakError, one_of

HAND_SIZE = 6
MIN_SEATS, MAX_SEATS = 2, 6
TEAM_TABLES = (4, 6)


def pack_of(size: int) -> Cards:
    if not isinstance(size, int) or size not in PACKS:
        raise DurakError("bad_pack", f"A pack has {one_of(PACKS)} cards, not {size!r}.")
    return PACKS[size]


class Switch(NamedTuple):
    """A house rule that is on or off. Requests, flags, records and the page follow from these.

    It changes the game only where each option that `needs` names has one of the values given.
    """

    description: str
    needs: dict[str, tuple[int, ...]]


def _switch(description: str, **needs: tuple[int, ...]) -> bool:
    """Off by default, so that every stored game keeps its meaning."""
    return field(default=False, metadata={"description": description, "needs": needs})


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """By default two seats, 36 cards and no house rule. What cannot be dealt raises."""

    transfer: bool = _switch("A defender may pass the attack on with a card of its rank.")
    first_bout_five: bool = _switch("Five attacks at most until the first discard.")
    seats: int = 2
    pack: int = 36
    first_bout_no_transfer: bool = _switch("No transfer until the first discard.", transfer=(True,))
    # With three seats everyone is a neighbour, and in teams only partners add.
    neighbours_only: bool = _switch(
        "Only the defender's neighbours add cards.", seats=(4, 5, 6), teams=(False,)
    )
    teams: bool = _switch("The even seats play against the odd.", seats=TEAM_TABLES)
    show_trump: bool = _switch(
        "A defender may transfer by showing the trump of the attack's rank.", transfer=(True,)
    )

    def __post_init__(self) -> None:
        if not isinstance(self.seats, int) or not MIN_SEATS <= self.seats <= MAX_SEATS:
            message = f"A table has {MIN_SEATS} to {MAX_SEATS} seats, not {self.seats!r}."
            raise DurakError("bad_seats", message)
        if self.seats * HAND_SIZE > len(pack_of(self.pack)):
            message = f"A pack of {self.pack} has too few cards to deal six to {self.seats} seats."
            raise DurakError("pack_too_small", message, {"pack": self.pack, "seats": self.seats})
        if self.teams and self.seats not in TEAM_TABLES:
            message = f"Teams need {one_of(TEAM_TABLES)} seats, not {self.seats}."
            raise DurakError("teams_need_four", message, {"seats": self.seats})

    @property
    def cards(self) -> Cards:
        """The pack in use, in order."""
        return PACKS[self.pack]

    @property
    def switched_on(self) -> list[str]:
        """The names of the house rules that are on."""
        return [name for name in SWITCHES if getattr(self, name)]


STANDARD = Rules()
SWITCHES: dict[str, Switch] = {
    option.name: Switch(**option.metadata) for option in fields(Rules) if option.type is bool
}
