"""Two moves played in the same worlds, to find what the worlds in which the better gains share."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from statistics import fmean, pstdev
from typing import Literal, NamedTuple

from ...engine import Evaluation, Playout
from ...rules import Card, Cards, Move, View, beats, fitting_state, team, without
from ...rules.view import state_of
from ..counter import is_open
from .bouts import Bout, first_bout, steps_of
from .facts import Fact, fact, tenths
from .spending import spent

# More worlds than this would sharpen no chance that is told in tenths.
MOST_WORLDS = 160
# A gap under this is mostly noise, so no card is given a large share of it.
LEAST_GAP = 0.02
# A card that matters in fewer worlds than this share is not named.
RARE = 0.06
MOST_NAMED = 3
AS_PROVEN = 0.9

Holder = Literal["opponent", "defender", "partner"]


class World(NamedTuple):
    """The bout after the better move and after the other, and how much more the better scored."""

    hands: tuple[Cards, ...]
    good: Bout
    bad: Bout
    gain: float


Test = Callable[[World], object]


class Contrast:
    """`good` and `bad` are one world's bouts, for what is the same in all: the seat's own turn."""

    def __init__(self, view: View, better: Evaluation, other: Evaluation) -> None:
        self.view, self.move, self.other = view, better.move, other.move
        self.outlooks = better.outlook, other.outlook
        self._bouts: dict[tuple[Move, ...], Bout] = {}
        self._unseen = view.unseen
        self.worlds = [
            World(good.hands, self._bout(good), self._bout(bad), good.score - bad.score)
            for good, bad in _paired(view, better, other)
        ]
        self.good, self.bad = self.worlds[0].good, self.worlds[0].bad
        side = team(view.seat, view.rules)
        self.opponents = [seat for seat in range(view.rules.seats) if seat not in side]
        self.partners = [seat for seat in side if seat != view.seat]

    def follows(self, proof: Evaluation) -> bool:
        """Whether the better move's playouts lay what its proof lays, and nearly all escape."""
        if proof.outlook is None or is_open(self.view):
            return True
        escaped = fmean(world.score for world in proof.outlook.worlds.values())
        return escaped >= AS_PROVEN and set(spent(self.view, proof.line)) == set(self.good.turn)

    def share(self, test: Test) -> float:
        return fmean([bool(test(world)) for world in self.worlds])

    def weight(self, test: Test) -> float:
        """The part of the gap that arises in the worlds that pass the test.

        It starts from their share of the worlds, and moves as far as their gains stand out from
        the noise.
        """
        share = fmean(passed := [bool(test(world)) for world in self.worlds])
        extra, noise = self._stands_out(passed)
        trusted = extra and extra**3 / (extra**2 + 4 * noise**2)
        return min(max(share + trusted / max(self._gap, LEAST_GAP), 0), 1.2)

    def decides(self, test: Test) -> float:
        """By how many standard errors the better move gains more in the worlds that pass."""
        extra, noise = self._stands_out([bool(test(world)) for world in self.worlds])
        return extra / noise if noise else 0

    def threat(
        self,
        code: str,
        force: float,
        among: Iterable[Card],
        matters: Callable[[World, Card], object],
        holder: Holder = "opponent",
        **params: object,
    ) -> Iterator[Fact]:
        """A fact about another seat's holding any of some cards, in the worlds where one matters.

        A card that is certainly held is named alone.
        """
        shares = {card: fmean([bool(matters(w, card)) for w in self.worlds]) for card in among}
        named = sorted((c for c in shares if shares[c] >= RARE), key=lambda card: -shares[card])
        seats = self.seats(holder)
        certain = [card for card in named if self.is_certain(card, seats)][:1]
        if named := certain or named[:MOST_NAMED]:
            weight = force * self.weight(lambda w: any(matters(w, card) for card in named))
            held = self.share(lambda w: any(holds(w, seats, card) for card in named))
            chance = 10 if certain else tenths(held)
            yield fact(code, weight, threat=named, chance=chance, holder=holder, **params)

    def seats(self, holder: Holder) -> list[int]:
        if holder == "defender":
            attacking = self.good if self.good.answered.table else self.bad
            return [attacking.answered.defender]
        return self.partners if holder == "partner" else self.opponents

    def could_hold(self, seats: Sequence[int]) -> list[Card]:
        known = [card for seat in seats for card in self.view.known[seat]]
        return sorted([*known, *(self._unseen if self._hidden(seats) else ())])

    def is_certain(self, card: Card, seats: Sequence[int]) -> bool:
        if card in self._unseen:
            return self._hidden(seats) == len(self._unseen)
        return any(card in self.view.known[seat] for seat in seats)

    def answers(self, attack: Card, hand: Iterable[Card]) -> list[Card]:
        return [card for card in hand if beats(card, attack, self.view.trump)]

    def is_trump(self, card: Card) -> bool:
        return card.suit is self.view.trump

    def _hidden(self, seats: Sequence[int]) -> int:
        return sum(self.view.hand_sizes[seat] - len(self.view.known[seat]) for seat in seats)

    @cached_property
    def _gap(self) -> float:
        return fmean([world.gain for world in self.worlds])

    @cached_property
    def _spread(self) -> float:
        return pstdev([world.gain for world in self.worlds])

    def _stands_out(self, passed: list[bool]) -> tuple[float, float]:
        """The covariance of the gain with passing a test, and its standard error."""
        share = fmean(passed)
        gains = [world.gain * flag for world, flag in zip(self.worlds, passed, strict=True)]
        noise = self._spread * math.sqrt(share * (1 - share) / len(passed))
        return fmean(gains) - share * self._gap, noise

    def _bout(self, playout: Playout) -> Bout:
        if playout.bout not in self._bouts:
            view = self.view
            rest = without(self._unseen, set().union(*playout.hands))
            deck = (*rest, view.face_up)[-view.deck_size :] if view.face_up else rest
            state = state_of(view, playout.hands, deck[: view.deck_size])
            self._bouts[playout.bout] = Bout(first_bout(steps_of(state, playout.bout)))
        return self._bouts[playout.bout]


def holds(world: World, seats: Sequence[int], card: Card) -> bool:
    return any(card in world.hands[seat] for seat in seats)


def _paired(view: View, better: Evaluation, other: Evaluation) -> list[tuple[Playout, Playout]]:
    """An open endgame has one world, in which the two lines are played."""
    if better.outlook is None or other.outlook is None or is_open(view):
        hands = fitting_state(view).hands
        return [
            (Playout(better.score, hands, better.line), Playout(other.score, hands, other.line))
        ]
    good, bad = better.outlook.worlds, other.outlook.worlds
    both = sorted(set(good) & set(bad))
    count = min(len(both), MOST_WORLDS)
    return [(good[n], bad[n]) for n in (both[i * len(both) // count] for i in range(count))]
