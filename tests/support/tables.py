"""Games for tests of the rules, the players and the engine."""

import random
from itertools import product

from durak import Game, Rules
from durak.rules import SWITCHES, Start
from durak.rules.cards import PACKS
from durak.rules.options import TEAM_TABLES

RULE_SETS = [Rules(transfer=t, first_bout_five=f) for t, f in product((False, True), repeat=2)]
# One of each kind that head to head with 36 cards is not.
LARGER_TABLES = [
    Rules(pack=24, transfer=True, first_bout_no_transfer=True),
    Rules(pack=52),
    Rules(seats=3),
    Rules(seats=3, pack=32, transfer=True, show_trump=True),
    Rules(seats=4, pack=24),
    Rules(seats=4, teams=True),
    Rules(seats=4, pack=52, teams=True, transfer=True, neighbours_only=True),
    Rules(seats=5, neighbours_only=True, first_bout_five=True),
    Rules(seats=6, transfer=True),
    Rules(seats=6, pack=52, transfer=True, first_bout_no_transfer=True),
    Rules(seats=6, teams=True, transfer=True, show_trump=True),
    Rules(pack=32, transfer=True, show_trump=True),
]


def every_table():
    """Every combination of options that can be dealt."""
    for seats, pack, *on in product(range(2, 7), PACKS, *[(False, True)] * len(SWITCHES)):
        switches = dict(zip(SWITCHES, on, strict=True))
        if 6 * seats <= pack and (seats in TEAM_TABLES or not switches["teams"]):
            yield Rules(seats=seats, pack=pack, **switches)


def play(position, moves="", **rules):
    game = Game.from_position(position, Rules(**rules))
    for move in moves.split():
        game.play(move)
    return game


def random_game(seed, rules):
    """Yields the game before each move of random play, and once more when it is over."""
    game, rng = Game.new(seed, rules), random.Random(seed)
    while game.outcome is None:
        yield game
        game.play(rng.choice(game.legal_moves()))
    yield game


def reshuffled(game, seat, seed):
    """The same moves from a start in which the cards that the seat cannot see lie elsewhere."""
    hidden = game.view(seat).unseen
    swap = dict(zip(hidden, random.Random(seed).sample(hidden, len(hidden)), strict=True))

    def moved(cards):
        return tuple(swap.get(card, card) for card in cards)

    first, deal, lead = game.start
    hands = tuple(tuple(sorted(moved(hand))) for hand in first.hands)
    twin = Game(
        Start(first._replace(hands=hands, deck=moved(first.deck)), deal and moved(deal), lead)
    )
    for move in game.history:
        twin.play(move)
    return twin
