"""A game as bytes: a version byte, then JSON. Every version must stay readable.

It holds the game's checkpoint as well as its moves, so that resuming seldom replays more than the
bout in play. It is never compressed, which would make its length depend on the hidden cards.
"""

import dataclasses
import json
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple, cast

from ..game import Game
from ..rules import Checkpoint, DurakError, Rules, Start, State, Suit, bout_start
from ..rules.start import LeadReason
from . import snapshot_v1
from .answers import to_json
from .letters import read_cards, read_move, write_cards, write_moves
from .solo import SoloGame

VERSION = 2
# More than a record can hold. At seven bytes a move or fewer, a token always fits in a request.
MAX_MOVES = 25_000

_FIELDS = tuple(field.name for field in dataclasses.fields(SoloGame) if field.name != "game")
_SEAT_TO_DIGIT = bytes.maketrans(bytes(range(10)), b"0123456789")
_DIGIT_TO_SEAT = bytes.maketrans(b"0123456789", bytes(range(10)))


class Saved(NamedTuple):
    """A snapshot that has been read, and how many moves `resume` will have to play again."""

    moves_to_replay: int
    resume: Callable[[], SoloGame]


def dump(solo: SoloGame) -> bytes:
    fields = {name: getattr(solo, name) for name in _FIELDS} | {"game": dump_game(solo.game)}
    return bytes([VERSION]) + to_json(fields).encode()


def read(snapshot: bytes) -> Saved:
    if snapshot[0] > VERSION:
        raise DurakError("newer_game", "This game comes from a newer version of the server.")
    fields = json.loads(snapshot[1:].decode())
    if snapshot[0] == 1:
        return Saved(snapshot_v1.length(fields), partial(snapshot_v1.load, fields))
    game = fields["game"]
    return Saved(len(game["movers"]) - game["checkpoint"][0], partial(_load, fields))


def _load(fields: dict[str, Any]) -> SoloGame:
    given = {name: fields[name] for name in _FIELDS if name in fields}
    return SoloGame(load_game(fields["game"]), **given)


def check_length(game: Game) -> None:
    if game.ply > MAX_MOVES:
        message = f"A game may last at most {MAX_MOVES} moves."
        raise DurakError("game_too_long", message, {"limit": MAX_MOVES})


def dump_game(game: Game) -> dict[str, Any]:
    """Any table's game as JSON, whoever sits at it."""
    outcome = game.outcome
    return {
        "start": _dump_start(game.start),
        "checkpoint": [game.checkpoint.ply, _dump_state(game.checkpoint.state)],
        "moves": write_moves(game.history),
        "movers": _digits(game.movers),
        "resigned": outcome.fool if outcome and outcome.reason == "resignation" else None,
    }


def load_game(fields: dict[str, Any]) -> Game:
    start, (ply, state) = _load_start(fields["start"]), fields["checkpoint"]
    checkpoint = Checkpoint(ply, _load_state(state, start.state.rules))
    history = list(map(read_move, fields["moves"].split()))
    game = Game.resume(start, checkpoint, history, _seats(fields["movers"]))
    if fields["resigned"] is not None:
        game.resign(fields["resigned"])
    return game


# Every move of a game brings the same start again.
@lru_cache(maxsize=1024)
def _dump_start(start: Start) -> str:
    state, rules = start.state, start.state.rules
    options = ",".join(rules.switched_on)
    deal = write_cards(start.deal or ())
    return f"{rules.seats} {rules.pack} {options} {_dump_state(state)} {deal} {start.lead}"


@lru_cache(maxsize=1024)
def _load_start(text: str) -> Start:
    seats, pack, options, state, deal, lead = text.split(" ")
    switches = dict.fromkeys(filter(None, options.split(",")), True)
    rules = Rules(seats=int(seats), pack=int(pack), **switches)
    return Start(_load_state(state, rules), read_cards(deal) or None, cast(LeadReason, lead))


def _dump_state(state: State) -> str:
    """The start of a bout, so the table is empty and the chair says who does what."""
    piles = map(write_cards, (state.deck, state.discard, *state.hands, *state.known))
    return f"{state.trump},{state.chair},{_digits(state.out)},{','.join(piles)}"


def _load_state(text: str, rules: Rules) -> State:
    trump, chair, out, *letters = text.split(",")
    deck, discard, *piles = map(read_cards, letters)
    hands, known = tuple(piles[: rules.seats]), tuple(piles[rules.seats :])
    return bout_start(rules, Suit(trump), hands, known, deck, discard, _seats(out), int(chair))


def _digits(seats: tuple[int, ...]) -> str:
    return bytes(seats).translate(_SEAT_TO_DIGIT).decode()


def _seats(digits: str) -> tuple[int, ...]:
    return tuple(digits.encode().translate(_DIGIT_TO_SEAT))
