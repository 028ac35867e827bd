"""How much of a result was the cards, and how much the play.

With both hands open, every position has a value. The value starts at one half, before the deal,
and ends at the result, so crediting each change to its cause gives parts that add up.
"""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from ..engine import open_scores
from ..game import Game
from ..rules import DONE, Move, State, legal_moves, other, play
from .result import Result
from .wording import Reason, word_verdict

# A cause that gave this share of a result is "mostly" why.
MOSTLY = 2 / 3
# In a drawn game, less luck than this many points counts as even cards.
EVEN_POINTS = 10


@dataclass(frozen=True)
class Split(Result):
    """One half plus these four is the seat's result."""

    deal: float
    draws: float
    player: float
    opponent: float

    @property
    def luck(self) -> float:
        return self.deal + self.draws

    @property
    def skill(self) -> float:
        return self.player + self.opponent


def split(game: Game, seat: int) -> Split:
    state = game.start.state
    [value] = _values([state], seat)
    # By whose choice the value changed. None holds the deal, and any forced moves that follow it.
    credit = {None: value - 0.5, seat: 0.0, other(seat): 0.0}
    chooser, draws = None, 0.0
    for move in game.history:
        # A forced move only brings out what the last real choice had settled.
        if len(legal_moves(state)) > 1:
            chooser = state.to_move
        outcomes = _outcomes(state, move)
        values = _values(outcomes, seat)
        expected = statistics.fmean(values)
        credit[chooser] += expected - value
        draws += values[0] - expected
        state, value = outcomes[0], values[0]
    if game.outcome and game.outcome.reason == "resignation":
        credit[game.outcome.fool] += game.outcome.score(seat) - value
    return Split(credit[None], draws, credit[seat], credit[other(seat)])


def verdict(parts: Split, result: float | None) -> Reason:
    luck = round(100 * parts.luck)
    # Rounded together, so that the two figures add up as the parts do.
    skill = round(100 * (parts.luck + parts.skill)) - luck
    return word_verdict(_verdict_code(luck, skill, result), luck, skill)


def _verdict_code(luck: int, skill: int, result: float | None) -> str:
    if result is None:
        return "unfinished"
    if result == 0.5:
        return "drew_even" if abs(luck) < EVEN_POINTS else f"drew_{'' if luck > 0 else 'un'}lucky"
    share = luck / (luck + skill)
    cause = "cards" if share >= MOSTLY else "play" if share <= 1 - MOSTLY else "both"
    return f"{'won' if result else 'lost'}_by_{cause}"


def _outcomes(state: State, move: Move) -> list[State]:
    """Where the move led, and then where it would have led with the deck cut at each other card.

    Every face-down card comes up once in every place, and each cut was as likely as the real
    order, so the real draw's lead over their mean averages zero whatever the evaluator.
    """
    real, _ = play(state, move)
    if real.deck == state.deck:
        return [real]
    hidden, face_up = state.deck[:-1], state.deck[-1:]
    cuts = (hidden[at:] + hidden[:at] + face_up for at in range(1, len(hidden)))
    return [real, *(play(state._replace(deck=deck), DONE)[0] for deck in cuts)]


def _values(states: Sequence[State], seat: int) -> list[float]:
    return [float(1 - score if seat else score) for score in open_scores(states)]
