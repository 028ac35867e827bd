"""A game as bytes: a version byte, then JSON. Every version must stay readable.

It holds the game's checkpoint as well as its moves, so that resuming seldom replays more than the
bout in play. It is never compressed, which would make its length depend on the hidden cards.
"""

import dataclasses
import json
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from ..game import Game
from ..rules import Checkpoint, DurakError, Rules, Start, State, Suit, bout_start
from . import snapshot_v1
from .letters import read_cards, read_move, write_cards, write_move
from .solo import SoloGame

VERSION = 2
# More than a record can hold. At seven bytes a move or fewer, a token always fits in a request.
MAX_MOVES = 25_000

_FIELDS = tuple(field.name for field in dataclasses.fields(SoloGame) if field.name != "game")
_RULES = tuple(field.name for field in dataclasses.fields(Rules))
_SEAT_TO_DIGIT = bytes.maketrans(bytes(range(10)), b"0123456789")
_DIGIT_TO_SEAT = bytes.maketrans(b"0123456789", bytes(range(10)))
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Saved(NamedTuple):
    """A snapshot that has been read, and how many moves `resume` will have to play again."""

    moves_to_replay: int
    resume: Callable[[], SoloGame]


def dump(solo: SoloGame) -> bytes:
    fields = {name: getattr(solo, name) for name in _FIELDS} | {"game": dump_game(solo.game)}
    return bytes([VERSION]) + _to_json(fields).encode()


def read(snapshot: bytes) -> Saved:
    if snapshot[0] > VERSION:
        raise DurakError("newer_game", "This game comes from a newer version of the server.")
    fields = json.loads(snapshot[1:].decode())
    if snapshot[0] == 1:
        return Saved(snapshot_v1.length(fields), partial(snapshot_v1.load, fields))
    game = fields["game"]
    return Saved(len(game["movers"]) - game["checkpoint"][0], partial(_load, fields))


def _load(fields: dict[str, Any]) -> SoloGame:
    return SoloGame(load_game(fields["game"]), **{name: fields[name] for name in _FIELDS})


def check_length(game: Game) -> None:
    if game.ply > MAX_MOVES:
        message = f"A game may last at most {MAX_MOVES} moves."
        raise DurakError("game_too_long", message, {"limit": MAX_MOVES})


def dump_game(game: Game) -> dict[str, Any]:
    """Any table's game as JSON, whoever sits at it."""
    start, outcome = game.start, game.outcome
    return {
        "rules": {name: getattr(game.rules, name) for name in _RULES},
        "start": [_dump_state(start.state), write_cards(start.deal or ()), start.lead],
        "checkpoint": [game.checkpoint.ply, _dump_state(game.checkpoint.state)],
        "moves": " ".join(map(write_move, game.history)),
        "movers": bytes(game.movers).translate(_SEAT_TO_DIGIT).decode(),
        "resigned": outcome.fool if outcome and outcome.reason == "resignation" else None,
    }


def load_game(fields: dict[str, Any]) -> Game:
    rules = Rules(**fields["rules"])
    (first, deal, lead), (ply, state) = fields["start"], fields["checkpoint"]
    game = Game.resume(
        Start(_load_state(first, rules), read_cards(deal) or None, lead),
        Checkpoint(ply, _load_state(state, rules)),
        list(map(read_move, fields["moves"].split())),
        fields["movers"].encode().translate(_DIGIT_TO_SEAT),
    )
    if fields["resigned"] is not None:
        game.resign(fields["resigned"])
    return game


def _dump_state(state: State) -> list[object]:
    """The start of a bout, so the table is empty and the chair says who does what."""
    return [
        state.trump,
        list(map(write_cards, state.hands)),
        list(map(write_cards, state.known)),
        write_cards(state.deck),
        write_cards(state.discard),
        state.out,
        state.chair,
    ]


def _load_state(fields: list[Any], rules: Rules) -> State:
    trump, hands, known, deck, discard, out, chair = fields
    return bout_start(
        rules,
        Suit(trump),
        tuple(map(read_cards, hands)),
        tuple(map(read_cards, known)),
        read_cards(deck),
        read_cards(discard),
        tuple(out),
        chair,
    )
