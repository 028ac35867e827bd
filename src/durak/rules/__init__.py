"""The rules of Durak: standard library only, and the reference for the kernel."""

from .cards import FULL_PACK, PACK, Card, Cards, Rank, Suit, beats, without
from .errors import DurakError, IllegalMoveError, NotationError, quote
from .events import Discarded, Drew, Ended, Event, PickedUp, Played, WentOut
from .legality import legal_moves
from .moves import DONE, TAKE, Attack, Defend, Done, Move, Show, Take, Transfer
from .notation import (
    format_cards,
    format_position,
    parse_card,
    parse_cards,
    parse_deal,
    parse_move,
    parse_position,
    parse_suit,
)
from .options import HAND_SIZE, MAX_SEATS, STANDARD, SWITCHES, Rules
from .outcome import Outcome
from .play import next_asked, play, who_may_add
from .referee import Checkpoint, Referee
from .refusals import SENTENCES, Refusal, refusal
from .seats import check_seat, clockwise, team
from .start import Start, start_from_deal
from .state import (
    Pair,
    State,
    Table,
    bout_start,
    first_state,
    open_attacks,
    other,
    table_cards,
)
from .view import Opening, View, state_of
from .worlds import deal_world, fitting_state, opening_state, retraced_state

__all__ = [
    "DONE",
    "FULL_PACK",
    "HAND_SIZE",
    "MAX_SEATS",
    "PACK",
    "SENTENCES",
    "STANDARD",
    "SWITCHES",
    "TAKE",
    "Attack",
    "Card",
    "Cards",
    "Checkpoint",
    "Defend",
    "Discarded",
    "Done",
    "Drew",
    "DurakError",
    "Ended",
    "Event",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Opening",
    "Outcome",
    "Pair",
    "PickedUp",
    "Played",
    "Rank",
    "Referee",
    "Refusal",
    "Rules",
    "Show",
    "Start",
    "State",
    "Suit",
    "Table",
    "Take",
    "Transfer",
    "View",
    "WentOut",
    "beats",
    "bout_start",
    "check_seat",
    "clockwise",
    "deal_world",
    "first_state",
    "fitting_state",
    "format_cards",
    "format_position",
    "legal_moves",
    "next_asked",
    "open_attacks",
    "opening_state",
    "other",
    "parse_card",
    "parse_cards",
    "parse_deal",
    "parse_move",
    "parse_position",
    "parse_suit",
    "play",
    "quote",
    "refusal",
    "retraced_state",
    "start_from_deal",
    "state_of",
    "table_cards",
    "team",
    "who_may_add",
    "without",
]
