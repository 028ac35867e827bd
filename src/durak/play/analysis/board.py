"""Opening a situation, playing on from it, and ranking its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any, cast

from ... import coach
from ...coach import count_cards
from ...engine import analyse
from ...game import Game
from ...rules import Outcome, View, parse_card, parse_move
from ...situations import doubts, pack, read_situation, situation, write_situation
from .. import coach_messages, present
from ..host import Host, Priority
from ..messages import Refusal
from ..solo import check_unfinished
from . import messages
from .moving import Step, is_open, mover_of, possible_moves, some_deal, step, view_to_move


def open_text(text: str) -> messages.Situation:
    return _situation(read_situation(text))


def open_fields(fields: Mapping[str, Any]) -> messages.Situation:
    """`fields` are the arguments of `durak.situation`."""
    return _situation(situation(**fields))


async def open_record(host: Host, record: str, ply: int, seat: int) -> messages.Situation:
    """What a seat knew after `ply` moves of a record, and nothing else of that game."""
    return open_text(await host.replay(partial(_text_at, record, ply, seat), Priority.STUDY))


def _text_at(record: str, ply: int, seat: int) -> str:
    game = Game.from_record(record).at(ply)
    check_unfinished(game)
    return write_situation(game.view(seat))


async def play_on(
    host: Host, text: str, moves: Sequence[str], drawn: Sequence[str] | None = None
) -> messages.SituationSteps:
    """`drawn` names the cards that seat 0 draws face down after the last of the moves."""
    return await host.replay(partial(_steps, text, moves, drawn), Priority.STUDY)


def _steps(text: str, moves: Sequence[str], drawn: Sequence[str] | None) -> messages.SituationSteps:
    view, steps = read_situation(text), []
    cards = None if drawn is None else tuple(parse_card(card, view.rules.pack) for card in drawn)
    for number, move in enumerate(moves, start=1):
        made = step(
            view, parse_move(move, view.rules.pack), cards if number == len(moves) else None
        )
        steps.append(_step(made))
        view = made.view
    return {"steps": steps}


async def ranking(host: Host, text: str, effort: int = 1) -> coach_messages.Ranking:
    """For the seat to move, from what that seat can know."""
    view = view_to_move(read_situation(text))
    ranked = await host.search(partial(coach.rank, view, effort), view.rules, Priority.STUDY)
    return {"moves": [cast(coach_messages.RankedMove, move.to_dict()) for move in ranked]}


async def guess(host: Host, text: str) -> messages.Guess:
    """The engine's move for a seat whose hand is hidden, in one deal that fits."""
    view = read_situation(text)
    job = partial(analyse, some_deal(view).view(mover_of(view)), seed=0)
    best, *_ = await host.search(job, view.rules, Priority.STUDY)
    return {"move": str(best.move)}


def _step(made: Step) -> messages.SituationStep:
    return {
        "move": str(made.move),
        "mover": made.mover,
        "drawn": present.notation(made.drawn),
        "could_draw": present.notation(made.could_draw),
        "situation": _situation(made.view, made.outcome),
    }


def _situation(view: View, ended: Outcome | None = None) -> messages.Situation:
    text = None if ended else write_situation(view)
    certain = (view.hand, *count_cards(view).known_by_seat[1:])
    return {
        "text": text,
        "link": text and pack(text),
        "rules": present.house_rules(view.rules),
        "hand": present.notation(view.hand),
        "trump": str(view.trump),
        "face_up": present.card_name(view.face_up),
        "deck_size": view.deck_size,
        "hand_sizes": list(view.hand_sizes),
        "known": [present.notation(cards) for cards in view.known],
        "certain": [present.notation(cards) for cards in certain],
        "discard": present.notation(sorted(view.discard)),
        "forgotten": view.forgotten,
        "table": [
            {"attack": str(attack), "defence": present.card_name(defence)}
            for attack, defence in view.table
        ],
        "attacker": view.attacker,
        "defender": view.defender,
        "to_move": view.to_move,
        "taking": view.taking,
        "out": list(view.out),
        "chair": view.chair,
        "leader": view.leader,
        "moves": present.notation(possible_moves(view)),
        "can_rank": view.to_move is not None and is_open(view, view.to_move),
        "doubts": [cast(Refusal, asdict(doubt)) for doubt in doubts(view)],
        "outcome": ended
        and {
            "fool": ended.fool,
            "fools": list(ended.fools),
            "drawn": list(ended.drawn),
            "reason": ended.reason,
        },
    }
