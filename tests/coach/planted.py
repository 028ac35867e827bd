"""Games of a Master who has been given one bad habit, which lasts as long as the deck."""

import durak
from durak import Game
from durak.rules import DONE, TAKE, Defend


def _highest_plain(view, moves):
    plain = [move for move in moves if len(move.cards) == 1 and not _has_trump(view, move)]
    return sorted(plain, key=lambda move: -move.cards[0].rank)[:1]


def _has_trump(view, move):
    return any(card.suit is view.trump for card in move.cards)


def _defences(view):
    return [move for move in view.legal_moves if isinstance(move, Defend)]


# The moves that each habit would make. The first is played, and with none Master chooses.
PLANTED = {
    "early_trump": lambda view: [move for move in _defences(view) if _has_trump(view, move)],
    "missed_throw_in": lambda view: [DONE] * (DONE in view.legal_moves),
    "needless_take": lambda view: [TAKE] * (TAKE in view.legal_moves and view.ply % 2),
    "wrong_lead": lambda view: [] if view.table else _highest_plain(view, view.legal_moves),
}


def planted_move(view, habit):
    return next(iter(PLANTED[habit](view)), None) if habit in PLANTED and view.deck_size else None


def masters_game(seed, rules, habit=None):
    """Master is seat 0, and the others are Club."""
    game, players = Game.new(seed, rules), [durak.player(each, seed) for each in ("master", "club")]
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        planted = None if seat else planted_move(view, habit)
        game.play(planted or players[seat > 0].choose(view))
    return game
