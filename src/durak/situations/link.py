"""A situation's text packed for the end of a link, in the same way as the page packs a record."""

import base64
import re
import zlib

from .errors import impossible

VERSION = 1
_LINK = re.compile(r"(?:#analysis(?:=|%3D)|\A\s*(?=[0-9]+\.e))([0-9]{1,9})\.([\w-]*)", re.ASCII)


def to_link(text: str) -> str:
    """What follows `#analysis=`. Its checksum catches a link that a chat has cut short."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9))
    return f"{VERSION}.{packed.decode().rstrip('=')}"


def from_link(text: str, limit: int) -> str | None:
    """The text that a link in `text` carries, or None if there is no link."""
    if not (link := _LINK.search(text)):
        if "#analysis=" in text:
            raise impossible("situation_link")
        return None
    if int(link[1]) != VERSION:
        raise impossible("situation_version", version=int(link[1]))
    stream = zlib.decompressobj()
    try:
        carried = stream.decompress(base64.urlsafe_b64decode(link[2] + "=="), limit).decode()
    except (ValueError, zlib.error) as error:
        raise impossible("situation_link") from error
    if not stream.eof:
        raise impossible("situation_link")
    return carried
