"""A sitting as bytes. It holds the state as well as the moves, so that resuming replays nothing.

Version 1 is the byte 1 and then a JSON list. Each card is one character, which also keeps a
token's length from depending on hidden cards. A token of every version must stay readable.
"""

import string
from typing import Any

from pydantic_core import from_json, to_json

from durak.game import Game
from durak.rules import (
    PACK,
    Cards,
    Checkpoint,
    Outcome,
    Pair,
    Rules,
    Start,
    State,
    Suit,
    parse_move,
)
from durak.web.errors import ApiError
from durak.web.sitting import Sitting

VERSION = 1

_CARD = dict(zip(string.digits + string.ascii_lowercase, PACK, strict=True))
_LETTER = {card: letter for letter, card in _CARD.items()}


def dump(sitting: Sitting) -> bytes:
    game = sitting.game
    fields = [
        [sitting.seat, sitting.level, sitting.id, sitting.seed, sitting.scored],
        [sitting.assisted, sitting.salt, sitting.commitment],
        [game.rules.transfer, game.rules.first_bout_five],
        [_dump_state(game.start.state), _letters(game.start.deal or ()), game.start.lead],
        _dump_state(game.state),
        " ".join(sitting.notation()),
        game.movers,
    ]
    return bytes([VERSION]) + to_json(fields)


def load(snapshot: bytes) -> Sitting:
    if snapshot[0] > VERSION:
        raise ApiError(409, "newer_game", "This game comes from a newer version of the server.")
    who, marks, (transfer, five), (first, deal, lead), now, moves, movers = from_json(snapshot[1:])
    rules = Rules(transfer=transfer, first_bout_five=five)
    start = Start(_load_state(first, rules), _cards(deal) or None, lead)
    written = moves.split()
    history = tuple(map(parse_move, written))
    game = Game.resume(start, Checkpoint(0, start.state), history, movers)
    if (ended := _load_state(now, rules).outcome) and not game.outcome:
        game.resign(ended.fool or 0)
    sitting = Sitting(game, *who, *marks)
    sitting.written = written
    return sitting


def _dump_state(state: State) -> list[object]:
    piles = (*state.hands, *state.known, state.deck, state.discard)
    return [
        [_letters(pile) for pile in piles],
        state.trump.value,
        state.attacker,
        state.limit,
        [_letters((attack, defence) if defence else (attack,)) for attack, defence in state.table],
        state.taking,
        [],
        state.outcome,
    ]


def _load_state(fields: list[Any], rules: Rules) -> State:
    piles, trump, attacker, limit, table, taking, _, outcome = fields
    hand0, hand1, known0, known1, deck, discard = map(_cards, piles)
    return State(
        rules=rules,
        trump=Suit(trump),
        hands=(hand0, hand1),
        known=(known0, known1),
        deck=deck,
        discard=discard,
        out=(),
        chair=attacker,
        attacker=attacker,
        defender=1 - attacker,
        leader=attacker,
        turn=1 - attacker if not taking and any(len(pair) == 1 for pair in table) else attacker,
        limit=limit,
        table=tuple([Pair(*_cards(pair)) for pair in table]),
        taking=taking,
        outcome=outcome and Outcome(*outcome),
    )


def _letters(cards: Cards) -> str:
    return "".join([_LETTER[card] for card in cards])


def _cards(letters: str) -> Cards:
    return tuple([_CARD[letter] for letter in letters])
