"""Bytes to text, as Windows editors and older Russian programs save it."""

import codecs
import re

from .errors import unreadable

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# A Cyrillic letter inside a Latin word, as "José" in Windows-1252 reads in Windows-1251.
MIXED_WORD = re.compile("[a-z]{2}[а-я]|[а-я][a-z]{2}", re.IGNORECASE)


def decode(data: bytes) -> str:
    try:
        return data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        raise unreadable("record_encoding") from error


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    # Notation is nearly all ASCII, so every other byte of its UTF-16 is zero.
    if data.count(0) > len(data) // 4:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252" if MIXED_WORD.search(data.decode("cp1251")) else "cp1251"
    return "utf-8"
