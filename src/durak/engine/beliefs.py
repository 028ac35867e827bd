"""Where the hidden cards may be, given a view, and whether the opponent plays by habit."""

import math
from typing import Any

import numpy as np

from ..rules import View, fitting_state
from . import belief_network
from .belief_network import HABIT, LEAST_CHANCE, SHARP, as_flags, in_proportion
from .encoding import encode_cards, encode_moves, encode_state, ranks_of
from .evidence import evidence_within
from .kernel.networks.clues import CLUE, CLUE_FEATURES, DEAL, I_LED, MIDGAME, THEY_LED, read_clues
from .kernel.networks.evaluation import Networks
from .kernel.rules.cards import PACK_SIZE, TRUMPS
from .kernel.search.weighing import weigh_worlds

# Before their first move, an opponent is given this chance of playing by habit.
HABIT_AT_FIRST = 0.2
# Counting is done this many times over before dealing, which makes it all but exact.
EXACT_ROUNDS = 12
# A sharp opponent steers towards positions that suit their hand. So a hand gains this much in
# log-odds for a whole point of its score. It is fitted to how well it picks out the true hand.
STRENGTH = 0.8


class Beliefs:
    """`held[style, i]` is the chance that an opponent of that style holds `cards[i]`."""

    def __init__(self, view: View) -> None:
        self._view, self._ranks = view, ranks_of(view)
        self._position = encode_state(fitting_state(view), self._ranks)
        self._evidence = evidence_within(view, self._ranks)
        hidden = encode_cards(view.unseen, view.trump, self._ranks)
        self.cards = np.flatnonzero(as_flags(np.array(hidden, np.int64))).astype(np.int64)
        self._in_hand = view.hand_sizes[1 - view.seat] - len(view.known[1 - view.seat])
        clues, rows = self._clues(view.seat, hidden)
        chances, for_habit = belief_network.infer(belief_network.load(), clues, rows)
        self._their_moves = clues[1:]
        chances = chances[:, self.cards].astype(float).clip(1e-6, 1 - 1e-6)
        size = max(len(self.cards), 1)
        self.held = in_proportion(chances / (1 - chances), self._in_hand, size, EXACT_ROUNDS, np)
        log_odds = for_habit + math.log(HABIT_AT_FIRST / (1 - HABIT_AT_FIRST))
        self.habit = (1 + math.tanh(log_odds / 2)) / 2

    def odds_in_deck(self) -> Any:
        """By seat, the odds that it gives each card of being in the deck and not the other hand.

        The opponent's are those of someone who watched this seat's moves without seeing a hand.
        """
        view, p = self._view, self._position
        hidden = (p["hands"].sum() | p["deck"]) & ~p["known"]
        held = np.full((2, PACK_SIZE), 0.5)
        held[view.seat, self.cards] = self.held[SHARP]
        watched = self._clues(1 - view.seat, hidden)
        held[1 - view.seat] = belief_network.infer(belief_network.load(), *watched)[0][SHARP]
        held = held.clip(LEAST_CHANCE, 1 - LEAST_CHANCE)
        return (1 - held) / held

    def sample(self, deals: int, rng: np.random.Generator) -> tuple[Any, Any]:
        """Positions that fit the view, and whether the opponent plays by habit in each.

        The kernel shuffles each one's deck. Cards that fit nowhere are forgotten discards.
        """
        view, known = self._view, self._position["known"]
        by_habit = (np.arange(deals) + rng.random()) / deals < self.habit
        order, points = self._runs(deals, rng)
        cards, worlds = 1 << self.cards[order], np.full(deals, self._position)
        chances = self.held[np.where(by_habit, HABIT, SHARP)[:, None], order]
        face_up = known & self._position["deck"]
        if view.deck_size and view.face_up is None:
            first_trump = (cards & TRUMPS != 0).argmax(1)
            face_up = cards[np.arange(deals), first_trump]
            worlds["deck_order"][:, 0] = np.bitwise_count(face_up - 1)
            known = known & ~self._position["deck"]
            worlds["known"] = known | face_up
            cards = cards[cards != face_up[:, None]].reshape(deals, -1)
            chances = np.ones(cards.shape)
        in_hand = _choose(chances, self._in_hand, points)
        in_deck = ~in_hand & ((~in_hand).cumsum(1) < view.deck_size)
        theirs = worlds["hands"][:, 1 - view.seat]
        theirs[:] = theirs & known | (cards * in_hand).sum(1)
        worlds["deck"] = face_up | (cards * in_deck).sum(1)
        return worlds, by_habit

    def sift(
        self,
        worlds: Any,
        by_habit: Any,
        networks: Networks,
        rng: np.random.Generator,
        by_critic: bool = True,
    ) -> int:
        """Let the worlds that best fit a sharp opponent's play replace others; returns the work.

        If the hands' strength is not judged `by_critic`, it is left to `sift_scores`.
        """
        sharp = worlds[~by_habit]
        if not len(sharp) or not len(self._their_moves):
            return 0
        weights = np.empty(len(sharp))
        work = weigh_worlds(networks, self._their_moves, STRENGTH * by_critic, sharp, weights)
        worlds[~by_habit] = sharp[_redraw(weights, rng)]
        return work

    def sift_scores(self, worlds: Any, by_habit: Any, scores: Any, rng: np.random.Generator) -> Any:
        """The mover's scores in these worlds, with a hand's strength judged by its own playouts.

        A player who calculates the last bouts finds lines that the critic does not see.
        """
        sharp = scores[~by_habit]
        if not len(sharp) or not len(self._their_moves):
            return scores
        _, hands = np.unique(worlds["hands"][~by_habit, 1 - self._view.seat], return_inverse=True)
        theirs = 1 - np.bincount(hands, sharp) / np.bincount(hands)
        weights = np.array([math.exp(STRENGTH * score) for score in theirs])[hands]
        return np.concatenate([sharp[_redraw(weights, rng)], scores[by_habit]])

    def _runs(self, deals: int, rng: np.random.Generator) -> tuple[Any, Any]:
        """For each deal, an order of the cards and a point from 0 to 1 at which to start choosing.

        A run of deals shares an order and spaces its points evenly, so that each card is in the
        hand about as often as it should be, and the mean of the run varies less.
        """
        hidden = len(self.cards)
        length = round(hidden / max(min(self._in_hand, hidden - self._in_hand), 1)) or 1
        run, place = np.divmod(np.arange(deals), length)
        order = rng.random((run[-1] + 1, hidden)).argsort(1)
        return order[run], (rng.random(len(order))[run] + place / length) % 1

    def _clues(self, observer: int, hidden: int) -> tuple[Any, Any]:
        view, (start, history, by_lowest) = self._view, self._evidence
        first_kind = MIDGAME if start.discard else DEAL
        if by_lowest and observer == view.seat:  # only a seat's own trumps bound the lead
            first_kind = I_LED if start.attacker == observer else THEY_LED
        codes = encode_moves(history, view.trump, self._ranks)
        clues = np.zeros(len(codes) + 1, CLUE)
        rows = np.empty((len(clues) * PACK_SIZE, CLUE_FEATURES), np.int16)
        clues["suspects"][0] = hidden
        opening = encode_state(start, self._ranks)
        n, written = read_clues(opening, codes, observer, first_kind, clues, rows)
        return clues[:n], rows[:written]


def _redraw(weights: Any, rng: np.random.Generator) -> Any:
    """As many places as there are weights, each about as often as its weight says."""
    points = (np.arange(len(weights)) + rng.random()) / len(weights)
    return (weights.cumsum()[:-1] / weights.sum()).searchsorted(points)


def _choose(chances: Any, size: int, points: Any) -> Any:
    """Flags for `size` items of each row, each chosen with its own chance (systematic sampling)."""
    if not size:
        return np.zeros(chances.shape, bool)
    ends = chances.cumsum(1)
    reached = np.floor(ends * (size / ends[:, -1:]) + points[:, None])
    # Rounding can put two points in an item that is all but certain. The likeliest other fills in.
    hits = np.diff(reached, prepend=0) > 0
    return (-(hits + chances / 2)).argsort(1).argsort(1) < size
