"""Turns the library's objects into replies. A seat is shown its View and nothing more."""

import functools
from collections.abc import Iterable
from typing import cast

from durak import rules
from durak.game import Game
from durak.play import messages
from durak.rules import PACK, Attack, Card, Defend, Move, Transfer, format_cards
from durak.web.sitting import Sitting

_NAME = {card: str(card) for card in PACK}


def names(cards: Iterable[Card]) -> list[str]:
    return [_NAME[card] for card in cards]


def reply(sitting: Sitting, token: str, events: list[messages.GameEvent]) -> messages.Reply:
    return {
        "token": token,
        "view": view(sitting.game, sitting.seat, sitting.notation()),
        "events": events,
        "game": game_info(sitting),
        "ending": _ending(sitting) if sitting.game.outcome else None,
    }


def game_info(sitting: Sitting) -> messages.GameInfo:
    return {
        "id": sitting.id,
        "level": sitting.level,
        "scored": sitting.scored,
        "assisted": sitting.assisted,
        "commitment": sitting.commitment,
        "can_undo": not sitting.game.outcome and sitting.last_choice() is not None,
    }


def _ending(sitting: Sitting) -> messages.Ending:
    game, computer = sitting.game, sitting.level.title()
    players = ("Player", computer) if sitting.seat == 0 else (computer, "Player")
    return {
        "hands": [names(hand) for hand in game.state.hands],
        "record": game.to_record(players=players),
        "deal": deal(game) if sitting.salt else None,
        "salt": sitting.salt,
    }


def deal(game: Game) -> str | None:
    return format_cards(game.start.deal) if game.start.deal else None


def house_rules(chosen: rules.Rules) -> messages.Rules:
    return {"transfer": chosen.transfer, "first_bout_five": chosen.first_bout_five}


def outcome(game: Game) -> messages.Outcome | None:
    return {"fool": game.outcome.fool, "reason": game.outcome.reason} if game.outcome else None


def view(game: Game, seat: int, notation: Iterable[str]) -> messages.View:
    seen = game.view(seat)
    return {
        **_in_sight(seen),
        "to_move": game.to_move,
        "seat": seat,
        "defender": game.state.defender,
        "hand": names(seen.hand),
        "trump": str(seen.trump),
        "hand_sizes": list(seen.hand_sizes),
        "known": [names(cards) for cards in seen.known],
        "limit": seen.limit,
        "rules": house_rules(seen.rules),
        "legal_moves": list(map(str, seen.legal_moves)),
        "history": list(notation),
        "movers": list(game.movers),
        "outcome": outcome(game),
        "refusals": _refusals(game.state, seen),
        "move_refusals": _move_refusals(game.state, seen),
    }


def _in_sight(seen: rules.View) -> messages.InSight:
    return {
        "face_up": _NAME[seen.face_up] if seen.face_up else None,
        "deck_size": seen.deck_size,
        "discard": names(seen.discard),
        "table": [
            {"attack": _NAME[attack], "defence": _NAME[defence] if defence else None}
            for attack, defence in seen.table
        ],
        "attacker": seen.attacker,
        "to_move": None,
        "taking": seen.taking,
    }


def _refusals(state: rules.State, seen: rules.View) -> dict[str, messages.Refusal]:
    if not seen.legal_moves:
        return {}
    playable = {card for move in seen.legal_moves for card in move.cards}
    return {
        _NAME[card]: _worded(refusal)
        for card in seen.hand
        if card not in playable and (refusal := rules.refusal(state, _likely_move(card, seen)))
    }


def _move_refusals(state: rules.State, seen: rules.View) -> dict[str, messages.Refusal]:
    if not seen.legal_moves:
        return {}
    moves: list[Move] = [rules.TAKE, rules.DONE, *(Attack((card,)) for card in seen.hand)]
    if seen.seat == state.defender:
        moves += [Defend(card, a) for a in rules.open_attacks(seen.table) for card in seen.hand]
        if seen.rules.transfer:
            moves += [Transfer((card,)) for card in seen.hand]
    return {str(m): _worded(refusal) for m in moves if (refusal := rules.refusal(state, m))}


def _likely_move(card: Card, seen: rules.View) -> Move:
    """What a player who tries this card most probably means by it."""
    if seen.seat == seen.attacker:
        return Attack((card,))
    attacks = rules.open_attacks(seen.table)
    if seen.rules.transfer and card.rank is attacks[0].rank:
        return Transfer((card,))
    return Defend(card, next((a for a in attacks if a.suit is card.suit), attacks[0]))


@functools.cache
def _worded(refusal: rules.Refusal) -> messages.Refusal:
    sentence = "Beat the attack or take it." if refusal.code == "must_defend" else refusal.sentence
    worded = {"code": refusal.code, "message": sentence, **refusal.details}
    return cast(messages.Refusal, worded)


def opening_events(game: Game, seat: int) -> list[messages.GameEvent]:
    """The deal and who leads, for a game in which no move has been made."""
    seen = game.view(seat)
    dealt: messages.GameEvent = {
        "type": "deal",
        "hand": names(seen.hand),
        "hand_sizes": list(seen.hand_sizes),
        "face_up": _in_sight(seen)["face_up"],
        "trump": str(seen.trump),
        "deck_size": seen.deck_size,
    }
    return [dealt, {"type": "lead", "seat": seen.attacker, "reason": game.start.lead}]


def events(happened: Iterable[rules.Event], seat: int | None) -> list[messages.GameEvent]:
    """As `seat` saw them, or with None, with nothing hidden."""
    return [_event(event, seat) for event in happened]


def _event(event: rules.Event, viewer: int | None) -> messages.GameEvent:
    match event:
        case rules.Played(seat, move):
            return _played(seat, move)
        case rules.Drew(seat, cards, shown):
            seen = cards if viewer in (seat, None) else shown
            return {"type": "draw", "seat": seat, "count": len(cards), "cards": names(seen)}
        case rules.Discarded(cards):
            return {"type": "discard", "cards": names(cards)}
        case rules.PickedUp(seat, cards):
            return {"type": "pickup", "seat": seat, "cards": names(cards)}
        case rules.Ended(ended):
            return {"type": "end", "fool": ended.fool, "reason": ended.reason}


def _played(seat: int, move: Move) -> messages.GameEvent:
    match move:
        case Attack(cards):
            return {"type": "attack", "seat": seat, "cards": names(cards)}
        case Defend(card, attack):
            return {"type": "defend", "seat": seat, "card": _NAME[card], "attack": _NAME[attack]}
        case Transfer(cards):
            return {"type": "transfer", "seat": seat, "cards": names(cards)}
        case rules.Take():
            return {"type": "take", "seat": seat}
        case rules.Done():
            return {"type": "done", "seat": seat}


def frame(game: Game, happened: Iterable[rules.Event] = ()) -> messages.Frame:
    return {
        **_in_sight(game.view(0)),
        "move": str(game.history[-1]) if game.history else None,
        "mover": game.movers[-1] if game.movers else None,
        "events": events(happened, None),
        "hands": [names(hand) for hand in game.state.hands],
        "to_move": game.to_move,
    }


def played_frames(game: Game, moves: Iterable[Move]) -> list[messages.Frame]:
    """Plays the moves in `game`, and gives the frame after each."""
    return [frame(game, game.play(move)) for move in moves]
