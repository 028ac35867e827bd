"""The listening socket, and the addresses it can be reached at."""

import contextlib
import errno
import socket

from durak.web.settings import SetupError

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8036
# Browsers keep the score by port, so the same few are tried in the same order before any other.
_FALLBACK_PORTS = (*range(USUAL_PORT, USUAL_PORT + 10), 0)
# Reserved for documentation (RFC 5737), so it is always reached by the default route.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on `port`, or with None on the first free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in _FALLBACK_PORTS if port is None else (port,):
        try:
            listener = socket.create_server((host, candidate), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SetupError(f"Cannot listen on {host}: {error.strerror}.") from error
        else:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise SetupError(f"Port {port} is in use: choose another, or leave out --port.")


def url(listener: socket.socket, host: str | None = None) -> str:
    """Where a browser finds the listener: on this computer, unless `host` is given."""
    bound, port = listener.getsockname()[:2]
    host = host or {EVERY_ADDRESS: LOOPBACK, "::": "::1"}.get(bound, bound)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_address() -> str | None:
    """This computer's address on its network, if it is on one."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe, contextlib.suppress(OSError):
        # Connecting a datagram socket picks the route and sends nothing.
        probe.connect(_SOMEWHERE_ELSE)
        return str(probe.getsockname()[0])
    return None
