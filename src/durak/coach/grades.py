"""What a loss is called, once its margin is taken into account."""

from typing import Literal, NamedTuple

Grade = Literal["inaccuracy", "mistake", "blunder"]
Judgement = Literal["best", "good", "unsure", Grade]

# lichess's steps, worst first.
STEPS: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
LEAST_ERROR = STEPS["inaccuracy"]
# Three standard errors. A suspect's loss is looked at after every round, which gives noise several
# tries at passing for an error.
MARGINS_FOR_AN_ERROR = 1.5


class Figures(NamedTuple):
    """As much of a decision as a review's summary needs. Only a proven loss has no `error`."""

    best_score: float
    loss: float
    error: float
    blind_loss: float


def grade(loss: float, error: float) -> Grade | None:
    """An error is a loss that reaches the lowest step with room to spare for its margin."""
    if loss - MARGINS_FOR_AN_ERROR * error < LEAST_ERROR:
        return None
    return next(name for name, step in STEPS.items() if loss >= step)


def judgement(loss: float, error: float) -> Judgement:
    if not loss:
        return "best"
    return grade(loss, error) or ("good" if loss + error < LEAST_ERROR else "unsure")
