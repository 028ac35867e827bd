"""How well a whole hidden hand fits the opponent's play.

The belief network judges one card at a time. But a player chooses the line that suits their cards
together, so hands dealt card by card fit that line too badly, and the search would be too hopeful.
The constants were fitted to how well they pick out the true hand in games between Masters.
"""

import math

import numpy as np

from ..compile.arguments import Floats
from ..compile.decorators import entry, inline
from ..compile.primitives import copy, count, lesser, scratch, word
from ..networks.clues import Clues
from ..networks.evaluation import Networks, expected_score, rate_moves
from ..networks.features import EARLY, stage
from ..networks.layers import softmax
from ..rules.choices import choices
from ..rules.moves import MAX_MOVES
from ..rules.position import (
    Position,
    Positions,
    give_hand,
    hand_of,
    is_defending,
    mover,
)

# The opponent is taken to follow the policy's ratings this loosely, and more closely from so many
# cards in the deck up, but for some lapses.
TEMPERATURE, LOOSE_DECK, LAPSES = 0.03, 6, 0.03
# The powers of a move's chance that count. The belief network has the rest already.
EARLY_POWER, LATE_POWER = 0.55, 0.3
# The chance given to a move that the policy never considers.
ODD_MOVE = 0.1


@entry
def weigh_worlds(
    networks: Networks, clues: Clues, strength: float, worlds: Positions, weights: Floats
) -> int:
    """A weight for each world, from the opponent's moves since they last drew; returns the work.

    A hand also gains `strength` in log-odds for a whole point of the critic's score.
    """
    seat, work = mover(clues[-1].before), 0
    for w in range(len(worlds)):
        hidden = hand_of(worlds[w], seat) & ~worlds[w].known
        log_weight = strength * expected_score(networks, worlds[w], seat)
        for i in range(len(clues) - 1, -1, -1):
            p, hidden = copy(clues[i].before), hidden | clues[i].laid
            if count(hidden) != count(hand_of(p, seat) & ~p.known):
                break
            give_hand(p, hidden)
            power = EARLY_POWER if stage(p) == EARLY else LATE_POWER
            log_weight += power * math.log(_chance_of(networks, p, clues[i].move))
            work += 1
        weights[w] = math.exp(log_weight)
    return work + len(worlds)


@inline
def _chance_of(networks: Networks, p: Position, move: int) -> float:
    """Except where a transfer may answer it, a set counts as its first card."""
    moves, ratings = scratch(MAX_MOVES, np.int64), scratch(MAX_MOVES, np.float64)
    singly = not is_defending(p) and (p.table != 0 or not p.transfer)
    n, played = word(0), -1
    for choice in moves[: choices(p, moves)]:
        if not singly or count(choice) < 2:
            played = n if choice == (move & -move if singly else move) else played
            moves[n] = choice
            n += 1
    if played < 0:
        return ODD_MOVE
    rate_moves(networks, p, moves, n, ratings)
    softmax(ratings, n, TEMPERATURE * lesser(1.0, LOOSE_DECK / count(p.deck)), ratings)
    return float((1 - LAPSES) * ratings[played] + LAPSES / n)
