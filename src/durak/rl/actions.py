"""One numbering of actions for every table, in which each legal move has a number of its own."""

from operator import index
from typing import Any

from ..rules import (
    Attack,
    Defend,
    Done,
    IllegalMoveError,
    Move,
    Show,
    Take,
    Transfer,
    View,
    open_attacks,
)
from ..rules.state import MAX_ATTACKS
from .numbering import RANKS, SUITS, TRUMPS, card_numbers

# Any choice of a rank's suits but none.
SETS_A_RANK = (1 << SUITS) - 1
# A suit names its lowest open attack. Only a trump has a choice among the suits.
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
        case Attack() | Show():
            # A defender cannot attack, so showing a trump has the number of attacking with it.
            return FIRST_ATTACK + _set_number([numbers[card] for card in move.revealed])
        case Transfer(cards):
            return FIRST_TRANSFER + _set_number([numbers[card] for card in cards])
        case Defend(card, attack):
            waiting = [numbers[each] for each in open_attacks(view.table)]
            return _defence_number(numbers[card], numbers[attack], waiting)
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


def _defence_number(card: int, attack: int, waiting: list[int]) -> int:
    lower = [each for each in waiting if each < attack]
    if any(each % SUITS == attack % SUITS for each in lower):
        # Only a situation has this: a card was thrown in early, so a defence is on the table. The
        # defender can then neither attack nor transfer, which leaves those numbers free.
        return FIRST_ATTACK + (MAX_ATTACKS - 1) * card + len(lower) - 1
    rank, suit = divmod(card, SUITS)
    choice = TRUMPS + attack % SUITS if suit == TRUMPS else suit
    return FIRST_DEFENCE + DEFENCES_A_RANK * rank + choice


def _set_number(cards: list[int]) -> int:
    suits = sum(1 << card % SUITS for card in cards)
    return SETS_A_RANK * (cards[0] // SUITS) + suits - 1
