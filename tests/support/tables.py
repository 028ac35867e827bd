"""Games for tests of the rules, the players and the engine."""

import random
from itertools import product

from durak import Game, Rules
from durak.rules import other, unseen, view_of

RULE_SETS = [Rules(transfer=t, first_bout_five=f) for t, f in product((False, True), repeat=2)]


def play(position, moves="", **rules):
    game = Game.from_position(position, Rules(**rules))
    for move in moves.split():
        game.play(move)
    return game


def random_game(seed, rules):
    """Yields the game before each move of random play, and once more when it is over."""
    game, chance = Game.new(seed, rules), random.Random(seed)
    while game.outcome is None:
        yield game
        game.play(chance.choice(game.legal_moves()))
    yield game


def reshuffled_view(game, seat, seed):
    """The seat's view of a game in which the cards that it cannot see lie elsewhere."""
    hidden = unseen(game.view(seat))
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    def reshuffled(state):
        hands = list(state.hands)
        hands[other(seat)] = tuple(sorted(moved(hands[other(seat)])))
        return state._replace(hands=tuple(hands), deck=moved(state.deck))

    deal = game.start.deal and moved(game.start.deal)
    start = game.start._replace(state=reshuffled(game.start.state), deal=deal)
    return view_of(reshuffled(game.state), seat, start, game.history)
