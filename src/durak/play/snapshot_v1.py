"""Reads a version 1 snapshot, which is always of two seats, by playing its moves from its start."""

from typing import Any

from ..game import Game
from ..rules import Rules, Start, Suit, first_state
from .letters import read_cards
from .solo import SoloGame, has_chosen


def length(fields: list[Any]) -> int:
    movers = fields[-1]
    return len(movers)


def load(fields: list[Any]) -> SoloGame:
    who, (assisted, salt, commitment), (transfer, five), (first, deal, lead), now, moves, _ = fields
    (hand0, hand1, _, _, deck, _), trump, attacker, *_ = first
    rules = Rules(transfer=transfer, first_bout_five=five)
    hands = (read_cards(hand0), read_cards(hand1))
    state = first_state(hands, read_cards(deck), Suit(trump), attacker, rules)
    game = Game(Start(state, read_cards(deal) or None, lead))
    for move in moves.split():
        game.play(move)
    match now[-1]:
        case [fool, "resignation"]:
            game.resign(fool)
    seat, level, id, seed, scored = who
    return SoloGame(
        game, seat, level, id, seed, scored, assisted, salt, commitment, has_chosen(game, seat)
    )
