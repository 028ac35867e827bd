"""A record's text, as people and programs leave it, sorted into fields and bouts."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import STANDARD, DurakError, NotationError, Rules, parse_move
from ..rules.spelling import words
from .entry import Entry
from .errors import Line, at_line, unreadable
from .house_rules import read_rules
from .names import QUOTE, printable
from .record import VERSIONS

# Forty times the longest of 1,000 head-to-head games between random players.
MAX_RECORD_BYTES = 65_536
# A wrapped field is reread with each line that joins it, so it may not grow without end.
LONGEST_WRAPPED = 520

LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
# Mail quotes with ">", and chats fence with "```". No line of a record starts with a transfer.
HEADER = re.compile(
    r"([> ]*)[`#* ]*durak record,? ?(?:version |v)?([0-9]{1,9})[.*]*", re.IGNORECASE
)
# After a chat's time and sender, or with a colon. A title can look like this too, so it counts only
# where no line is a plain header.
LOOSE_HEADER = re.compile(
    r"([> ]*+)(?:.{0,200}[:\])>—–-])?[`#* ]{0,9}"
    r"durak record[,:]? ?(?:version |v)?([0-9]{1,9})[.*:]*",
    re.IGNORECASE,
)
FIELD = re.compile(r"(rules|players|deal|position|leader|result) ?: ?(.*)", re.IGNORECASE)
BOUT = re.compile(r"([0-9]{1,9}) ?[.)](.*)")
SEAT_AND_MOVE = re.compile("(?:([0-9]) ?: ?)?(.*)")
_RESULT_GOES_ON = re.compile(r"(?:\b(?:seats?|[0-9]|and|is|are|the|with)|,)$", re.IGNORECASE)


class Bout(NamedTuple):
    """`number` is None for bouts that were written without one."""

    number: int | None
    moves: Entry


@dataclass
class Sheet:
    fields: dict[str, Entry] = field(default_factory=dict)
    bouts: list[Bout] = field(default_factory=list)

    def rules(self) -> Rules:
        if (entry := self.fields.get("rules")) is None:
            return STANDARD
        try:
            return read_rules(entry.text)
        except DurakError as error:
            raise at_line(error, entry.line) from error


def looks_like_record(text: str) -> bool:
    """Whether this is meant as a record, rather than as a deal or a position."""
    return ":" in text or "durak" in text.lower()


def read_sheet(text: str) -> Sheet:
    sheet = Sheet()
    last_field = None
    for line in _below_header(text):
        if match := FIELD.fullmatch(line.text):
            last_field = match[1].casefold()
            if last_field in sheet.fields:
                raise unreadable("record_repeated", line, field=match[1])
            sheet.fields[last_field] = Entry(line, match[2])
        elif match := BOUT.fullmatch(line.text):
            last_field = None
            sheet.bouts.append(Bout(int(match[1]), Entry(line, match[2])))
        elif last_field and _continues_field(sheet, last_field, line.text):
            sheet.fields[last_field].extend(line)
        elif last_field == "result" and (sheet.bouts or not _starts_with_move(line.text)):
            # The game is told, and a chat may go on to other things.
            continue
        elif sheet.bouts and _continues_bout(sheet.bouts[-1].moves, line.text):
            sheet.bouts[-1].moves.extend(line)
        elif _starts_with_move(line.text):
            sheet.bouts.append(Bout(None, Entry(line, line.text)))
        else:
            raise unreadable("record_field", line, text=line.text)
    return sheet


def seat_and_move(word: str) -> tuple[int | None, str]:
    seat, move = SEAT_AND_MOVE.split(word, maxsplit=1)[1:3]
    return (int(seat) if seat else None), move


def _below_header(text: str) -> list[Line]:
    """The lines that have something to say. Whatever stands above the header is a title."""
    lines = [Line(n, printable(raw)) for n, raw in enumerate(LINE_END.split(text), start=1)]
    headers = _matching(HEADER, lines) or _matching(LOOSE_HEADER, lines)
    if not headers:
        raise unreadable("record_header")
    (top, header), *later = headers
    if int(header[2]) not in VERSIONS:
        raise unreadable("record_version", top, version=int(header[2]))
    if later:
        raise unreadable("record_several", later[0][0])
    margin = "> `" if header[1] else " `"
    trimmed = (Line(n, text.lstrip(margin).rstrip(" `")) for n, text in lines[top.number :])
    return [line for line in trimmed if line.text]


def _matching(pattern: re.Pattern[str], lines: list[Line]) -> list[tuple[Line, re.Match[str]]]:
    return [(line, match) for line in lines if (match := pattern.fullmatch(line.text))]


def _continues_field(sheet: Sheet, name: str, text: str) -> bool:
    """Whether a long field has wrapped, so that this line is more of it."""
    entry = sheet.fields[name]
    if len(begun := entry.text) > LONGEST_WRAPPED:
        return False
    match name:
        case "deal":
            return len(entry.words()) < sheet.rules().pack
        case "position":
            bars = sheet.rules().seats + 2
            return begun.count("|") < bars or begun.endswith("|")
        case "rules":
            return ":" not in text and not _starts_with_move(text)
        case "players":
            return ":" not in text and bool(begun.endswith(",") or re.search(QUOTE, text))
        case "result":
            return bool(_RESULT_GOES_ON.search(begun))
    return False


def _continues_bout(moves: Entry, text: str) -> bool:
    """Whether this line holds more moves, or the rest of a move that the last line began."""
    tail = words(moves.last_value)[-2:]
    joined = words(" ".join([*tail, text]))
    cut = [word for word, was in zip(joined, tail, strict=False) if word != was]
    return _starts_with_move(cut[0] if cut else text)


def _starts_with_move(text: str) -> bool:
    try:
        parse_move(seat_and_move(next(iter(words(text)), ""))[1])
    except NotationError:
        return False
    return True
