"""What one player may know. docs/library.md describes each field."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .cards import Card, Cards, Suit, without
from .display import as_html, as_text, rows_of
from .lazy import LazyPast, Past
from .live import LiveState
from .moves import Move
from .options import Rules
from .repetition import SeenBout
from .seats import Seats
from .start import Start
from .state import State, Table, table_cards


class Opening(NamedTuple):
    """What a seat saw when the game began, which may be in mid-bout. Fields are as in a View."""

    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    face_up: Card | None
    discard: Cards
    attacker: int
    # The lowest trump or card led.
    by_lowest: bool
    chair: int
    # The last seat's card that names trumps, when a deal leaves no deck.
    shown: Card | None
    known: tuple[Cards, ...]
    table: Table
    taking: bool
    limit: int
    to_move: int | None
    defender: int
    out: Seats
    leader: int
    trump_shown: bool = False


@dataclass(frozen=True, slots=True)
class View(LazyPast):
    """One seat's picture of the game: all that a player is ever given."""

    seat: int
    hand: Cards
    trump: Suit
    face_up: Card | None
    deck_size: int
    hand_sizes: tuple[int, ...]
    discard: Cards
    # By seat: cards still in that hand that all have seen: taken, shown, or naming trumps.
    known: tuple[Cards, ...]
    table: Table
    attacker: int
    taking: bool
    limit: int
    rules: Rules
    # Empty unless this seat is to move.
    legal_moves: tuple[Move, ...]
    opening: Opening
    to_move: int | None
    defender: int
    out: Seats
    # As in State: the attacker's chair, and the seat that led this bout's first card.
    chair: int
    leader: int
    history: tuple[Move, ...] = field(hash=False)
    # The seat that made each move of `history`.
    movers: tuple[int, ...] = field(hash=False)
    # This seat's hand and the attacker at the start of each bout that could still recur.
    recent: tuple[SeenBout, ...] = field(hash=False)
    trump_shown: bool = False

    @property
    def unseen(self) -> Cards:
        """The cards that this seat cannot place: in another hand, in the deck, or forgotten."""
        placed = {self.face_up, *self.hand, *self.discard, *table_cards(self.table)}
        return without(self.rules.cards, placed.union(*self.known))

    @property
    def forgotten(self) -> int:
        """How many discards `discard` leaves out. Only a situation's view has any."""
        held = sum(self.hand_sizes) + len(table_cards(self.table))
        return self.rules.pack - held - self.deck_size - len(self.discard)

    def __str__(self) -> str:
        return as_text(rows_of(self))

    def _repr_html_(self) -> str:
        return as_html(rows_of(self))


def opening_of(start: Start, seat: int) -> Opening:
    first = start.state
    return Opening(
        hand=first.hands[seat],
        hand_sizes=tuple(map(len, first.hands)),
        deck_size=len(first.deck),
        face_up=first.deck[-1] if first.deck else None,
        discard=first.discard,
        attacker=first.attacker,
        by_lowest=start.lead in ("lowest_trump", "lowest_card"),
        chair=first.chair,
        shown=start.shown,
        known=first.known,
        table=first.table,
        taking=first.taking,
        limit=first.limit,
        to_move=first.to_move,
        defender=first.defender,
        out=first.out,
        leader=first.leader,
        trump_shown=first.trump_shown,
    )


class _Draft(View):
    """A view that is not yet frozen. Filling in a frozen one would cost more than a move does."""

    __slots__ = ()
    __init__ = object.__init__
    __setattr__ = object.__setattr__
    __delattr__ = object.__delattr__


def view_of(
    state: LiveState, seat: int, legal_moves: tuple[Move, ...], opening: Opening, past: Past
) -> View:
    """Built by listing what is public, so that a new field of State cannot leak into it."""
    view: Any = _Draft()
    hands = state.hands
    view.seat = seat
    view.hand = tuple(hands[seat])
    view.trump = state.trump
    view.face_up = state.deck[-1] if state.deck else None
    view.deck_size = len(state.deck)
    view.hand_sizes = (len(hands[0]), len(hands[1])) if len(hands) == 2 else tuple(map(len, hands))
    view.discard = state.discard
    view.known = tuple(state.known)
    view.table = state.table
    view.attacker = state.attacker
    view.taking = state.taking
    view.limit = state.limit
    view.rules = state.rules
    view.legal_moves = legal_moves
    view.opening = opening
    view.to_move = None if state.outcome else state.turn
    view.defender = state.defender
    view.out = state.out
    view.chair = state.chair
    view.leader = state.leader
    view.trump_shown = state.trump_shown
    view._past = past
    view.__class__ = View
    return view  # type: ignore[no-any-return]


def state_of(
    view: View, hands: tuple[Cards, ...], deck: Cards, seen: View | Opening | None = None
) -> State:
    """The state behind an unfinished game's view, or its opening, given the hands and the deck."""
    seen = seen or view
    return State(
        rules=view.rules,
        trump=view.trump,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        known=seen.known,
        deck=deck,
        discard=seen.discard,
        out=seen.out,
        chair=seen.chair,
        attacker=seen.attacker,
        defender=seen.defender,
        leader=seen.leader,
        turn=seen.attacker if seen.to_move is None else seen.to_move,
        limit=seen.limit,
        table=seen.table,
        taking=seen.taking,
        trump_shown=seen.trump_shown,
    )
