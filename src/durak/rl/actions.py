"""One numbering of actions for every table, in which each legal move has a number of its own."""

from operator import index
from typing import Any

from ..rules import Attack, Defend, Done, IllegalMoveError, Move, Take, Transfer, View
from .numbering import RANKS, SUITS, TRUMPS, card_numbers

# Any choice of a rank's suits but none.
SETS_A_RANK = (1 << SUITS) - 1
# Open attacks are all of one rank, so a suit names one. Only a trump has a choice among them.
DEFENCES_A_RANK = TRUMPS + SUITS

TAKE_ACTION, DONE_ACTION, FIRST_ATTACK = range(3)
FIRST_TRANSFER = FIRST_ATTACK + RANKS * SETS_A_RANK
FIRST_DEFENCE = FIRST_TRANSFER + RANKS * SETS_A_RANK
ACTIONS = FIRST_DEFENCE + RANKS * DEFENCES_A_RANK


def action_of(move: Move, view: View) -> int:
    """The number of one of the view's legal moves."""
    numbers = card_numbers(view.trump)
    match move:
        case Take():
            return TAKE_ACTION
        case Done():
            return DONE_ACTION
        case Attack(cards):
            return FIRST_ATTACK + _set_number([numbers[card] for card in cards])
        case Transfer(cards):
            return FIRST_TRANSFER + _set_number([numbers[card] for card in cards])
        case Defend(card, attack):
            rank, suit = divmod(numbers[card], SUITS)
            choice = TRUMPS + numbers[attack] % SUITS if suit == TRUMPS else suit
            return FIRST_DEFENCE + DEFENCES_A_RANK * rank + choice
    raise TypeError(f"{move!r} is not a move. `durak.parse_move` reads one from text.")


def move_of(action: Any, view: View) -> Move:
    """The legal move with this number. An action that the mask rules out raises."""
    moves = {action_of(move, view): move for move in view.legal_moves}
    try:
        return moves[index(action)]
    except (KeyError, TypeError):
        raise illegal_action(action, sorted(moves), f"seat {view.seat}") from None


def illegal_action(action: object, legal: list[int], where: str) -> IllegalMoveError:
    message = f"Action {action} is not legal for {where}. Its action mask allows {legal}."
    return IllegalMoveError("illegal_action", message, {"legal": legal})


def _set_number(cards: list[int]) -> int:
    suits = sum(1 << card % SUITS for card in cards)
    return SETS_A_RANK * (cards[0] // SUITS) + suits - 1
