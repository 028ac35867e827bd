"""The draw by repetition."""

from dataclasses import dataclass

from .cards import Cards
from .live import LiveState
from .options import Rules

REPETITIONS_TO_DRAW = 3

# A seat's own hand and the attacker, at the start of a bout.
SeenBout = tuple[Cards, int]


def can_repeat(rules: Rules) -> bool:
    """Head to head without transfer, each Take leaves the same attacker with fewer cards."""
    return rules.transfer or rules.seats > 2


def progress(state: LiveState) -> int:
    """A number that grows with each draw, discard and going out, and with nothing else."""
    return len(state.discard) + len(state.out) - len(state.deck)


@dataclass(slots=True)
class Repetitions:
    """The bouts begun since the last draw, discard or going out. No earlier one can recur."""

    progress: int
    # Kept apart by seat, because a view holds on to its seat's list.
    seen_by: list[list[SeenBout]]
    times: dict[tuple[tuple[Cards, ...], int], int]

    @classmethod
    def since(cls, state: LiveState) -> "Repetitions":
        repetitions = cls(progress(state), [[] for _ in state.hands], {})
        if can_repeat(state.rules) and not state.table:
            repetitions.add(state)
        return repetitions

    def add(self, state: LiveState) -> bool:
        """Count a bout that is beginning, and say whether that draws the game."""
        hands = tuple(map(tuple, state.hands))
        bout = hands, state.chair
        times = self.times[bout] = self.times.get(bout, 0) + 1
        for seat, hand in enumerate(hands):
            self.seen_by[seat].append((hand, state.attacker))
        return times >= REPETITIONS_TO_DRAW

    def copy(self) -> "Repetitions":
        return Repetitions(self.progress, list(map(list, self.seen_by)), self.times.copy())
