"""Why a record cannot be read."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..rules import DurakError, quote

SENTENCES = {
    "record_too_long": "A record may be at most {limit} characters long.",
    "record_encoding": "This is not text in UTF-8, UTF-16 or Windows-1251.",
    "record_header": "This is not a Durak record: no line says 'Durak record 1'.",
    "record_version": "This record is version {version}, which this Durak cannot read.",
    "record_several": "A second record starts here. Open one record at a time.",
    "record_field": "{text} is neither a bout nor a field of a record.",
    "record_repeated": "{field} repeats what an earlier line gave.",
    "record_rules": "{text} is not a rule: write standard, or transfer, first_bout_five or both.",
    "record_players": 'Write the two players in quotes, seat 0 first: "Anna", "Boris".',
    "record_no_start": "The record needs a Deal or a Position.",
    "record_leader": "The leader, {text}, is not a seat or does not fit the cards.",
    "record_bout": "This is bout {expected} of the game, but it is numbered {found}.",
    "record_result": (
        "{text} is not a result: write 'seat 0 is the fool', 'seat 0 resigned', the same of "
        "seat 1, 'draw' or 'unfinished'."
    ),
    "record_mismatch": "The result says {stated}, but the moves give {played}.",
}


class RecordError(DurakError):
    """A record that cannot be read. Its code is one of SENTENCES, or the rules' own."""

    @property
    def line(self) -> int | None:
        """Counted from 1. None when no one line is at fault."""
        return self.details.get("line")


def unreadable(code: str, line: int | None = None, **details: str | int) -> RecordError:
    """The error for one of SENTENCES. Text from the record is quoted and cut short."""
    quoted = {key: quote(v) if isinstance(v, str) else v for key, v in details.items()}
    short = {key: v[:40] if isinstance(v, str) else v for key, v in details.items()}
    return _at_line(DurakError(code, SENTENCES[code].format(**quoted), short), line)


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Give this line to whatever the rules refuse inside the block."""
    try:
        yield
    except DurakError as error:
        raise _at_line(error, line) from error


def _at_line(error: DurakError, line: int | None) -> RecordError:
    if line is None:
        return RecordError(error.code, error.message, error.details)
    return RecordError(error.code, f"Line {line}: {error}", error.details | {"line": line})
