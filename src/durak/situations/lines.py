"""A situation's text, as people type it and chats pass it on, sorted into its fields."""

import re

from ..records import printable
from ..records.lines import LINE_END
from .errors import impossible
from .talk import is_talk

VERSION = 1
# Each field's name, and the other ways of writing it.
NAMES = {
    "rules": "rules|правила",
    "hand": "(?:my )?hand|рука|мои карты",
    "trump": "trumps?|козыр[ьи]",
    "deck": "deck(?: size)?|колода",
    "seat": "(?:seat|игрок) ?(?P<number>[0-9])|opponent|соперник",
    "table": "table|стол",
    "attacker": "attacker|атакует",
    "defender": "defender|кроет|отбивается",
    "taking": "taking|бер[её]т",
    "trump_shown": "shown|показан",
    "to_move": "to move|ход",
    "leader": "leader|заходил",
    "they_know": "they know|знают",
    "discard": "discards?|отбой",
}
_NAME = "|".join(f"(?P<{name}>{spellings})" for name, spellings in NAMES.items())
_FIELD = re.compile(rf"\b(?:{_NAME}) ?[:=]", re.IGNORECASE)
_HEADER = re.compile(r"\bdurak situation[,:]? ?(?:version |v)?([0-9]{1,9})\b[.:;,]?", re.IGNORECASE)
_RECORD = re.compile(r"\bdurak record\b", re.IGNORECASE)
_NAME_WORDS = re.findall(r"\w{3,}", " ".join(NAMES.values()))
_UNFINISHED = re.compile(r"(?:[:=]|\bwith|\bних)$", re.IGNORECASE)
_STRAY_NAME = re.compile(r"(?<!\w)(?!known\b)\w+(?= ?:)", re.IGNORECASE)
# Quoting in a mail, a list's bullets, and the marks of bold and of code in a chat.
_MARGIN = re.compile(r"^(?:[> ]|[-•] )+|[`*]")


def read_fields(text: str) -> dict[str, str]:
    """Values by the keys of NAMES, but for seats, whose key is `seat 1` and so on."""
    lines = (_MARGIN.sub("", printable(line)).strip() for line in LINE_END.split(text))
    body = _body([line for line in lines if line])
    found = list(_FIELD.finditer(body))
    if before := body[: found[0].start() if found else None].strip():
        raise impossible("situation_field", text=before)
    fields: dict[str, str] = {}
    for field, end in zip(found, [*(f.start() for f in found[1:]), len(body)], strict=False):
        name = next(name for name in NAMES if field[name])
        key = f"seat {field['number'] or 1}" if name == "seat" else name
        if key in fields:
            raise impossible("situation_repeated", text=field[name])
        fields[key] = body[field.end() : end].strip(" ;,.|")
        if stray := _STRAY_NAME.search(fields[key]):
            raise impossible("situation_field", text=stray[0])
    return fields


def _body(lines: list[str]) -> str:
    """The fields on one line, with neither a title above them nor a chat's talk below."""
    fields = [n for n, line in enumerate(lines) if _FIELD.search(line)] or [0, len(lines)]
    tops = [n for n, line in enumerate(lines) if _HEADER.search(line) or _RECORD.search(line)]
    first, last = min(fields + tops), fields[-1]
    while first and not is_talk(lines[first - 1], _NAME_WORDS):
        first -= 1
    for line in lines[last + 1 :]:
        if is_talk(line, _NAME_WORDS) and not _UNFINISHED.search(lines[last]):
            break
        last += 1
    text = " ".join(" ".join(lines[first : last + 1]).split())
    *headers, body = _HEADER.split(text)
    if len(headers) > 2:
        raise impossible("situation_several")
    if headers and int(headers[1]) != VERSION:
        raise impossible("situation_version", version=int(headers[1]))
    if _RECORD.search(body):
        raise impossible("situation_is_record")
    return body
