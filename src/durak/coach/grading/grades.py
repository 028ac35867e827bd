"""What a loss is called, given its margin and what was at stake, and how chances are told."""

from typing import Literal, NamedTuple

Grade = Literal["inaccuracy", "mistake", "blunder"]
Judgement = Literal["best", "good", "unsure", Grade]

# lichess's steps, worst first. They are for an even game, and shrink with the stake.
STEPS: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
LEAST_ERROR = STEPS["inaccuracy"]
# Three standard errors. A suspect's loss is looked at after every round, which gives noise several
# tries at passing for an error.
MARGINS_FOR_AN_ERROR = 1.5
# Chances are shown in whole points, so a smaller loss might not be seen.
LEAST_SLIP = 0.01
# Reached at chances of 9% and 91%. Beyond those, losses too small to measure would be errors.
LEAST_STAKE = 1 / 3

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
    """As much of a decision as a review's summary needs. Only a proven loss has no `error`.

    `kind` is the number of a slip's kind, and 0 for any other move.
    """

    best_score: float
    loss: float
    error: float
    blind_loss: float
    kind: float = 0

    @property
    def grade(self) -> Grade | None:
        return grade(self.best_score, self.loss, self.error)

    @property
    def points(self) -> int:
        """The loss as a player reads it: the gap between the two chances that are shown."""
        proven = not self.error
        return percent(self.best_score, proven) - percent(self.best_score - self.loss, proven)


def stake(best_score: float, loss: float = 0.0) -> float:
    """How much was still to play for: 1 in an even game, and less as the result grows sure.

    A loss divided by this is about a quarter of the change in the log of the odds, so a fall from
    12% to 8% weighs as much as one from 55% to 44%.
    """
    chances = best_score - loss / 2
    return max(4 * chances * (1 - chances), LEAST_STAKE)


def grade(best_score: float, loss: float, error: float) -> Grade | None:
    """An error is a loss that reaches the lowest step with room to spare for its margin."""
    scale = stake(best_score, loss)
    if loss - MARGINS_FOR_AN_ERROR * error < LEAST_ERROR * scale:
        return None
    return next(name for name, step in STEPS.items() if loss >= step * scale)


def is_slip(loss: float, error: float) -> bool:
    """Whether a move clearly lost something, be it an error or less."""
    return loss > MARGINS_FOR_AN_ERROR * error and loss >= LEAST_SLIP


def is_good(best_score: float, loss: float, error: float) -> bool:
    return loss + error < LEAST_ERROR * stake(best_score, loss)


def judgement(best_score: float, loss: float, error: float) -> Judgement:
    if not loss:
        return "best"
    good = is_good(best_score, loss, error)
    return grade(best_score, loss, error) or ("good" if good else "unsure")


def word_judgement(judgement: Judgement, loss: float) -> str:
    return "Unclear" if judgement == "unsure" and loss > CLOSE else JUDGEMENTS[judgement]


def percent(score: float, proven: bool) -> int:
    """Only a proof may claim certainty."""
    return round(100 * score) if proven else min(max(round(100 * score), 1), 99)


def word_chances(score: float, proven: bool) -> str:
    """A proven half is a draw, where "50%" would read as an even game."""
    return "draw" if proven and score == 0.5 else f"{percent(score, proven)}%"
