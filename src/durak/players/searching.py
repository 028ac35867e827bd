"""Play by search: the move that the engine puts first, in the position as it is remembered."""

import random
from dataclasses import replace
from pathlib import Path

from ..engine import MASTER_BUDGET, Evaluation, analyse_to_play
from ..rules import Attack, Cards, Defend, DurakError, Move, View, without
from .club import ClubPlayer
from .habit import check_share
from .protocol import moves_of

WHOLE_GAME = 52


class SearchingPlayer(ClubPlayer):
    """The club player, until the deck is down to `horizon` cards. Then it searches.

    `memory` is the share of the plain cards gone by that it recalls at a move. One that `reads`
    takes the others' moves as evidence of their hands.

    `last_analysis` holds the entries behind the last move, and none if it was not searched.
    """

    def __init__(
        self,
        seed: int | None = None,
        budget: int = MASTER_BUDGET,
        weights: Path | None = None,
        *,
        horizon: int = WHOLE_GAME,
        memory: float = 1,
        reads: bool = True,
    ) -> None:
        if not isinstance(horizon, int) or horizon < 0:
            raise DurakError("bad_setting", f"A horizon is a number of cards, not {horizon!r}.")
        if check_share("memory", memory) < 1 and reads:
            message = "A level that forgets cannot read the moves, which would remind it."
            raise DurakError("bad_setting", f"{message} Add reads=False.")
        self._rng, self.budget, self._weights = random.Random(seed), budget, weights
        self._horizon, self._memory, self._reads = horizon, memory, reads
        self.last_analysis: list[Evaluation] = []

    def choose(self, view: View) -> Move:
        self.last_analysis = []
        if len(moves_of(view)) == 1 or view.deck_size > self._horizon:
            return super().choose(view)
        if self._memory < 1 and (last := _last_card(view)):
            return last
        seed = self._rng.getrandbits(64)
        self.last_analysis = analyse_to_play(self.recall(view), seed, self.budget, self._weights)
        return self.last_analysis[0].move

    def recall(self, view: View) -> View:
        """The view as remembered: forgotten cards are confused with those not yet seen."""
        if self._reads:
            return view
        theirs = without(sum(view.known, ()), view.hand)
        picked_up = self._forget(theirs, view)
        discarded = self._forget(without(view.discard, view.opening.discard), view)
        vague = [card for card in view.unseen if card.suit is not view.trump]
        supposed = self._rng.sample([*vague, *picked_up, *discarded], len(discarded))
        return replace(
            view,
            known=tuple(without(cards, picked_up) for cards in view.known),
            discard=without(view.discard, discarded) + tuple(supposed),
            history=(),
            movers=(),
            opening=view.opening._replace(by_lowest=False),
            recent=(),
        )

    def _forget(self, cards: Cards, view: View) -> Cards:
        plain = [card for card in cards if card.suit is not view.trump]
        return tuple(card for card in plain if self._rng.random() < 1 - self._memory)


def _last_card(view: View) -> Move | None:
    """The engine may hold it back to hang an epaulette, which is safe only with a true memory."""
    if view.deck_size or len(view.hand) > 1:
        return None
    return next((move for move in view.legal_moves if isinstance(move, Attack | Defend)), None)
