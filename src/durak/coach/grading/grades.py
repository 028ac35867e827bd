"""What a loss is called, once its margin is taken into account, and how chances are told."""

from typing import Literal, NamedTuple

Grade = Literal["inaccuracy", "mistake", "blunder"]
Judgement = Literal["best", "good", "unsure", Grade]

# lichess's steps, worst first.
STEPS: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
LEAST_ERROR = STEPS["inaccuracy"]
# Three standard errors. A suspect's loss is looked at after every round, which gives noise several
# tries at passing for an error.
MARGINS_FOR_AN_ERROR = 1.5

JUDGEMENTS: dict[Judgement, str] = {
    "best": "Best",
    "good": "Good",
    "unsure": "Too close to call",
    "inaccuracy": "Inaccuracy",
    "mistake": "Mistake",
    "blunder": "Blunder",
}

# A wider gap than this is not close, though the search is not sure of it.
CLOSE = 0.2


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


def is_good(loss: float, error: float) -> bool:
    return loss + error < LEAST_ERROR


def judgement(loss: float, error: float) -> Judgement:
    if not loss:
        return "best"
    return grade(loss, error) or ("good" if is_good(loss, error) else "unsure")


def word_judgement(judgement: Judgement, loss: float) -> str:
    return "Unclear" if judgement == "unsure" and loss > CLOSE else JUDGEMENTS[judgement]


def percent(score: float, proven: bool) -> int:
    """Only a proof may claim certainty."""
    return round(100 * score) if proven else min(max(round(100 * score), 1), 99)


def word_chances(score: float, proven: bool) -> str:
    """A proven half is a draw, where "50%" would read as an even game."""
    return "draw" if proven and score == 0.5 else f"{percent(score, proven)}%"
