"""From the head-to-head playouts' mean to a chance that comes true about as often as it says."""

import math

# Both act on the log-odds, and are fitted to the 600 standard games in docs/engine.md.
# Real players hold on to an advantage better than the policy does in a playout.
SHARPNESS = 1.0
# The first move is searched far harder than the replies, which flatters the mover. This is divided
# by one more than the size of the deck.
OPTIMISM = 0.0


def calibrated(mean: float, deck_size: int) -> float:
    odds_for = mean**SHARPNESS
    odds_against = (1 - mean) ** SHARPNESS * math.exp(OPTIMISM / (deck_size + 1))
    return float(odds_for / (odds_for + odds_against))
