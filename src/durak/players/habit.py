"""Play by habit: the club player's moves, with a learner's lapses."""

import random
from typing import NamedTuple

from ..rules import DONE, Attack, Defend, DurakError, Move, View
from .club import ClubPlayer, is_top_trump


class Lapses(NamedTuple):
    """How often each lapse happens when there is a chance of it."""

    overrates_a_pair: float
    overlooks_a_match: float
    forgets_to_save_trumps: float


AT_HALF_CARE = Lapses(0.7, 0.5, 0.8)


def lapses_at(care: float) -> Lapses:
    return Lapses(*(min(2 * (1 - care) * chance, 1) for chance in AT_HALF_CARE))


def check_share(name: str, value: float) -> float:
    if not isinstance(value, int | float) or not 0 <= value <= 1:
        raise DurakError("bad_setting", f"A level's {name} is from 0 to 1, not {value!r}.")
    return value


class HabitPlayer(ClubPlayer):
    """With full `care` it is the club player.

    With less it leads its best pair, misses cards that match, and spends trumps like plain cards.
    """

    def __init__(self, seed: int | None = None, care: float = 1) -> None:
        self._rng = random.Random(seed)
        self._chances = lapses_at(check_share("care", care))

    def lead(self, view: View) -> Move:
        pairs = [
            move
            for move in view.legal_moves
            if isinstance(move, Attack)
            and len(move.cards) == 2
            and not any(is_top_trump(card, view) for card in move.cards)
        ]
        if pairs and self._lapses(self._chances.overrates_a_pair):
            return max(pairs, key=lambda pair: pair.cards[0].rank)
        return super().lead(view)

    def add(self, view: View) -> Move:
        """Misses a card that it could add, unless its hand is too small to miss one in."""
        if len(view.hand) > 2 and self._lapses(self._chances.overlooks_a_match):
            return DONE
        return super().add(view)

    def defend(self, view: View) -> Move:
        overlooks = len(view.hand) > 2 and self._lapses(self._chances.overlooks_a_match)
        move = self.cover(view) if overlooks else super().defend(view)
        if isinstance(move, Defend) and self._lapses(self._chances.forgets_to_save_trumps):
            defences = [m for m in view.legal_moves if isinstance(m, Defend)]
            if len({defence.attack for defence in defences}) == 1:
                return min(defences, key=lambda defence: defence.card)
        return move

    def _lapses(self, chance: float) -> bool:
        return self._rng.random() < chance
