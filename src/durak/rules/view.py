"""What one player may know."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Cards, Suit, without
from .lazy import LazyTuple, Prefix
from .legality import legal_moves
from .moves import Move
from .options import Rules
from .repetition import SeenBout
from .seats import Seats
from .start import Start
from .state import State, Table, table_cards


class Opening(NamedTuple):
    """What a seat saw when the game began. `by_lowest`: the lowest trump or card led."""

    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    face_up: Card | None
    discard: Cards
    attacker: int
    by_lowest: bool
    chair: int
    # The last seat's card that names trumps, when a deal leaves no deck.
    shown: Card | None


class Past(NamedTuple):
    """The fields of a view that grow with the game."""

    history: Prefix[Move]
    movers: Prefix[int]
    recent: Prefix[SeenBout]


@dataclass(frozen=True)
class View:
    """One seat's picture of the game: all that a player is ever given."""

    seat: int
    hand: Cards
    trump: Suit
    face_up: Card | None
    deck_size: int
    hand_sizes: tuple[int, ...]
    discard: Cards
    # By seat: cards still in that hand that all saw go in, by Take or as the card naming trumps.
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
    history: LazyTuple[Move] = LazyTuple()  # noqa: RUF009
    # The seat that made each move of `history`.
    movers: LazyTuple[int] = LazyTuple()  # noqa: RUF009
    # This seat's hand and the attacker at the start of each bout that could still recur.
    recent: LazyTuple[SeenBout] = LazyTuple()  # noqa: RUF009

    @property
    def ply(self) -> int:
        """The length of `history`, without building it."""
        return len(vars(self)["history"])


def opening_of(start: Start, seat: int) -> Opening:
    first = start.state
    return Opening(
        hand=first.hands[seat],
        hand_sizes=tuple(map(len, first.hands)),
        deck_size=len(first.deck),
        face_up=_face_up(first),
        discard=first.discard,
        attacker=first.attacker,
        by_lowest=start.lead in ("lowest_trump", "lowest_card"),
        chair=first.chair,
        shown=start.shown,
    )


def view_of(state: State, seat: int, opening: Opening, past: Past) -> View:
    """Built by listing what is public, so that a new field of State cannot leak into it."""
    return View(
        seat=seat,
        hand=state.hands[seat],
        trump=state.trump,
        face_up=_face_up(state),
        deck_size=len(state.deck),
        hand_sizes=tuple(map(len, state.hands)),
        discard=state.discard,
        known=state.known,
        table=state.table,
        attacker=state.attacker,
        taking=state.taking,
        limit=state.limit,
        rules=state.rules,
        legal_moves=legal_moves(state) if state.to_move == seat else (),
        history=past.history,
        opening=opening,
        recent=past.recent,
        movers=past.movers,
        to_move=state.to_move,
        defender=state.defender,
        out=state.out,
        chair=state.chair,
        leader=state.leader,
    )


def state_of(view: View, hands: tuple[Cards, ...], deck: Cards) -> State:
    """The state behind the view of an unfinished game, if these were the hands and the deck."""
    return State(
        rules=view.rules,
        trump=view.trump,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        known=view.known,
        deck=deck,
        discard=view.discard,
        out=view.out,
        chair=view.chair,
        attacker=view.attacker,
        defender=view.defender,
        leader=view.leader,
        turn=view.attacker if view.to_move is None else view.to_move,
        limit=view.limit,
        table=view.table,
        taking=view.taking,
    )


def unseen(view: View) -> Cards:
    """The cards that this seat cannot place: each is in another hand or face down in the deck."""
    placed = sum(view.known, view.hand) + view.discard + table_cards(view.table)
    return without(view.rules.cards, placed + ((view.face_up,) if view.face_up else ()))


def _face_up(state: State) -> Card | None:
    return state.deck[-1] if state.deck else None
