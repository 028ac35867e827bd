"""What happens in one bout of a line, as the referee plays it."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ...rules import TAKE, Attack, Card, Defend, Move, State, play, table_cards


class Step(NamedTuple):
    before: State
    move: Move
    after: State


def steps_of(state: State, line: Sequence[Move]) -> list[Step]:
    steps = []
    for move in line:
        steps.append(Step(state, move, after := play(state, move)[0]))
        state = after
    return steps


def first_bout(steps: list[Step]) -> list[Step]:
    last = next((i for i, step in enumerate(steps) if not step.after.table), len(steps))
    return steps[: last + 1]


class Bout:
    """From the side of the seat that moves first. Nothing here depends on a card that is not laid.

    The seat's `turn` is the cards that it lays before anyone else moves, and `answered` is the
    state that the others then face. `lost` are all that leave its hand and do not come back.
    """

    def __init__(self, steps: list[Step]) -> None:
        first, last, self.end = steps[0].before, steps[-1].before, steps[-1].after
        seat = first.turn
        own = list(takewhile(lambda step: step.before.turn == seat, steps))
        self.turn = [card for step in own for card in step.move.cards]
        self.takes_at_once = any(step.move == TAKE for step in own)
        self.answered = own[-1].after
        self.reply = steps[len(own)].move if steps[len(own) :] else None
        self.taker = last.defender if last.taking else None
        self.table = table_cards(last.table)
        self.lost = set() if self.taker == seat else set(self.table) & set(first.hands[seat])
        # The seat that attacked with each card, and the card that beat each attack.
        self.added: dict[Card, int] = {}
        self.beaten: dict[Card, Card] = {}
        for before, move, _ in steps:
            if isinstance(move, Attack):
                self.added |= dict.fromkeys(move.cards, before.turn)
            elif isinstance(move, Defend):
                self.beaten[move.attack] = move.card
