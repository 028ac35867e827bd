"""The belief network: from the opponent's moves to what they hold, and to how they play.

It keeps a chance for each card, once for a sharp opponent and once for one who plays by habit.
At each clue a small network moves every suspect's odds, and says how far the move speaks for
habit. The counting is not learned: the chances always add up to the number of hidden cards, and a
refill spreads the new ones evenly. `xp` is NumPy in play and JAX's copy of it in training.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from . import weight_files
from .kernel.rules.cards import PACK_SIZE

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "networks" / "beliefs.npz"
WIDTH, OUTPUTS = 64, 6
SHARP, HABIT = STYLES = range(2)
# No card is ever ruled out or in by the way that someone played, since a person may play anything.
LEAST_CHANCE = 0.001

Weights = dict[str, Any]


class Steps(NamedTuple):
    """Clues as arrays, whose first axis is time and whose last, where there is one, is the card."""

    suspects: Any
    laid: Any
    kept: Any  # the hidden cards left after the move
    drawn: Any  # and those drawn before the next


def as_flags(cards: Any) -> Any:
    return (cards[..., None] >> np.arange(PACK_SIZE) & 1).astype(np.float32)


def steps_of(clues: Any) -> Steps:
    held = np.bitwise_count(clues["held"]).astype(np.float32)
    kept = np.concatenate([held[:1], held[:-1]]) - np.bitwise_count(clues["laid"])
    drawn = np.maximum(held - kept, 0)
    return Steps(as_flags(clues["suspects"]), as_flags(clues["laid"]), kept, drawn)


def first_chances(steps: Steps, xp: Any) -> Any:
    even = steps.suspects[0] * (steps.kept[0] / xp.maximum(steps.suspects[0].sum(-1), 1))[..., None]
    return xp.stack([even] * len(STYLES))


def effects_of(weights: Weights, sums: Any, xp: Any) -> Any:
    """The network's outputs for each suspect, from the sum of its rows."""
    return xp.maximum(sums, 0) @ weights["output"]


def advance(chances: Any, step: Steps, effects: Any, xp: Any) -> tuple[Any, Any]:
    """The chances after one clue, by style and card, and its log-odds in favour of habit.

    `effects` has the outputs on its first axis.
    """
    chances = xp.clip(chances, LEAST_CHANCE, 1 - LEAST_CHANCE)
    surprise = step.laid * xp.log(chances[HABIT] / chances[SHARP]) * (1 + effects[4])
    evidence = (surprise + (chances * effects[2:4]).sum(0)).sum(-1)
    evidence += effects[5].sum(-1) / xp.maximum(step.suspects.sum(-1), 1)

    left = step.suspects - step.laid
    size = xp.maximum(left.sum(-1, keepdims=True), 1)
    kept, drawn = step.kept[..., None], step.drawn[..., None]
    chances = in_proportion(_odds(chances, xp) * xp.exp(effects[:2]) * left, kept, size, 3, xp)
    return chances + left * (1 - chances) * drawn / xp.maximum(size - kept, 1), evidence


def in_proportion(odds: Any, total: Any, size: Any, rounds: int, xp: Any) -> Any:
    """Chances for `size` cards that keep these ratios of odds, and add up to about `total`."""
    wanted = _odds(total / size, xp)
    for _ in range(rounds):
        odds = odds * wanted / _odds((odds / (1 + odds)).sum(-1, keepdims=True) / size, xp)
    return odds / (1 + odds)


def _odds(chances: Any, xp: Any) -> Any:
    chances = xp.minimum(xp.maximum(chances, LEAST_CHANCE / 100), 1 - LEAST_CHANCE / 100)
    return chances / (1 - chances)


def infer(weights: Weights, clues: Any, rows: Any) -> tuple[Any, float]:
    """The chances after all the clues, by style and card, and the log-odds in favour of habit."""
    # In 64 bits, since libraries round differently and a seed should deal alike everywhere.
    steps = Steps(*(each.astype(float) for each in steps_of(clues)))
    effects = np.zeros((*steps.suspects.shape, OUTPUTS))
    sums = weights["features"][rows].sum(1) + weights["features"][0]
    effects[steps.suspects > 0] = effects_of(weights, sums.astype(float), np)
    chances, for_habit = first_chances(steps, np), 0.0
    for *step, effect in zip(*steps, effects, strict=True):
        chances, evidence = advance(chances, Steps(*step), effect.T, np)
        for_habit += float(evidence)
    return chances, for_habit


def save(weights: Weights, path: Path) -> None:
    halves: Weights = {name: np.asarray(layer, np.float16) for name, layer in weights.items()}
    weight_files.write(path, FORMAT_VERSION, halves)


@cache
def load(path: Path = SHIPPED) -> Weights:
    _, halves = weight_files.read(path, FORMAT_VERSION)
    return {name: layer.astype(np.float32) for name, layer in halves.items()}
