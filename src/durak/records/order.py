"""The order in which the rules take moves that were written down as they fell on the table."""

from typing import NamedTuple

from ..rules import TAKE, Attack, Card, Defend, Done, Move, Rank, State, clockwise, table_cards
from .errors import Line


class Written(NamedTuple):
    """A move of a record, and the seat that it was given to, if any."""

    move: Move
    seat: int | None
    line: Line


def thrower(written: Written, state: State) -> int | None:
    """The seat that adds this card to the bout. None for any other kind of move."""
    if not (isinstance(written.move, Attack) and state.table):
        return None
    seat = holder(written.move.cards[0], state) if written.seat is None else written.seat
    return seat if seat != state.defender and seat in range(state.rules.seats) else None


def holder(card: Card, state: State) -> int | None:
    return next((seat for seat, hand in enumerate(state.hands) if card in hand), None)


def ranks_shown(state: State) -> set[Rank]:
    return {card.rank for card in table_cards(state.table)}


def take_next(moves: list[Written], state: State) -> Written:
    """Remove and return the move to play now. Moves that are in a legal order stay in it."""
    early = thrower(moves[0], state) is not None
    written = moves.pop(_first_due(moves, state) if early else 0)
    if isinstance(written.move, Attack) and not state.taking:
        return _with_cards_beside(written, moves, state)
    return written


def _first_due(moves: list[Written], state: State) -> int:
    """A card that was thrown in early waits until its seat is asked."""
    if state.turn == state.defender:
        return _first_answer(moves, state)
    ranks = ranks_shown(state)
    throwers = {
        n: seat
        for n, each in enumerate(moves)
        if (seat := thrower(each, state)) is not None and each.move.cards[0].rank in ranks
    }
    if state.taking:
        asking = clockwise(state.attacker, state.rules)
        return min(throwers, key=lambda n: asking.index(throwers[n]), default=0)
    # Nobody is asked while an attack is open, so one that is never beaten comes last.
    beaten = {each.move.attack for each in moves if isinstance(each.move, Defend)}
    return next((n for n in throwers if beaten.issuperset(moves[n].move.cards)), 0)


def _first_answer(moves: list[Written], state: State) -> int:
    """A defence waits with its attack. Take is final, so it cannot overtake one."""
    waiting = False
    for n, (move, *_) in enumerate(moves):
        if isinstance(move, Defend) and holder(move.attack, state) is not None:
            waiting = True
        elif not isinstance(move, Attack | Done) and not (waiting and move == TAKE):
            return n
    return 0


def _with_cards_beside(written: Written, moves: list[Written], state: State) -> Written:
    """Cards of one rank that a seat laid with no answer between them are one attack."""
    cards = written.move.cards
    seat, n = holder(cards[0], state), 0
    while n < len(moves) and isinstance(move := moves[n].move, Attack):
        first = move.cards[0]
        same = first.rank is cards[0].rank and holder(first, state) == seat
        if same and moves[n].seat in (None, seat) and first not in cards:
            cards += moves.pop(n).move.cards
        else:
            n += 1
    return written._replace(move=Attack(tuple(sorted(cards))))
