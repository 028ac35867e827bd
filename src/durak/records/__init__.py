"""A game's players, start, moves and result, to and from text. See docs/records.md."""

from .encoding import as_text
from .errors import RecordError
from .house_rules import read_rules, write_rules
from .lines import MAX_RECORD_BYTES, looks_like_record
from .names import clean_name, printable
from .reader import read_record
from .record import bouts_of, write_record, write_result

__all__ = [
    "MAX_RECORD_BYTES",
    "RecordError",
    "as_text",
    "bouts_of",
    "clean_name",
    "looks_like_record",
    "printable",
    "read_record",
    "read_rules",
    "write_record",
    "write_result",
    "write_rules",
]
