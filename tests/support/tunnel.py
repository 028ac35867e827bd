"""A stand-in for a tunnel, on loopback. Like the worst of them, it passes on only whole answers."""

import contextlib
import http.client
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.chromium import INSECURE_HOST


@contextlib.contextmanager
def tunnel(port):
    """Yields the address that leads to that port of this machine."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            onward = http.client.HTTPConnection("127.0.0.1", port)
            with (
                contextlib.closing(onward),
                contextlib.suppress(OSError, http.client.HTTPException),
            ):
                onward.request(self.command, self.path, body, dict(self.headers))
                answer = onward.getresponse()
                content = answer.read()
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() not in ("transfer-encoding", "connection"):
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as near_end:
        threading.Thread(target=near_end.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://{INSECURE_HOST}:{near_end.server_port}/"
        finally:
            near_end.shutdown()
