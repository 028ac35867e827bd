"""A view as a row of zeros and ones. It is made from the view alone, and so can hold no more."""

from functools import cache
from itertools import accumulate
from typing import Any

from ..rules import FULL_PACK, Cards, Rules, View, open_attacks, table_cards
from ..rules.state import MAX_ATTACKS
from .actions import ACTIONS, action_of
from .numbering import card_numbers

# NumPy arrays, under the names `observation` and `action_mask`.
Observation = dict[str, Any]

CARD_PARTS = ("hand", "table", "open", "face_up", "discard", "unseen")
SEAT_PARTS = ("out", "to_move", "attacker", "defender", "leader", "chair")


def layout(rules: Rules | None = None) -> dict[str, slice]:
    """Where each part lies in an observation at this table."""
    return dict(_layout(rules or Rules()))


def observation_size(rules: Rules) -> int:
    return int(max(part.stop for part in _layout(rules).values()))


def observe(view: View) -> Observation:
    """What both environments give the seat that has this view."""
    import numpy as np

    parts = _layout(view.rules)
    observation, mask = np.zeros(observation_size(view.rules), np.int8), np.zeros(ACTIONS, np.int8)
    observation[[parts[name].start + at for name, ones in _ones(view).items() for at in ones]] = 1
    mask[[action_of(move, view) for move in view.legal_moves]] = 1
    return {"observation": observation, "action_mask": mask}


@cache
def _layout(rules: Rules) -> dict[str, slice]:
    sizes = {
        **dict.fromkeys(CARD_PARTS, rules.pack),
        "known": rules.seats * rules.pack,
        "hand_sizes": rules.seats * rules.pack,
        "deck_size": rules.pack,
        **dict.fromkeys(SEAT_PARTS, rules.seats),
        "room": MAX_ATTACKS,
        "taking": 1,
    }
    if rules.show_trump:
        sizes["trump_shown"] = 1
    ends = accumulate(sizes.values())
    return {name: slice(end - sizes[name], end) for name, end in zip(sizes, ends, strict=True)}


def _ones(view: View) -> dict[str, list[int]]:
    """The places of the ones within each part."""
    pack, seats, numbers = view.rules.pack, view.rules.seats, card_numbers(view.trump)

    def places(cards: Cards) -> list[int]:
        return [numbers[card] - (len(FULL_PACK) - pack) for card in cards]

    def steps_to(seat: int) -> int:
        return (seat - view.seat) % seats

    def by_seat(rows: list[Any]) -> list[int]:
        return [steps_to(seat) * pack + at for seat, row in enumerate(rows) for at in row]

    ones = {
        "hand": places(view.hand),
        "table": places(table_cards(view.table)),
        "open": places(open_attacks(view.table)),
        "face_up": places((view.face_up,) if view.face_up else ()),
        "discard": places(view.discard),
        "unseen": places(view.unseen),
        "known": by_seat([places(cards) for cards in view.known]),
        "hand_sizes": by_seat([range(size) for size in view.hand_sizes]),
        "deck_size": list(range(view.deck_size)),
        "out": [steps_to(seat) for seat in view.out],
    }
    if view.to_move is None:
        return ones
    return ones | {
        "to_move": [steps_to(view.to_move)],
        "attacker": [steps_to(view.attacker)],
        "defender": [steps_to(view.defender)],
        "leader": [steps_to(view.leader)],
        "chair": [steps_to(view.chair)],
        "room": list(range(view.limit - len(view.table))),
        "taking": [0] if view.taking else [],
        "trump_shown": [0] if view.trump_shown else [],
    }
