"""What a record's lines mean, checked by playing them."""

import re
from collections.abc import Callable
from typing import TypeVar

from ..rules import (
    DONE,
    DurakError,
    Move,
    Referee,
    Rules,
    Start,
    parse_card,
    parse_deal,
    parse_move,
    parse_position,
    start_from_deal,
)
from .encoding import readings
from .entry import Entry, Word
from .errors import Line, RecordError, at_line, refused_move, unreadable
from .house_rules import read_rules
from .lines import MAX_RECORD_BYTES, Bout, read_sheet, seat_and_move
from .names import read_names
from .record import write_result

G = TypeVar("G", bound=Referee)
T = TypeVar("T")

LEADER = re.compile(r"(?:seat ?)?([0-9])( ?\(lowest (?:trump|card)\))?\.?", re.IGNORECASE)
RESULT = re.compile(
    r"unfinished|draw|seats? (?P<seat>[0-9])(?: and [0-9])? "
    r"(?:is the fool|are the fools|(?P<resigned>resigned))"
)


def read_record(source: str | bytes, kind: type[G]) -> tuple[G, tuple[str, ...]]:
    """The game and its players. Raises RecordError, with the line and the cause, if not legal."""
    if len(source) > MAX_RECORD_BYTES:
        raise unreadable("record_too_long", limit=MAX_RECORD_BYTES)
    # Only the cards can tell Дh from Äh, so a file is the likeliest of its readings that is a game.
    errors = []
    for text in [source] if isinstance(source, str) else readings(source):
        try:
            return _read_text(text, kind)
        except RecordError as error:
            errors.append(error)
    raise max(errors, key=lambda error: error.line or 0, default=unreadable("record_encoding"))


def _read_text(text: str, kind: type[G]) -> tuple[G, tuple[str, ...]]:
    sheet = read_sheet(text)
    rules = read_rules(sheet.fields.get("rules"))
    game = kind(_read_start(sheet.fields, rules))
    replay = _Replay(game)
    for bout in sheet.bouts:
        replay.play_bout(bout)
    if "result" in sheet.fields:
        replay.finish(sheet.fields["result"])
    return game, _read_players(sheet.fields.get("players"), rules)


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


class _Replay:
    """Plays a record's moves. A bout that stops short is blamed, and not what trips over it."""

    def __init__(self, game: Referee) -> None:
        self._game = game
        self._bout = 1
        # Where the last move was written.
        self._line: Line | None = None

    def play_bout(self, bout: Bout) -> None:
        if bout.number == self._bout + 1 and self._game.state.table:
            raise self._stops_short()
        if bout.number not in (None, self._bout):
            found = bout.number or 0
            raise unreadable("record_bout", bout.moves.line, expected=self._bout, found=found)
        for word in bout.moves.words():
            self._play(word)
            self._line = word.line
            self._bout += not self._game.state.table

    def finish(self, result: Entry) -> None:
        game, text = self._game, result.text.lower().rstrip(".!")
        stated, played = RESULT.fullmatch(text), write_result(game.outcome)
        if not stated or int(stated["seat"] or 0) >= game.rules.seats:
            raise unreadable("record_result", result.line, text=result.text)
        if text == played:
            return
        if stated["resigned"] and game.outcome is None:
            seat = int(stated["seat"])
            if game.rules.teams or seat not in game.state.out:
                game.resign(seat)
                if text in (write_result(game.outcome), f"seat {seat} resigned"):
                    return
        elif (closed := self._closed()) and write_result(closed.outcome) == text:
            raise self._stops_short()
        raise unreadable("record_mismatch", result.line, stated=text, played=played)

    def _play(self, word: Word) -> None:
        game, (seat, text) = self._game, seat_and_move(word.text)
        try:
            move = parse_move(text, game.rules.pack)
        except DurakError as error:
            raise at_line(error, word.line) from error
        try:
            game.play(move, seat)
        except DurakError as error:
            if word.line != self._line and self._leads_next_bout(move):
                raise self._stops_short() from error
            about = {"move": str(move), "seat": game.to_move, "bout": self._bout}
            raise refused_move(error, word.line, **about) from error

    def _leads_next_bout(self, move: Move) -> bool:
        closed = self._closed()
        return closed is not None and move in closed.legal_moves()

    def _closed(self) -> Referee | None:
        """The game if everyone said done now. None unless that would end a bout."""
        if DONE not in self._game.legal_moves():
            return None
        closed = self._game.copy()
        while closed.state.table:
            closed.play(DONE)
        return closed

    def _stops_short(self) -> DurakError:
        return unreadable("record_done_missing", self._line, bout=self._bout)
