"""Playing on from a situation, while seat 0 learns only what a player at the table would."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from ...coach import could_hold
from ...game import Game
from ...rules import (
    Card,
    Cards,
    Discarded,
    Drew,
    DurakError,
    Move,
    Outcome,
    View,
    legal_moves,
    without,
)
from ...situations import knowing, read_situation, write_situation
from ..solo import check_unfinished

SENTENCES = {
    "hidden_hand": "It is seat {seat}'s turn, and its moves cannot be ranked: its hand is hidden.",
    "cannot_hold": "Seat {seat} cannot hold the {card}.",
    "cannot_draw": "The {card} cannot be drawn: it is known to be elsewhere.",
    "draw_count": "This move draws {count} face down, not {named}.",
    "draw_needs_trump": "The deck's last card is drawn here, so one of the cards must be a trump.",
}


class Step(NamedTuple):
    """`drawn` is what seat 0 drew face down, out of the cards in `could_draw`."""

    move: Move
    mover: int
    drawn: Cards
    could_draw: Cards
    view: View
    outcome: Outcome | None


def some_deal(view: View) -> Game:
    """A game that fits the view. It is always the same one, so that a request can be repeated."""
    return Game.from_view(view, zlib.crc32(write_situation(view).encode()))


def is_open(view: View, seat: int) -> bool:
    """Whether the whole of this hand is known, or can be deduced."""
    return seat == view.seat or len(could_hold(view, seat)) == view.hand_sizes[seat]


def view_to_move(view: View) -> View:
    """The view of the seat to move, who is taken to remember the same discards."""
    if (seat := check_unfinished(view)) == view.seat:
        return view
    if not is_open(view, seat):
        raise _refused("hidden_hand", seat=seat)
    return knowing(some_deal(view).view(seat), view.face_up, view.discard)


def possible_moves(view: View) -> tuple[Move, ...]:
    """The moves that the seat to move has in any deal that fits."""
    if (seat := view.to_move) is None or seat == view.seat:
        return view.legal_moves
    state, known = some_deal(view).state, view.known[seat]
    hands = (*state.hands[:seat], could_hold(view, seat), *state.hands[seat + 1 :])
    hidden = view.hand_sizes[seat] - len(known)
    moves = legal_moves(state._replace(hands=hands))
    return tuple(move for move in moves if len(without(move.revealed, known)) <= hidden)


def step(view: View, move: Move, drawn: Cards | None = None) -> Step:
    """Make a move for whoever is to move. Seat 0 draws `drawn`, or else cards dealt by chance."""
    mover = check_unfinished(view)
    before = _showing(view, mover, move.revealed)
    game = some_deal(before)
    events = game.play(move)
    draws = [event for event in events if isinstance(event, Drew)]
    dealt = without(sum((draw.cards for draw in draws if draw.seat == 0), ()), (before.face_up,))
    after = game.view(0)
    hand, known = after.hand, after.known
    # A face-up card that nobody could name was only dealt by chance, so it is not known now.
    guessed = () if before.face_up else sum((draw.shown for draw in draws), ())
    if drawn is not None:
        _check_drawn(before, drawn, len(dealt), needs_trump=any(c in dealt for c in guessed))
        hand = tuple(sorted(without(hand, dealt) + drawn))
    after = replace(after, hand=hand, known=tuple(without(cards, guessed) for cards in known))
    discarded = sum((event.cards for event in events if isinstance(event, Discarded)), ())
    after = knowing(after, after.face_up and before.face_up, before.discard + discarded)
    could_draw = before.unseen if dealt else ()
    settled = after if game.outcome else _afresh(after)
    return Step(move, mover, tuple(sorted(drawn or dealt)), could_draw, settled, game.outcome)


def _showing(view: View, seat: int, cards: Cards) -> View:
    """The view once it is known that this seat holds these cards."""
    if seat == view.seat:
        return view
    known = view.known[seat]
    for card in without(cards, known):
        if card not in view.unseen or len(known) == view.hand_sizes[seat]:
            raise _refused("cannot_hold", seat=seat, card=card)
        known += (card,)
    return _afresh(replace(view, known=(*view.known[:seat], known, *view.known[seat + 1 :])))


def _afresh(view: View) -> View:
    """The same position with no past, and with whatever can now be deduced."""
    return read_situation(write_situation(view))


def _check_drawn(view: View, drawn: Cards, count: int, *, needs_trump: bool) -> None:
    if len(set(drawn)) != count or len(drawn) != count:
        raise _refused("draw_count", count=count, named=len(set(drawn)))
    if placed := without(drawn, view.unseen):
        raise _refused("cannot_draw", card=placed[0])
    if needs_trump and all(card.suit is not view.trump for card in drawn):
        raise _refused("draw_needs_trump")


def _refused(code: str, **details: int | Card) -> DurakError:
    plain = {key: str(v) if isinstance(v, Card) else v for key, v in details.items()}
    return DurakError(code, SENTENCES[code].format(**plain), plain)
