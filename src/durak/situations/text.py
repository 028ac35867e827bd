"""A situation as a short text that people can read and type."""

import re
from collections.abc import Iterator

from ..records import as_text, read_rules, write_rules
from ..rules import (
    HAND_SIZE,
    STANDARD,
    DurakError,
    Rules,
    View,
    clockwise,
    format_cards,
    open_attacks,
    team,
)
from .bout import face_defender
from .build import situation
from .errors import impossible, in_field
from .fields import read_cards, read_seat
from .lines import VERSION, read_fields
from .link import from_link

# Ten times the longest situation, which leaves room for a chat around it.
MAX_SITUATION_BYTES = 8192

_EXAMPLES = {"hand": "Hand: 6s 7h 9d", "trump": "Trump: Kd", "deck": "Deck: 12"}
_NOTHING = ("", "none", "empty", "-", "–", "—", "нет", "пусто")
_OUT = ("out", "вышел")
_YES, _NO = ("yes", "y", "true", "да"), ("no", "n", "false", "нет")
_NUMBER = re.compile(
    r"(?P<count>[0-9]{1,9})\b ?(?:cards?\b|карт[аы]?\b)?(?: left)?[ ,]*"
    r"(?:\(? ?(?:with|known:?|including|из них|среди них))?(?P<known>.*)",
    re.IGNORECASE,
)
_SEAT = re.compile(r"(?P<me>me|i|you|я|вы)|opponent|соперник|(?:seat|игрок)? ?(?P<number>[0-9])")


def write_situation(view: View) -> str:
    """What this seat knows of the position, with the seats turned so that it is seat 0."""
    return "".join(f"{line}\n" for line in _lines(view))


def _lines(view: View) -> Iterator[str]:
    rules, seats = view.rules, clockwise(view.seat, view.rules)

    def name(seat: int) -> str:
        return "me" if seat == view.seat else f"seat {seats.index(seat)}"

    yield f"Durak situation {VERSION}"
    if rules != STANDARD:
        yield f"Rules: {write_rules(rules)}"
    yield f"Hand: {'out' if view.seat in view.out else format_cards(view.hand) or 'none'}"
    yield f"Trump: {view.face_up or view.trump.name.lower()}"
    yield f"Deck: {view.deck_size}"
    for seat in seats[1:]:
        size, known = view.hand_sizes[seat], view.known[seat]
        held = f"{size} card{'s' * (size != 1)}" + f", with {format_cards(known)}" * bool(known)
        yield f"{name(seat).capitalize()}: {'out' if seat in view.out else held}"
    if view.table:
        yield f"Table: {' '.join(map(str, view.table))}"
    yield f"Attacker: {name(_attacker(view))}"
    if not set(team(view.attacker, rules)).isdisjoint(view.out):
        yield f"Defender: {name(view.defender)}"
    if view.taking:
        yield "Taking: yes"
    if view.trump_shown:
        yield "Shown: yes"
    if rules.seats > 2 and view.to_move is not None:
        if view.taking or (view.table and not open_attacks(view.table)):
            yield f"To move: {name(view.to_move)}"
        if view.leader != view.attacker:
            yield f"Leader: {name(view.leader)}"
    if view.known[view.seat]:
        yield f"They know: {format_cards(view.known[view.seat])}"
    if view.discard:
        yield f"Discard: {format_cards(sorted(view.discard))}"


def _attacker(view: View) -> int:
    """The attacker's chair instead, if they could attack this defender from another too."""
    found = face_defender(view.rules, view.attacker, view.out, view.attacker, view.defender)
    return view.attacker if found == view.chair else view.chair


def read_situation(source: str | bytes) -> View:
    """From a situation's text, a file's bytes or a link. A DurakError names the cause."""
    if len(source) > MAX_SITUATION_BYTES:
        raise impossible("situation_too_long", limit=MAX_SITUATION_BYTES)
    try:
        text = as_text(source)
    except UnicodeError as error:
        raise impossible("situation_encoding") from error
    return _read(read_fields(from_link(text, MAX_SITUATION_BYTES) or text))


def _read(fields: dict[str, str]) -> View:
    for name, example in _EXAMPLES.items():
        if name not in fields:
            raise impossible("situation_missing", name=name.capitalize(), example=example)
    if "seat 0" in fields:
        raise impossible("situation_field", text="Seat 0")
    rules = _rules(fields)
    others = [fields.get(f"seat {seat}", str(HAND_SIZE)) for seat in range(1, rules.seats)]
    out = [seat for seat, held in enumerate([fields["hand"], *others]) if held.lower() in _OUT]
    hand = read_cards(_cards(fields, "hand"), rules, "hand")
    held = [_count(text, "hand_sizes", seat=seat) for seat, text in enumerate(others, start=1)]
    deck_size, after = _count(fields["deck"], "deck_size")
    if after:
        raise impossible("bad_number", "deck_size", text=fields["deck"])
    return situation(
        hand,
        fields["trump"],
        deck_size,
        [len(hand), *(size for size, _ in held)],
        [_cards(fields, "they_know"), *(known for _, known in held)],
        discard=_cards(fields, "discard"),
        table=_cards(fields, "table"),
        attacker=_seat(fields, "attacker"),
        taking=_yes(fields, "taking"),
        trump_shown=_yes(fields, "trump_shown"),
        rules=rules,
        to_move=_seat(fields, "to_move"),
        leader=_seat(fields, "leader"),
        out=out,
        defender=_seat(fields, "defender"),
    )


def _rules(fields: dict[str, str]) -> Rules:
    """Unless the rules give the number of seats, it is told by the last seat that has a line."""
    last = max((int(key[-1]) for key in fields if key.startswith("seat ")), default=1)
    try:
        rules = read_rules(f"{last + 1} seats, {fields.get('rules', '')}")
    except DurakError as error:
        raise in_field(error, "rules") from error
    read_seat(last, rules, "hand_sizes")
    return rules


def _cards(fields: dict[str, str], name: str) -> str:
    text = fields.get(name, "")
    return "" if text.lower() in _NOTHING + _OUT else text


def _count(text: str, field: str, **where: int) -> tuple[int, str]:
    """A number of cards, and those of them that are named after it."""
    if text and text.lower() in _NOTHING + _OUT:
        return 0, ""
    if not (number := _NUMBER.fullmatch(text)):
        raise impossible("bad_number", field, text=text, **where)
    return int(number["count"]), number["known"].strip("() ")


def _seat(fields: dict[str, str], name: str) -> int | None:
    if name not in fields:
        return None
    if not (seat := _SEAT.fullmatch(fields[name].lower())):
        raise impossible("situation_seat", name, text=fields[name])
    return 0 if seat["me"] else int(seat["number"] or 1)


def _yes(fields: dict[str, str], name: str) -> bool:
    text = fields.get(name, "no")
    if text.lower() not in _YES + _NO:
        raise impossible("situation_yes_or_no", name, text=text)
    return text.lower() in _YES
