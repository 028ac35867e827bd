"""The players' names, which are anyone's text."""

import re
import unicodedata
from collections.abc import Sequence

QUOTE = "[\"“”„‟«»″'‘’]"
BETWEEN = re.compile(f"{QUOTE} ?(?:,|;|vs\\.?) ?{QUOTE}", re.IGNORECASE)
OUTER = re.compile(f"{QUOTE}(.*){QUOTE}")
TERMINAL_CODE = re.compile("\x1b\\[[0-9;]*[A-Za-z]")
# Invisible characters that are part of a spelling. A joiner shapes Persian and the scripts of India
# and holds emoji together, all of which lie beyond U+0600. Tags turn a black flag into Scotland's.
SPELLED = re.compile(
    "((?<=[\u0600-\u1fff\u2190-\u2bff\ufb50-\ufefc\U00010000-\U0001faff])[\u200c\u200d]"
    "|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{3,7}\U000e007f)"
)
# Unicode counts these as letters or symbols, but they draw nothing.
BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"), " ")
# Control codes, invisible formatting and halves of surrogate pairs.
_STEERING = ("Cc", "Cf", "Cs")


def printable(text: str) -> str:
    """The text on one line, with nothing that steers a terminal or reverses what follows."""
    parts = SPELLED.split(TERMINAL_CODE.sub("", text).translate(BLANKS))
    parts[::2] = map(_harmless, parts[::2])
    return " ".join("".join(parts).split())


def _harmless(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _STEERING)


def clean_name(name: str) -> str:
    """The name as it is shown and recorded: empty if there is nothing in it to see."""
    name = printable(name)
    return name if any(map(_is_visible, name)) else ""


def _is_visible(char: str) -> bool:
    # The newest emoji are unknown to an older Python.
    return unicodedata.category(char)[0] in "LNPS" or "\U0001f300" <= char <= "\U0001faff"


def write_names(names: Sequence[str]) -> str:
    return ", ".join(f'"{_write_name(name)}"' for name in names)


def _write_name(name: str) -> str:
    """There are no escapes to retype, so a name gives up any quotes that would split it."""
    name = clean_name(name)
    return re.sub(QUOTE, "", name).strip(",; ") if BETWEEN.search(f'"{name}"') else name


def read_names(text: str) -> tuple[str, ...]:
    """However many names the text holds, quoted or only separated by commas."""
    quoted = OUTER.fullmatch(text)
    names = BETWEEN.split(quoted[1]) if quoted else text.split(",")
    return tuple(map(clean_name, names))
