"""The link that friends can open, which is not always the one in the host's browser."""

import ipaddress
from typing import Annotated, Literal
from urllib.parse import urlsplit

from durak.play.fields import Bounds
from durak.play.room.messages import Invitation
from durak.rules import DurakError
from durak.web import network

Link = Annotated[
    str, Bounds(most=500, pattern="^https?://[!-~]+$"), "The room's address, as the page sees it."
]


def invite(public_url: str | None, open_port: int | None, /, link: Link) -> Invitation:
    """The link to send to friends, who can reach it, and its QR code."""
    import segno

    try:
        parts = urlsplit(link)
    except ValueError:
        raise DurakError("bad_link", "That link cannot be read as an address.") from None
    if public_url:
        parts = urlsplit(public_url)._replace(query=parts.query, fragment=parts.fragment)
        link = parts.geturl()
    reach: Literal["this_machine", "network", "as_given"] = "as_given"
    if is_this_machine(parts.hostname or ""):
        reach = "this_machine"
        if open_port and (address := network.lan_address()):
            # The server itself listens to the whole network there, with no proxy's prefix.
            direct = parts._replace(scheme="http", netloc=f"{address}:{open_port}", path="/")
            reach, link = "network", direct.geturl()
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
    return {"link": link, "reach": reach, "qr": rows}


def is_this_machine(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return name.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
