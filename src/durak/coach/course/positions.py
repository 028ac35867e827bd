"""Where the course looks for its positions: games of a careless player against itself."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from ...game import Game
from ...players.club import ClubPlayer
from ...players.habit import HabitPlayer
from ...rules import TAKE, Rules, Start, State, Suit, View, first_state, format_position
from . import endings
from .advice import Advice, Choice

# With lapses, hands are more varied than the club player's, and more cards are picked up.
CARE = 0.75
FEWEST_DEALT, MOST_DEALT = 2, 5


class Position(NamedTuple):
    """A moment at which some advice applies. `bout` is how its bout began, after `ply` moves."""

    game: Game
    view: View
    choice: Choice
    bout: State
    ply: int

    def without_past(self) -> Game:
        """From this bout only, so that the engine knows no more than the player is shown."""
        game = Game.from_position(format_position(self.bout), self.game.rules)
        for move in self.game.history[self.ply :]:
            game.play(move)
        return game


def positions(advice: Advice, rules: Rules, rng: random.Random) -> Iterator[Position]:
    """Without end. Each is good only until the next is asked for, since its game goes on."""
    player = HabitPlayer(rng.getrandbits(64), CARE)
    is_for_endings = advice.__module__ == endings.__name__
    start = _ending if is_for_endings else _pickup if rules.teams else _deal
    while True:
        game = start(rules, rng)
        bout, ply = game.start.state, 0
        while (seat := game.to_move) is not None and (is_for_endings or game.state.deck):
            if not (view := game.view(seat)).table:
                bout, ply = game.state, game.ply
            if len(view.legal_moves) > 1 and (choice := advice(view)):
                yield Position(game, view, choice, bout, ply)
            game.play(player.choose(view))


def _deal(rules: Rules, rng: random.Random) -> Game:
    return Game.new(rng.getrandbits(64), rules)


def _pickup(rules: Rules, rng: random.Random) -> Game:
    """The first lead is taken at once, so that a partner has seen some cards go into that hand."""
    game = _deal(rules, rng)
    for move in ClubPlayer().choose(game.view(game.state.turn)), TAKE:
        game.play(move)
    return game


def _ending(rules: Rules, rng: random.Random) -> Game:
    """Dealt as it stands: far quicker than to play up to it, and not all trumps and aces."""
    pack = rng.sample(rules.cards, rules.seats * MOST_DEALT)
    hands = tuple(
        tuple(pack[seat :: rules.seats][: rng.randint(FEWEST_DEALT, MOST_DEALT)])
        for seat in range(rules.seats)
    )
    return Game(Start(first_state(hands, (), rng.choice(list(Suit)), 0, rules)))
