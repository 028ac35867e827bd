"""Why a record cannot be read."""

from typing import Any, NamedTuple

from ..rules import SWITCHES, DurakError, quote

SENTENCES = {
    "record_too_long": "A record may be at most {limit} characters long, passes included.",
    "record_encoding": "This is not text in UTF-8, UTF-16, UTF-32 or Windows-1251.",
    "record_header": "This is not a Durak record: no line says 'Durak record 3'.",
    "record_version": "This record is version {version}, which this Durak cannot read.",
    "record_several": "A second record starts here. Open one record at a time.",
    "record_field": "{text} is neither a bout nor a field of a record.",
    "record_repeated": "{field} repeats what an earlier line gave.",
    "record_rules": (
        "{text} is not a rule: write standard, or any of "
        f"{', '.join(SWITCHES)}, '4 seats' and '52 cards'."
    ),
    "record_players": 'Write {count} names in quotes, seat 0 first: "Anna", "Boris".',
    "record_no_start": "The record needs a Deal or a Position.",
    "record_leader": "The leader, {text}, is not a seat or does not fit the cards.",
    "record_bout": "This is bout {expected} of the game, but it is numbered {found}.",
    "record_done_missing": "Bout {bout} stops short: its 'done', or a move before it, is missing.",
    "record_no_order": (
        "{move} is laid while an attack is open, and no legal order of the bout's moves fits."
    ),
    "record_not_asked": "{move} is seat {seat}'s, and that seat may not add to the bout here.",
    "record_ambiguous": "{move} may be added to the Take, or lead a new bout. Number the bouts.",
    "record_result": (
        "{text} is not a result: write 'seat 0 is the fool', 'seat 0 resigned', the same of "
        "another seat, 'seats 0 and 2 are the fools', 'draw' or 'unfinished'."
    ),
    "record_mismatch": "The result says {stated}, but the moves give {played}.",
    "record_epaulettes": "The result puts the epaulettes at {stated}, but the moves give {played}.",
}
# The rules speak to the player at the table. A record's reader is told about that player.
RETOLD = {
    "not_your_turn": "It is seat {seat}'s turn.",
    "not_in_hand": "Seat {seat} is to move, and does not hold the {card}.",
    "must_defend": "Seat {seat} is defending, and a defence is written as in 9s/7s.",
    "not_defending": "Seat {seat} is to move, and has no attack to answer.",
    "must_lead": "No card has been led yet.",
}
# Enough for a whole deal.
LONGEST_SHOWN_LINE = 240


class Line(NamedTuple):
    number: int
    text: str


class RecordError(DurakError):
    """A record that cannot be read. Its code is one of SENTENCES, or the rules' own."""

    @property
    def line(self) -> int | None:
        """Counted from 1. None when no one line is at fault."""
        return self.details.get("line")


def unreadable(code: str, line: Line | None = None, **details: str | int) -> RecordError:
    """The error for one of SENTENCES. Text from the record is quoted and cut short."""
    quoted = {key: quote(v) if isinstance(v, str) else v for key, v in details.items()}
    short = {key: v[:40] if isinstance(v, str) else v for key, v in details.items()}
    return at_line(DurakError(code, SENTENCES[code].format(**quoted), short), line)


def refused_move(error: DurakError, line: Line, **about: Any) -> RecordError:
    """The rules' refusal of a record's move, with its `move`, the `seat` to move and its `bout`."""
    details, message = error.details | about, error.message
    if error.code in RETOLD:
        message = f"Cannot play {about['move']}. {RETOLD[error.code].format(**details)}"
    return at_line(DurakError(error.code, message, details), line)


def at_line(error: DurakError, line: Line | None) -> RecordError:
    if line is None:
        return RecordError(error.code, error.message, error.details)
    shown = line.text[:LONGEST_SHOWN_LINE] + "…" * (len(line.text) > LONGEST_SHOWN_LINE)
    details = error.details | {"line": line.number, "line_text": shown}
    return RecordError(error.code, f"Line {line.number}: {error}", details)
