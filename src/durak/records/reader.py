"""What a record's lines mean, checked by playing them."""

import re
from dataclasses import fields
from typing import TypeVar

from ..rules import (
    DONE,
    SEATS,
    STANDARD,
    Outcome,
    Referee,
    Rules,
    Start,
    parse_deal,
    parse_move,
    parse_position,
    start_from_deal,
)
from .errors import on_line, unreadable
from .lines import Line, MoveLine, deal_words, read_sheet, words
from .names import read_names
from .record import write_result

G = TypeVar("G", bound=Referee)

HOUSE_RULES = {rule.name for rule in fields(Rules)}
LEADER = re.compile(r"(?:seat ?)?([01])( ?\(lowest (?:trump|card)\))?\.?", re.IGNORECASE)
RESULTS = {
    write_result(outcome): outcome
    for seat in SEATS
    for outcome in (None, Outcome(None), Outcome(seat), Outcome(seat, "resignation"))
}


def read_record(source: str | bytes, kind: type[G]) -> tuple[G, tuple[str, ...]]:
    """The game and its players. Raises RecordError, with the line and the cause, if not legal."""
    sheet = read_sheet(source)
    game = kind(_read_start(sheet.fields, _read_rules(sheet.fields.get("rules"))))
    _replay(game, sheet.bouts)
    outcome = _read_result(sheet.fields.get("result"), game.outcome)
    if outcome != game.outcome and outcome and outcome.fool is not None:
        game.resign(outcome.fool)
    return game, _read_players(sheet.fields.get("players"))


def _read_rules(line: Line | None) -> Rules:
    if line is None:
        return STANDARD
    text = re.sub("first[ -]bout[ -]five", "first_bout_five", line.text.lower())
    names = [name for name in words(text) if name != "and"]
    if names == ["standard"]:
        return STANDARD
    for name in names:
        if name not in HOUSE_RULES:
            raise unreadable("record_rules", line.number, text=name)
    return Rules(**dict.fromkeys(names, True))


def _read_players(line: Line | None) -> tuple[str, ...]:
    if line is None:
        return ("", "")
    if len(names := read_names(line.text)) != len(SEATS):
        raise unreadable("record_players", line.number)
    return names


def _read_start(lines: dict[str, Line], rules: Rules) -> Start:
    deal, position = lines.get("deal"), lines.get("position")
    if deal and position:
        raise unreadable("record_repeated", position.number, field="Position")
    if deal:
        with on_line(deal.number):
            start = start_from_deal(parse_deal(" ".join(deal_words(deal.text))), rules)
    elif position:
        with on_line(position.number):
            start = Start(parse_position(" ".join(words(position.text)), rules))
    else:
        raise unreadable("record_no_start")
    return _with_leader(start, lines["leader"]) if "leader" in lines else start


def _with_leader(start: Start, line: Line) -> Start:
    """A bare seat overrides a deal's lowest trump. Otherwise the line must fit the cards."""
    match = LEADER.fullmatch(line.text)
    if match and start.deal and not match[2]:
        return start_from_deal(start.deal, start.state.rules, int(match[1]))
    if match and int(match[1]) == start.state.attacker:
        return start
    raise unreadable("record_leader", line.number, text=line.text)


def _replay(game: Referee, lines: list[MoveLine]) -> None:
    bout = 1
    for line in lines:
        if line.bout not in (None, bout):
            raise unreadable("record_bout", line.number, expected=bout, found=line.bout or 0)
        with on_line(line.number):
            for move in map(parse_move, line.moves):
                game.play(move)
                bout += move == DONE


def _read_result(line: Line | None, played: Outcome | None) -> Outcome | None:
    if line is None:
        return played
    text = line.text.lower().rstrip(".!")
    if text not in RESULTS:
        raise unreadable("record_result", line.number, text=line.text)
    if text == write_result(played):
        return played
    if played is None and (stated := RESULTS[text]) and stated.reason == "resignation":
        return stated
    raise unreadable("record_mismatch", line.number, stated=text, played=write_result(played))
