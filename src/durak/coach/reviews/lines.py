"""Showing a line that was found in another deal than the real one."""

from collections.abc import Sequence

from ...game import Game
from ...rules import Card, Cards, Move, Start, State, play


def deal_to_fit(game: Game, line: Sequence[Move]) -> Game:
    """A game at the same position in which the others hold the cards that they play in the line.

    Only cards hidden from the seat to move change places. If none has to, it is the game itself.
    """
    if game.to_move is None:
        return game
    hidden = set(game.view(game.to_move).unseen)
    laid = {card for move in line for card in move.revealed}
    start = state = game.state
    for move in line:
        needed, hidden = hidden.intersection(move.revealed), hidden.difference(move.revealed)
        for card in sorted(needed.difference(state.hands[state.turn])):
            spares = sorted(hidden.intersection(state.hands[state.turn]))
            if spare := min(spares, key=laid.__contains__, default=None):
                start, state = _swap(start, card, spare), _swap(state, card, spare)
        state, _ = play(state, move)
    return game if start is game.state else Game(Start(start))


def _swap(state: State, one: Card, another: Card) -> State:
    def swapped(cards: Cards) -> Cards:
        return tuple({one: another, another: one}.get(card, card) for card in cards)

    hands = tuple(tuple(sorted(swapped(hand))) for hand in state.hands)
    return state._replace(hands=hands, deck=swapped(state.deck))
