"""The listening socket, and the addresses it can be reached at."""

import contextlib
import errno
import http.client
import socket

from durak.web.settings import SetupError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8036
OTHER_PORT = "or name another with --port. A browser keeps its score and games apart for each port."
# Enough for a server that is still starting.
ANSWER_SECONDS = 10
# Reserved for documentation (RFC 5737), so it is always reached by the default route.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


class PortInUseError(SetupError):
    """No other port is tried, because a browser keeps the score and the games by port."""


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is in use. Stop the program that has it, {OTHER_PORT}"
            raise PortInUseError(message) from error
        message = f"Cannot listen on {address}: {error.strerror}. Check the address, {OTHER_PORT}"
        raise SetupError(message) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_durak(port: int) -> bool:
    """Whether it is Durak that listens at that port of this computer."""
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=ANSWER_SECONDS)
    with contextlib.closing(connection), contextlib.suppress(OSError, http.client.HTTPException):
        connection.request("HEAD", "/healthz")
        return "durak-build" in connection.getresponse().headers
    return False


def url(address: str, port: int) -> str:
    """Where a browser finds a server that listens there."""
    address = {EVERY_ADDRESS: LOOPBACK, "::": "::1"}.get(address, address)
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


def lan_address() -> str | None:
    """This computer's address on its network, if it is on one."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        # Connecting a datagram socket picks the route and sends nothing.
        probe.connect(_SOMEWHERE_ELSE)
        return str(probe.getsockname()[0])
    return None
