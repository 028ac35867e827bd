"""What a record's lines mean, checked by playing them."""

import re
from collections.abc import Callable
from typing import TypeVar

from ..rules import (
    DurakError,
    Outcome,
    Rules,
    Start,
    parse_card,
    parse_deal,
    parse_position,
    start_from_deal,
)
from .bouts import BoutPlayer, G
from .encoding import as_text
from .entry import Entry, Word
from .errors import Line, at_line, unreadable
from .lines import MAX_RECORD_BYTES, read_sheet
from .names import read_names
from .record import bare_result, write_record

T = TypeVar("T")

# With its seat, and the number of a bout of its own.
LONGEST_MOVE = len("10000. 0:>10c+10d+10h+10s ")
LEADER = re.compile(r"(?:seat ?)?([0-9])( ?\(lowest (?:trump|card)\))?\.?", re.IGNORECASE)
RESULT = re.compile(
    r"(?P<bare>unfinished|draw|seats? (?P<seat>[0-9])(?:, [0-9])?(?: and [0-9])? "
    r"(?:is the fool|are the fools|(?P<resigned>resigned)))"
    r"(?:,? \(?(?:with )?(?P<epaulettes>[0-9]) epaulet(?:te)?s?\)?)?"
)


def read_record(source: str | bytes, kind: type[G]) -> tuple[G, tuple[str, ...]]:
    """The game and its players. Raises RecordError, with the line and the cause, if not legal."""
    _check_length(source)
    try:
        sheet = read_sheet(as_text(source))
    except UnicodeError as error:
        raise unreadable("record_encoding") from error
    rules = sheet.rules()
    bouts = BoutPlayer(kind(_read_start(sheet.fields, rules)))
    for bout in sheet.bouts:
        bouts.play(bout)
    bouts.stop()
    if "result" in sheet.fields:
        _finish(bouts, sheet.fields["result"])
    game, players = bouts.game, _read_players(sheet.fields.get("players"), rules)
    # What is read is kept and shared as Durak writes it, and that must open too.
    if len(source) + game.ply * LONGEST_MOVE > MAX_RECORD_BYTES // 2:
        _check_length(write_record(game, players))
    return game, players


def _check_length(record: str | bytes) -> None:
    if len(record) > MAX_RECORD_BYTES:
        raise unreadable("record_too_long", limit=MAX_RECORD_BYTES)


def _read_players(entry: Entry | None, rules: Rules) -> tuple[str, ...]:
    if entry is None:
        return ("",) * rules.seats
    if len(names := read_names(entry.text)) != rules.seats:
        raise unreadable("record_players", entry.line, count=rules.seats)
    return names


def _read_start(fields: dict[str, Entry], rules: Rules) -> Start:
    deal, position = fields.get("deal"), fields.get("position")
    if deal and position:
        raise unreadable("record_repeated", position.line, field="Position")
    if deal:
        cards = _read_cards(deal, lambda text: parse_deal(text.replace("|", " "), rules))
        start = start_from_deal(cards, rules)
    elif position:
        start = Start(_read_cards(position, lambda text: parse_position(text, rules)))
    else:
        raise unreadable("record_no_start")
    return _with_leader(start, fields["leader"]) if "leader" in fields else start


def _read_cards(entry: Entry, parse: Callable[[str], T]) -> T:
    try:
        return parse(entry.text)
    except DurakError as error:
        raise at_line(error, _line_at_fault(entry, error)) from error


def _line_at_fault(entry: Entry, error: DurakError) -> Line:
    """Which of a wrapped deal's or position's lines has the card that the error names."""
    if "card" in error.details:
        # Of a card that is dealt twice, the second is the one that was refused.
        words = [word for word in entry.words() if _card_name(word) == error.details["card"]][:2]
    else:
        words = [word for word in entry.words() if word.text[:40] == error.details.get("text")][:1]
    return words[-1].line if words else entry.line


def _card_name(word: Word) -> str | None:
    try:
        return str(parse_card(word.text))
    except DurakError:
        return None


def _with_leader(start: Start, entry: Entry) -> Start:
    """A bare seat overrides a deal's lowest trump. Otherwise the line must fit the cards."""
    rules, match = start.state.rules, LEADER.fullmatch(entry.text)
    if match and start.deal and not match[2] and int(match[1]) < rules.seats:
        return start_from_deal(start.deal, rules, int(match[1]))
    if match and int(match[1]) == start.state.attacker:
        return start
    raise unreadable("record_leader", entry.line, text=entry.text)


def _finish(bouts: BoutPlayer[G], result: Entry) -> None:
    game, text = bouts.game, result.text.lower().rstrip(".!")
    stated = RESULT.fullmatch(text)
    if not stated or int(stated["seat"] or 0) >= game.rules.seats:
        raise unreadable("record_result", result.line, text=result.text)
    bare = stated["bare"]
    if bare != "unfinished" and (closed := bouts.closed()) and bare_result(closed.outcome) == bare:
        bouts.end_bout()
    if bare == (played := bare_result(game.outcome)):
        _check_epaulettes(game.outcome, stated["epaulettes"], result.line)
        return
    if stated["resigned"] and game.outcome is None:
        seat = int(stated["seat"])
        if game.rules.teams or seat not in game.state.out:
            game.resign(seat)
            if text in (bare_result(game.outcome), f"seat {seat} resigned"):
                return
    raise unreadable("record_mismatch", result.line, stated=bare, played=played)


def _check_epaulettes(outcome: Outcome | None, stated: str | None, line: Line) -> None:
    """A result need not name them, but any that it names must be right."""
    if stated and int(stated) != (played := outcome.epaulettes if outcome else 0):
        raise unreadable("record_epaulettes", line, stated=int(stated), played=played)
