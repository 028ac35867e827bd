"""Turns the library's objects into messages. A seat is shown its View and its own events."""

import functools
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from .. import rules
from ..game import Game
from ..rules import Attack, Card, Defend, Move, Transfer, format_cards
from . import messages
from .refusals import refusals

# There are only so many cards and moves, and a long game names the same ones many times.
_notation = functools.cache(str)


def notation(items: Iterable[Card | Move]) -> list[str]:
    return list(map(_notation, items))


def card_name(card: Card | None) -> str | None:
    return _notation(card) if card else None


def pairs(table: Iterable[tuple[Card, Card | None]]) -> list[messages.Pair]:
    return [{"attack": str(attack), "defence": card_name(defence)} for attack, defence in table]


def ending(game: Game, players: Sequence[str], salt: str | None) -> messages.Ending:
    return {
        "hands": [notation(hand) for hand in game.state.hands],
        "record": game.to_record(players),
        "deal": deal(game) if salt else None,
        "salt": salt,
    }


def deal(game: Game) -> str | None:
    return format_cards(game.start.deal) if game.start.deal else None


def outcome(ended: rules.Outcome | None) -> messages.Outcome | None:
    return _outcome(ended) if ended else None


def _outcome(ended: rules.Outcome) -> messages.Outcome:
    return {
        "fool": ended.fool,
        "fools": list(ended.fools),
        "drawn": list(ended.drawn),
        "reason": ended.reason,
        "epaulettes": ended.epaulettes,
        "epaulettes_on": ended.epaulettes_on,
    }


def view(game: Game, seat: int) -> messages.View:
    seen = game.view(seat)
    by_card, by_move = refusals(game.state, seen)
    return {
        **_in_sight(game.state),
        "seat": seat,
        "hand": notation(seen.hand),
        "trump": str(seen.trump),
        "shown": card_name(seen.opening.shown),
        "hand_sizes": list(seen.hand_sizes),
        "known": [notation(cards) for cards in seen.known],
        "limit": seen.limit,
        "rules": seen.rules,
        "legal_moves": [move.notation for move in seen.legal_moves],
        "history": [move.notation for move in seen.history],
        "movers": list(seen.movers),
        "outcome": outcome(game.outcome),
        "refusals": by_card,
        "move_refusals": by_move,
    }


def _in_sight(state: rules.State) -> messages.InSight:
    """What someone standing by the table would see."""
    return {
        "face_up": str(state.deck[-1]) if state.deck else None,
        "deck_size": len(state.deck),
        "discard": notation(state.discard),
        "table": pairs(state.table),
        "attacker": state.attacker,
        "defender": state.defender,
        "to_move": state.to_move,
        "taking": state.taking,
        "trump_shown": state.trump_shown,
        "out": list(state.out),
    }


def opening_events(game: Game, seat: int) -> list[messages.GameEvent]:
    """The deal and who leads."""
    seen = game.view(seat)
    opening = seen.opening
    dealt: messages.DealEvent = {
        "type": "deal",
        "hand": notation(opening.hand),
        "hand_sizes": list(opening.hand_sizes),
        "face_up": card_name(opening.face_up),
        "trump": str(seen.trump),
        "shown": card_name(opening.shown),
        "deck_size": opening.deck_size,
    }
    return [dealt, {"type": "lead", "seat": opening.attacker, "reason": game.start.lead}]


def events(happened: Sequence[rules.Event], seat: int | None) -> list[messages.GameEvent]:
    """As `seat` saw them, or with None, with nothing hidden."""
    return [_event(event, then, seat) for event, then in zip_longest(happened, happened[1:])]


def _event(event: rules.Event, then: rules.Event | None, viewer: int | None) -> messages.GameEvent:
    match event:
        case rules.Played(seat, move):
            return _played(seat, move, ends_bout=isinstance(then, rules.Discarded | rules.PickedUp))
        case rules.Drew(seat, cards, shown):
            seen = cards if viewer in (seat, None) else shown
            return {"type": "draw", "seat": seat, "count": len(cards), "cards": notation(seen)}
        case rules.Discarded(cards):
            return {"type": "discard", "cards": notation(cards)}
        case rules.PickedUp(seat, cards):
            return {"type": "pickup", "seat": seat, "cards": notation(cards)}
        case rules.WentOut(seat):
            return {"type": "out", "seat": seat}
        case rules.Ended(ended):
            return {"type": "end", **_outcome(ended)}


def _played(seat: int, move: Move, *, ends_bout: bool) -> messages.GameEvent:
    match move:
        case Attack(cards):
            return {"type": "attack", "seat": seat, "cards": notation(cards)}
        case Defend(card, attack):
            return {"type": "defend", "seat": seat, "card": str(card), "attack": str(attack)}
        case Transfer(cards):
            return {"type": "transfer", "seat": seat, "cards": notation(cards)}
        case rules.Show(card):
            return {"type": "show", "seat": seat, "card": str(card)}
        case rules.Take():
            return {"type": "take", "seat": seat}
        case rules.Done():
            return {"type": "done", "seat": seat, "ends_bout": ends_bout}


def frame(game: Game, happened: Sequence[rules.Event] = ()) -> messages.Frame:
    """It shows every hand, so it is not for a game in play."""
    last = game.last
    return {
        **_in_sight(game.state),
        "move": _notation(last.move) if last else None,
        "mover": last.seat if last else None,
        "events": events(happened, None),
        "hands": [notation(hand) for hand in game.state.hands],
    }


def played_frames(game: Game, moves: Iterable[Move]) -> list[messages.Frame]:
    """Plays the moves in `game`, and gives the frame after each."""
    return [frame(game, game.play(move)) for move in moves]
