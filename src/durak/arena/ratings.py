"""The Elo ratings that best predict all the scores of a round robin's matches."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .match import Contest, Match, Rotation
from .report import corrected_score, rotation_score
from .stats import Z_95

ELO_PER_LOG_ODDS = 400 / math.log(10)
NEWTON_STEPS = 50


@dataclass(frozen=True)
class Rating:
    """`elo` is from the entrants' mean. `score` is over the `games` in which it was not copied."""

    player: str
    elo: float
    margin: float
    score: float
    games: int


def ratings(contest: Contest, rotations: Mapping[Match, Sequence[Rotation]]) -> list[Rating]:
    """The best first, from the deals that every match has finished."""
    matches, names = contest.matches, contest.entrants
    deals = min(len(rotations[match]) for match in matches)
    if not deals:
        return []
    played = {match: rotations[match][:deals] for match in matches}
    scores = np.array([[corrected_score(each) for each in played[match]] for match in matches])
    parts = np.array([[(name == m.a) - (name == m.b) for name in names] for m in matches])
    strengths, errors = _fit(parts, scores, contest.sides)
    rated = []
    for name, strength, error in zip(names, strengths.tolist(), errors.tolist(), strict=True):
        own = [rotation_score(each) for m in matches if m.a == name for each in played[m]]
        if contest.sides == 2:
            own += [1 - rotation_score(each) for m in matches if m.b == name for each in played[m]]
        elo, margin = ELO_PER_LOG_ODDS * strength, ELO_PER_LOG_ODDS * Z_95 * error
        rated.append(Rating(name, elo, margin, statistics.fmean(own), len(own) * contest.sides))
    return sorted(rated, key=lambda rating: -rating.elo)


def _fit(parts: Any, scores: Any, sides: int) -> tuple[Any, Any]:
    """Strengths in log-odds, with their standard errors, by a logistic regression.

    `parts` has a row for each match, with 1 for its A and -1 for its B. `scores` has A's score in
    each deal. Each match gains one imagined deal between equals, so a clean sweep stays finite.
    """
    deals, fair = scores.shape[1], 1 - 1 / sides
    totals = scores.sum(axis=1).clip(0, deals) + fair
    strengths = np.zeros(parts.shape[1])
    for _ in range(NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-parts @ strengths) / (sides - 1))
        # Only differences matter. The pseudo-inverse is what keeps the mean at zero.
        information = parts.T * ((deals + 1) * expected * (1 - expected)) @ parts
        inverse = np.linalg.pinv(information, rcond=1e-10, hermitian=True)
        step = inverse @ parts.T @ (totals - (deals + 1) * expected)
        strengths += step / max(1, np.abs(step).max())
    # All matches share their deals, so a whole deal is the unit of the margin.
    surprises = parts.T @ (scores - scores.mean(axis=1, keepdims=True))
    imagined = parts.T * (fair * (1 - expected) ** 2 + (1 - fair) * expected**2) @ parts
    return strengths, np.sqrt(np.diag(inverse @ (surprises @ surprises.T + imagined) @ inverse))
