"""A record's text, as people and programs leave it, sorted into fields and bouts."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import PACK, NotationError, parse_move
from .encoding import decode
from .errors import unreadable
from .names import printable
from .record import VERSION

# Forty times the longest of 1,000 games between random players.
MAX_RECORD_BYTES = 65_536
# A wrapped field is reread with each line that joins it, so it may not grow without end.
LONGEST_WRAPPED = 400

LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
# Mail quotes with ">", and chats fence with "```". No line of a record starts with a transfer.
HEADER = re.compile(
    r"([> ]*)[`#* ]*durak record,? ?(?:version |v)?([0-9]{1,9})[.*]*", re.IGNORECASE
)
FIELD = re.compile(r"(rules|players|deal|position|leader|result) ?: ?(.*)", re.IGNORECASE)
BOUT = re.compile(r"([0-9]{1,9}) ?[.)](.*)")
SPACE_IN_MOVE = re.compile(" (?=[/+♣♦♥♠♧♢♡♤❤])|(?<=[/+>]) ")
# Keys that a Russian layout gives for the Latin letters that look the same. Т is not one of
# them: it is the ace, and the Latin T is the ten.
LOOK_ALIKES = str.maketrans("АаСс", "AaCc", "\u200d")


class Line(NamedTuple):
    number: int
    text: str


class MoveLine(NamedTuple):
    """`bout` is None where a bout has no number, or has wrapped onto another line."""

    number: int
    bout: int | None
    moves: list[str]


@dataclass
class Sheet:
    fields: dict[str, Line] = field(default_factory=dict)
    bouts: list[MoveLine] = field(default_factory=list)


def looks_like_record(text: str) -> bool:
    """Whether this is meant as a record, rather than as a deal or a position."""
    return ":" in text or "durak" in text.lower()


def read_sheet(source: str | bytes) -> Sheet:
    if len(source) > MAX_RECORD_BYTES:
        raise unreadable("record_too_long", limit=MAX_RECORD_BYTES)
    sheet = Sheet()
    last_field = None
    for line in _below_header(source if isinstance(source, str) else decode(source)):
        if match := FIELD.fullmatch(line.text):
            last_field = match[1].casefold()
            if last_field in sheet.fields:
                raise unreadable("record_repeated", line.number, field=match[1])
            sheet.fields[last_field] = Line(line.number, match[2])
        elif match := BOUT.fullmatch(line.text):
            last_field = None
            sheet.bouts.append(MoveLine(line.number, int(match[1]), words(match[2])))
        elif last_field and _is_cut_short(last_field, begun := sheet.fields[last_field]):
            sheet.fields[last_field] = Line(begun.number, f"{begun.text} {line.text}")
        elif last_field == "result" and (sheet.bouts or not _starts_with_move(line.text)):
            # The game is told, and a chat may go on to other things.
            continue
        elif _starts_with_move(line.text):
            sheet.bouts.append(MoveLine(line.number, None, words(line.text)))
        else:
            raise unreadable("record_field", line.number, text=line.text)
    return sheet


def words(text: str) -> list[str]:
    """The cards or moves in a line, however they are spaced and punctuated."""
    spaced = " ".join(re.sub("[,;.]", " ", text.translate(LOOK_ALIKES)).split())
    return SPACE_IN_MOVE.sub("", spaced).split()


def deal_words(text: str) -> list[str]:
    return words(text.replace("|", " "))


def _below_header(text: str) -> list[Line]:
    """The lines that have something to say. Whatever stands above the header is a title."""
    lines = [Line(n, printable(raw)) for n, raw in enumerate(LINE_END.split(text), start=1)]
    headers = [(line.number, match) for line in lines if (match := HEADER.fullmatch(line.text))]
    if not headers:
        raise unreadable("record_header")
    (number, header), *later = headers
    if int(header[2]) != VERSION:
        raise unreadable("record_version", number, version=int(header[2]))
    if later:
        raise unreadable("record_several", later[0][0])
    margin = "> `" if header[1] else " `"
    trimmed = (Line(n, text.lstrip(margin).rstrip(" `")) for n, text in lines[number:])
    return [line for line in trimmed if line.text]


def _is_cut_short(name: str, line: Line) -> bool:
    """Whether a long field has wrapped, so that the next line is more of it."""
    if len(line.text) > LONGEST_WRAPPED:
        return False
    if name == "deal":
        return len(deal_words(line.text)) < len(PACK)
    return name == "position" and (line.text.count("|") < 4 or line.text.endswith("|"))


def _starts_with_move(text: str) -> bool:
    try:
        parse_move(next(iter(words(text)), ""))
    except NotationError:
        return False
    return True
