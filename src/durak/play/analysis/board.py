"""Opening a situation, playing on from it, and ranking its moves."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Annotated, cast

from ... import coach
from ...engine import analyse
from ...game import Game
from ...rules import FULL_PACK, MAX_SEATS, Outcome, Rules, View, parse_card, parse_move
from ...situations import doubts, read_situation, situation, to_link, write_situation
from .. import present
from ..fields import Bounds, MoveText, Notation, Ply, Seat
from ..host import Host, Priority
from ..messages import Refusal
from ..requests import wrong_request
from ..reviews import Ranking
from ..solo import check_unfinished
from . import messages
from .moving import Step, is_open, possible_moves, some_deal, step, view_to_move

# A search holds a worker that players at the table wait for too.
MAX_EFFORT = 4
# Enough for any proven line to the end of a game.
MAX_MOVES = 200

Text = Annotated[str, "A situation's text, or a link to it."]
CardList = Annotated[Sequence[Notation], Bounds(most=len(FULL_PACK))]
_BY_SEAT = Bounds(most=MAX_SEATS)


@dataclass
class SituationFields:
    """The arguments of `durak.situation`."""

    hand: CardList
    trump: Notation
    deck_size: int
    hand_sizes: Annotated[list[int] | None, _BY_SEAT] = None
    known: Annotated[list[CardList] | None, _BY_SEAT] = None
    discard: Annotated[CardList, "Those that are remembered."] = ()
    table: Annotated[CardList, "Such as 9s/7s and 7h."] = ()
    attacker: Seat | None = None
    taking: bool = False
    rules: Rules | None = None
    to_move: Seat | None = None
    leader: Seat | None = None
    out: Annotated[list[Seat] | None, _BY_SEAT] = None
    trump_shown: Annotated[bool, "Whether a trump has been shown in this bout."] = False


async def open_situation(
    host: Host,
    /,
    text: Text | None = None,
    fields: SituationFields | None = None,
    record: Annotated[str | None, "Opened as `seat` knew it at `ply`."] = None,
    ply: Ply = 0,
    seat: Seat = 0,
) -> messages.Situation:
    """Checks a situation, and gives it in standard form. Nothing is stored."""
    if [text, fields, record].count(None) != 2:
        raise wrong_request("is wrong: give one of text, fields and record")
    if record is not None:
        text = await host.replay(partial(_text_at, record, ply, seat), Priority.STUDY)
    elif ply or seat:
        raise wrong_request("is wrong: ply and seat need a record")
    return _situation(situation(**vars(fields)) if fields else read_situation(text or ""))


def _text_at(record: str, ply: int, seat: int) -> str:
    game = Game.from_record(record).at(ply)
    check_unfinished(game)
    return write_situation(game.view(seat))


async def play_on(
    host: Host,
    /,
    text: Text,
    moves: Annotated[list[MoveText], Bounds(1, MAX_MOVES)],
    drawn: Annotated[
        CardList | None, "What seat 0 draws face down after the last move. Else by chance."
    ] = None,
) -> messages.SituationSteps:
    """Plays moves on, each for whoever is to move, and gives the situation after each."""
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


async def ranking(
    host: Host,
    /,
    text: Text,
    effort: Annotated[int, Bounds(1, MAX_EFFORT), "Multiplies the search's budget."] = 1,
) -> Ranking:
    """Ranks the moves of the seat to move, whose whole hand must be known."""
    view = view_to_move(read_situation(text))
    host.charge(effort)
    job = partial(coach.rank, view, effort)
    return {"moves": await host.search(job, view.rules, Priority.STUDY)}


async def guess(host: Host, /, text: Text) -> messages.Guess:
    """Deals the hidden cards in one way that fits, and gives the engine's move in that deal."""
    view = read_situation(text)
    job = partial(analyse, some_deal(view).view(check_unfinished(view)), seed=0)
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
    certain = (view.hand, *coach.count_cards(view).known_by_seat[1:])
    return {
        "text": text,
        "link": text and to_link(text),
        "rules": view.rules,
        "hand": present.notation(view.hand),
        "trump": str(view.trump),
        "face_up": present.card_name(view.face_up),
        "deck_size": view.deck_size,
        "hand_sizes": list(view.hand_sizes),
        "known": [present.notation(cards) for cards in view.known],
        "certain": [present.notation(cards) for cards in certain],
        "discard": present.notation(sorted(view.discard)),
        "forgotten": view.forgotten,
        "table": present.pairs(view.table),
        "attacker": view.attacker,
        "defender": view.defender,
        "to_move": view.to_move,
        "taking": view.taking,
        "trump_shown": view.trump_shown,
        "out": list(view.out),
        "chair": view.chair,
        "leader": view.leader,
        "moves": present.notation(possible_moves(view)),
        "can_rank": view.to_move is not None and is_open(view, view.to_move),
        "doubts": [cast(Refusal, asdict(doubt)) for doubt in doubts(view)],
        "outcome": present.outcome(ended),
    }
