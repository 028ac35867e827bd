"""The draw by repetition."""

from collections import Counter
from dataclasses import dataclass, field

from .cards import Cards
from .options import Rules
from .state import State

REPETITIONS_TO_DRAW = 3

# A seat's own hand and the attacker, at the start of a bout.
SeenBout = tuple[Cards, int]


def can_repeat(rules: Rules) -> bool:
    """Head to head without transfer, each Take leaves the same attacker with fewer cards."""
    return rules.transfer or rules.seats > 2


@dataclass
class Repetitions:
    """The bouts begun since the last draw, discard or going out. No earlier one can recur."""

    # Kept apart by seat, because a view holds on to its seat's list.
    seen_by: list[list[SeenBout]]
    times: Counter[tuple[tuple[Cards, ...], int]] = field(default_factory=Counter)

    def add(self, state: State) -> bool:
        """Count a bout that is beginning, and say whether that draws the game."""
        bout = state.hands, state.chair
        self.times[bout] += 1
        for seen, hand in zip(self.seen_by, state.hands, strict=True):
            seen.append((hand, state.attacker))
        return self.times[bout] >= REPETITIONS_TO_DRAW

    def copy(self) -> "Repetitions":
        return Repetitions([seen.copy() for seen in self.seen_by], self.times.copy())
