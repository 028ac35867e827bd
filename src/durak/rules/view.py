"""What one player may know."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import PACK, Card, Cards, Suit, without
from .lazy import LazyTuple, Prefix
from .legality import legal_moves
from .moves import Move
from .repetition import SeenBout
from .start import Start
from .state import Rules, State, Table, table_cards


class Opening(NamedTuple):
    """What a seat saw when the game began. `by_lowest`: the lowest trump or card led."""

    hand: Cards
    hand_sizes: tuple[int, ...]
    deck_size: int
    face_up: Card | None
    discard: Cards
    attacker: int
    by_lowest: bool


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
    # By seat: cards still in that hand that both saw go in, by Take or as the face-up card.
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
    history: LazyTuple[Move] = LazyTuple()  # noqa: RUF009
    # The seat that made each move of `history`.
    movers: LazyTuple[int] = LazyTuple()  # noqa: RUF009
    # This seat's hand and the attacker at the start of each bout that could still recur.
    recent: LazyTuple[SeenBout] = LazyTuple()  # noqa: RUF009

    @property
    def ply(self) -> int:
        """The length of `history`, without building it."""
        return len(vars(self)["history"])


def view_of(state: State, seat: int, start: Start, past: Past) -> View:
    """Built by listing what is public, so that a new field of State cannot leak into it."""
    first = start.state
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
        opening=Opening(
            hand=first.hands[seat],
            hand_sizes=tuple(map(len, first.hands)),
            deck_size=len(first.deck),
            face_up=_face_up(first),
            discard=first.discard,
            attacker=first.attacker,
            by_lowest=start.lead in ("lowest_trump", "lowest_card"),
        ),
        recent=past.recent,
        movers=past.movers,
        to_move=state.to_move,
        defender=state.defender,
    )


def unseen(view: View) -> Cards:
    """The cards that this seat cannot place: each is in the other hand or face down in the deck."""
    placed = sum(view.known, view.hand) + view.discard + table_cards(view.table)
    return without(PACK, placed + ((view.face_up,) if view.face_up else ()))


def _face_up(state: State) -> Card | None:
    return state.deck[-1] if state.deck else None
