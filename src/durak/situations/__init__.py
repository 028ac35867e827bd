"""A position from what one player knows, as a view, a text and a link. See docs/analysis.md."""

from .build import knowing, situation
from .doubts import Doubt, doubts
from .link import to_link
from .text import MAX_SITUATION_BYTES, read_situation, write_situation

__all__ = [
    "MAX_SITUATION_BYTES",
    "Doubt",
    "doubts",
    "knowing",
    "read_situation",
    "situation",
    "to_link",
    "write_situation",
]
