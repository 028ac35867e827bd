"""One field or bout of a record, which may have wrapped over several lines."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from ..rules.spelling import find_words, tidy
from .errors import Line


class Word(NamedTuple):
    """A card or a move, and the line on which it starts."""

    text: str
    line: Line


class Entry:
    def __init__(self, line: Line, value: str) -> None:
        """`value` is the line without the field's name or the bout's number."""
        self.lines = [line]
        self._values = [value]

    @property
    def line(self) -> Line:
        return self.lines[0]

    @property
    def text(self) -> str:
        return " ".join(self._values)

    @property
    def last_value(self) -> str:
        return self._values[-1]

    def extend(self, line: Line) -> None:
        self.lines.append(line)
        self._values.append(line.text)

    def words(self) -> list[Word]:
        """A bar between piles is no word."""
        tidied = [tidy(value.replace("|", " ")) for value in self._values]
        ends = list(accumulate(len(value) + bool(value) for value in tidied))
        found = find_words(" ".join(filter(None, tidied)))
        return [Word(word[0], self.lines[bisect_right(ends, word.start())]) for word in found]
