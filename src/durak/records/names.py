"""The players' names, which are anyone's text."""

import re
import unicodedata
from collections.abc import Sequence

QUOTE = "[\"“”„‟«»″'‘’]"
BETWEEN = re.compile(f"{QUOTE} ?(?:,|;|vs\\.?) ?{QUOTE}", re.IGNORECASE)
OUTER = re.compile(f"{QUOTE}(.*){QUOTE}")
ZERO_WIDTH_JOINER = "\u200d"
TERMINAL_CODE = re.compile("\x1b\\[[0-9;]*[A-Za-z]")


def printable(text: str) -> str:
    """The text on one line, with nothing that steers a terminal or reverses what follows."""
    return " ".join("".join(filter(_is_harmless, TERMINAL_CODE.sub("", text))).split())


def _is_harmless(char: str) -> bool:
    # The joiner holds emoji together.
    if char.isspace() or char == ZERO_WIDTH_JOINER:
        return True
    return unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def write_names(names: Sequence[str]) -> str:
    return ", ".join(f'"{_write_name(name)}"' for name in names)


def _write_name(name: str) -> str:
    """There are no escapes to retype, so a name gives up any quotes that would split it."""
    name = printable(name)
    return re.sub(QUOTE, "", name).strip(",; ") if BETWEEN.search(f'"{name}"') else name


def read_names(text: str) -> tuple[str, ...]:
    """However many names the text holds, quoted or only separated by commas."""
    quoted = OUTER.fullmatch(text)
    names = BETWEEN.split(quoted[1]) if quoted else text.split(",")
    return tuple(name.strip() for name in names)
