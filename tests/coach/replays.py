"""A move played on by the referee in fresh deals, with none of the coach's code."""

import random
from functools import cached_property, lru_cache
from statistics import fmean

from durak import Game, analyse, beats
from durak.engine import analyse_to_play
from durak.players.club import ClubPlayer, cheapest_cover
from durak.rules import DONE, TAKE, Attack
from durak.rules.start import Start
from durak.rules.view import state_of

# The coach never uses this seed.
SEED, BUDGET = 991, 40_000
DEALS, PLAYED = 200, 60
LATE_DECK, LATE_BUDGET = 8, 4000


def covers(hand, attacks, trump):
    return not attacks or any(
        beats(card, attacks[0], trump) and covers(set(hand) - {card}, attacks[1:], trump)
        for card in hand
    )


def on_table(state):
    return {card for pair in state.table for card in pair if card}


def deals(view):
    """The hands are dealt as the search deals them, since a reason's chances allow for the play."""
    if len(view.unseen) in (0, *(n - len(k) for n, k in _other_hands(view))) and view.deck_size < 2:
        return [Game.from_view(view, 0)]
    outlook = analyse(view, SEED, BUDGET)[0].outlook
    if outlook is None:
        return [Game.from_view(view, seed) for seed in range(PLAYED)]
    rng, games = random.Random(SEED), []
    for number in rng.sample(list(outlook.worlds), min(DEALS, len(outlook.worlds))):
        hands = outlook.worlds[number].hands
        rest = sorted(set(view.unseen).difference(*hands))
        rng.shuffle(rest)
        deck = [*rest, view.face_up][-view.deck_size :] if view.deck_size else []
        games.append(Game(Start(state_of(view, hands, tuple(deck)))))
    return games


def _other_hands(view):
    hands = zip(view.hand_sizes, view.known, strict=True)
    return [hand for seat, hand in enumerate(hands) if seat != view.seat]


class Eager(ClubPlayer):
    """Adds any plain card and beats whatever it can, as the search expects at a larger table."""

    def add(self, view):
        singles = (move for move in view.legal_moves if len(move.cards) == 1)
        plain = [move for move in singles if move.cards[0].suit is not view.trump]
        return plain[0] if plain else DONE if view.deck_size or view.taking else super().add(view)

    def defend(self, view):
        move = super().defend(view)
        return next(iter(cheapest_cover(view)), TAKE) if move == TAKE else move


@lru_cache(maxsize=1000)
def _engines_move(view):
    """Its first thought will do early on. Near the end, that often misses the point of a move."""
    late = view.rules.seats == 2 and view.deck_size <= LATE_DECK
    return analyse_to_play(view, 0, LATE_BUDGET if late else 1, None)[0].move


class Replay:
    """The seat's `turn` from a line, and the state that the others have then `faced`.

    The rest is played only if it is asked about: by the line where there is one deal, and else by
    the engine or, for the others in half of a larger table's deals, by habit.
    """

    def __init__(self, deal, line, *, follows=False, by_habit=False):
        self.game, self.seat, self.before = deal.copy(), deal.to_move, deal.state
        self._by_habit, self.steps = by_habit, []
        line = list(line)
        while line and self.game.to_move == self.seat and (self.game.state.table or not self.steps):
            self._play(line.pop(0))
        self.turn = [move for _, move in self.steps]
        self.laid = {card for move in self.turn for card in move.cards}
        self.faced, self.replies = self.game.state, self.game.legal_moves()
        self.left = self.faced.hands[self.seat]
        self._line = line if follows else []

    @property
    def attacks(self):
        """Those that another seat must answer now."""
        asked = self.faced.defender != self.seat and not self.faced.taking
        return [attack for attack, defence in self.faced.table if asked and not defence]

    @cached_property
    def end(self):
        while self.game.state.table:
            self._play_on()
        self._bout = list(self.steps)
        return self.game.state

    @property
    def bout(self):
        return self.end and self._bout

    @property
    def table(self):
        return on_table(self.bout[-1][0])

    @property
    def taker(self):
        last = self.bout[-1][0]
        return last.defender if last.taking else None

    @property
    def added(self):
        return {card for _, move in self.bout if isinstance(move, Attack) for card in move.cards}

    @property
    def lost(self):
        return set(self.before.hands[self.seat]) - set(self.end.hands[self.seat])

    @cached_property
    def deck_ended(self):
        while self.end and self.game.state.deck:
            self._play_on()
        return self.game.state

    def _play_on(self):
        view = self.game.view(self.game.to_move)
        if self._line:
            self._play(self._line.pop(0))
        elif len(view.legal_moves) == 1 or (self._by_habit and view.seat != self.seat):
            self._play(Eager().choose(view))
        else:
            self._play(_engines_move(view))

    def _play(self, move):
        self.steps.append((self.game.state, move))
        self.game.play(move)


class Replays(list):
    """One move in every deal."""

    def __init__(self, games, entry):
        larger = games[0].rules.seats > 2
        super().__init__(
            Replay(
                game, entry.line or [entry.move], follows=not games[1:], by_habit=larger and n % 2
            )
            for n, game in enumerate(games)
        )

    def at_once(self, count):
        return fmean(count(each) for each in self)

    def in_play(self, count):
        return fmean(count(each) for each in self[:PLAYED])
